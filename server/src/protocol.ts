/** The messages that the server, the client and the webview share, beyond LSP's own. */
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { Configuration, Step as Move, System } from "./decode/transitions";
import type { Diagram } from "./draw/diagram";
import type { Look } from "./draw/look";
import type { Theme } from "./draw/style";
import type { Operation } from "./edit/operation";
import type { ParserStatus } from "./parse/parser";
import type { Keepable } from "./parse/reannotate";
import type { ConcordanceLine } from "./query/concordance";
import type { Bar, SharedSentence, Statistics } from "./query/statistics";

export type { Bar, Keepable, ParserStatus, Position, Range, System };

export interface FigureProblem {
  readonly code: string;
  readonly severity: string;
  readonly message: string;
  readonly range: Range;
  readonly fixes: readonly Fix[];
}

/** What the parser, or another version, would change. */
export interface FigureSuggestion {
  readonly key: string;
  readonly message: string;
  /** What accepting it does. */
  readonly title: string;
  readonly range: Range;
  /** The last step led to this one. */
  readonly current: boolean;
}

/** To overrule is to make the other version agree with this one. */
export type Decision = "accept" | "skip" | "overrule";

/** The state of a review, or of a comparison with an `other` version. */
export interface Summary {
  readonly left: number;
  /** The sentences that the parser has yet to read. */
  readonly unread: number;
  readonly other?: { readonly name: string; readonly uri?: string };
}

export interface TreebankFile {
  readonly uri: string;
  readonly name: string;
}

/** An open treebank, or a text that cannot change. */
export type OtherVersion = TreebankFile | { readonly name: string; readonly text: string };

/** A sentence of a treebank, by one of its lines in one version of the text. */
export interface Source {
  readonly uri: string;
  readonly version: number;
  readonly line: number;
}

/** A sentence ready to draw, with the places in its document that it stands for. */
export interface Figure {
  readonly diagram: Diagram;
  readonly range: Range;
  /** One for each of the diagram's words. */
  readonly wordRanges: readonly Range[];
  readonly problems: readonly FigureProblem[];
  /** Only a treebank's sentence that can be drawn has one, and so can be edited. */
  readonly source?: Source;
  readonly checked?: boolean;
  /** Present while a review or a comparison is on. */
  readonly suggestions?: readonly FigureSuggestion[];
}

/** What an annotator may ask about the word, empty node or multiword token with this `id`. */
export type Question = { readonly id: string } & (
  | { readonly topic: "form" | "lemma" | "upos" | "xpos" | "feats" | "head" | "deprel" | "misc" }
  | { readonly topic: "deps" | "actions" | "split" | "expand" | "group" }
  | { readonly topic: "insert"; readonly before?: boolean }
  /** The relation of an enhanced arc from `head`: a new arc, or the one that now has `relation`. */
  | { readonly topic: "arc"; readonly head: string; readonly relation?: string }
);

/** A quick fix, by its title among those of a problem. */
export interface Fix {
  readonly kind: "fix";
  readonly title: string;
  readonly code: string;
  readonly range: Range;
}

export type Change =
  | Operation
  | Fix
  | { readonly kind: "answer"; readonly question: Question; readonly text: string }
  /** Without `through`, the last line of a selection, it takes one sentence. */
  | { readonly kind: "reparse"; readonly keep: readonly Keepable[]; readonly through?: number };

/** Choosing it makes a change, or leads to another question. */
export interface Choice {
  readonly label: string;
  readonly detail?: string;
  /** The row has this already. */
  readonly current?: boolean;
  readonly change?: Change;
  readonly question?: Question;
}

export interface Menu {
  readonly title: string;
  /** Likeliest first. */
  readonly choices: readonly Choice[];
  /** Present if any text is an answer too: what the input starts with. */
  readonly text?: string;
}

export interface Refused {
  readonly refusal: string;
}

/** The edits that make a change, good for one version of the text only. */
export type Outcome =
  | {
      readonly version: number;
      readonly edits: readonly TextEdit[];
      /** When a word gets a new head: the tree as it will be. */
      readonly diagram?: Diagram;
    }
  | Refused;

/** As `Outcome`, where the file is not known beforehand. */
export interface Edits {
  readonly uri: string;
  readonly version: number;
  readonly edits: readonly TextEdit[];
}

/** How a transition system builds a tree. Words count from 1, and 0 is the root. */
export interface Derivation {
  readonly steps: readonly Move[];
  readonly end: Configuration;
}

/** A refusal of what has been typed into one of the search's inputs. */
export interface Mistake extends Refused {
  readonly at: { readonly input: "request" | "key" | "assignments"; readonly offset: number };
}

export interface Search {
  readonly request: string;
  /** What to count the matches by, such as `S.upos`. */
  readonly key?: string;
  /** Keeps only the matches whose key has this value. */
  readonly value?: string;
  /** How many to list. */
  readonly most: number;
}

/** A match, whose `line` is in its file. */
export interface Hit extends ConcordanceLine {
  readonly file: TreebankFile;
  /** The lines of its nodes in their sentence. */
  readonly nodes: readonly number[];
}

export interface SearchResult {
  readonly matches: number;
  readonly sentences: number;
  readonly hits: readonly Hit[];
  /** Those that have a match. */
  readonly files: readonly TreebankFile[];
  /** The commonest of the key's `values`. */
  readonly counts: readonly (readonly [value: string, count: number])[];
  readonly values: number;
  readonly warning?: string;
}

export interface Charts {
  readonly sizes: Statistics["files"];
  readonly charts: readonly { readonly title: string; readonly bars: readonly Bar[] }[];
  readonly shared: { readonly count: number; readonly first: readonly SharedSentence[] };
  readonly warning?: string;
}

/** The treebanks that a search or the statistics take: one file, its folder, or the workspace. */
export type Scope = "file" | "folder" | "workspace";

type Files = { files: readonly TreebankFile[] };
type MassEdit = { request: string; assignments: string };
/** With no `key` to start from, it leads to where the annotator left off. */
type SuggestionStep = { line: number; key?: string; by: number };

export type Step = "next" | "previous" | "nextProblem" | "previousProblem" | "unchecked";

/** Its figure would be several times as large, and few of a long text's are ever drawn. */
export interface ParsedProse {
  readonly conllu: string;
  /** The line and character at which each word starts, and those at which it ends. */
  readonly places: readonly number[];
  readonly confidence: readonly number[];
}

export interface Parse {
  readonly sentences: readonly ParsedProse[];
  /** The UD code of the model's language. */
  readonly language: string;
}

export interface Language {
  readonly code: string;
  readonly name?: string;
}

/** Each request by its method: what the client sends, and what the server answers. */
export interface Requests {
  /** The sentence at a position of an open document. */
  "albero/figure": [{ uri: string; position: Position }, Figure | null];
  /** The first lines of the sentences that meet a stretch of lines. */
  "albero/sentenceStarts": [{ uri: string; from: number; to: number }, number[]];
  /** Parses a text that begins at `start` in some document, which need not be open. */
  "albero/parse": [{ text: string; start: Position; languageId?: string; job?: number }, Parse];
  /** Answered once the generator has sent all that follows the prompt, by `albero/written`. */
  "albero/continue": [{ prompt: string; job: number }, null];
  "albero/menu": [Source & { question: Question }, Menu | Refused];
  "albero/change": [Source & { change: Change }, Outcome];
  /** Adds the parser's CoNLL-U to the end of a treebank. */
  "albero/append": [{ uri: string; conllu: string; opensDocument: boolean }, Outcome];
  /** Where a step from a position leads, if anywhere. */
  "albero/step": [{ uri: string; position: Position; step: Step }, Position | null];
  /** Answered once the parser has read the whole file. From then on the review follows edits. */
  "albero/review": [{ uri: string }, Refused | null];
  "albero/compare": [{ uri: string; other: OtherVersion }, Refused | null];
  "albero/decide": [Source & { key: string; decision: Decision }, Edits | Refused];
  "albero/stepToSuggestion": [{ uri: string } & SuggestionStep, Position | null];
  "albero/derivation": [Source & { system: System }, Derivation | Refused];
  "albero/search": [Files & Search, SearchResult | Mistake | Refused];
  "albero/changeMatches": [Files & MassEdit, Edits[] | Mistake | Refused];
  "albero/statistics": [Files, Charts | Refused];
  "albero/checked": [{ uri: string }, { checked: number; total: number }];
  "albero/language": [{ uri: string }, Language | null];
  "albero/languages": [object, Language[]];
}

export interface ClientNotifications {
  "albero/setLanguage": { uri: string; language: string };
  /** Ends a review or a comparison. */
  "albero/stopSuggestions": { uri: string };
  /** The lines of an analysed text that are on screen, which are parsed first. */
  "albero/visible": { uri: string; from: number; to: number };
  /** A client that sends this gets pictures in its hovers. Others get trees drawn in text. */
  "albero/theme": { theme: Theme };
}

export interface ServerNotifications {
  "albero/status": ParserStatus;
  /** Without a summary, the review or comparison has ended. */
  "albero/suggestions": { uri: string; summary?: Summary };
  /** How much of the parse with this `job` is done, from 0 to 1. */
  "albero/progress": { job: number; done: number };
  /** The next part of the text that this `job` writes. */
  "albero/written": { job: number; text: string };
}

/** Everything that a tree panel shows. The page keeps no annotation of its own. */
export interface PanelView {
  readonly figures: readonly Figure[];
  /** Shown in place of figures. */
  readonly notice?: string;
  /** The `line` of the first figure's word that the cursor has moved to, or -1 for none. */
  readonly active?: number;
  /** The page itself has asked for that move. */
  readonly asked?: boolean;
  readonly preview?: { readonly pinned: boolean; readonly place: { uri: string; range: Range } };
  /** Of the review or comparison that is on in the figure's file. */
  readonly summary?: Summary;
  /** `total` counts the sentences, of which `figures` are the first. */
  readonly parse?: { readonly total: number };
}

/** What the page of a search or of statistics is to look at. Each new view makes it ask again. */
export interface ReportView {
  readonly scopes: readonly { readonly scope: Scope; readonly label: string }[];
  /** These two replace what the user has chosen and typed. */
  readonly scope?: Scope;
  readonly request?: string;
}

/** What a page asks of its panel, by kind: what it sends, and what it gets back. */
export interface PageRequests {
  ready: [object, void];
  pin: [object, void];
  more: [object, void];
  openConllu: [object, void];
  correct: [object, void];
  addToTreebank: [object, void];
  /** Moves the cursor there. With `focus`, the keys go to the text as well. */
  reveal: [{ range: Range; focus: boolean }, void];
  look: [{ look: Look }, void];
  export: [object, void];
  /** Answers a `PageOrder` to rasterise, in base64. */
  png: [{ data: string }, void];
  menu: [{ source: Source; question: Question }, Menu | Refused];
  derivation: [{ source: Source; system: System }, Derivation | Refused];
  stopSuggestions: [object, void];
  search: [{ scope: Scope } & Search, SearchResult | Mistake | Refused];
  /** Opens the match's line, and gives its sentence. */
  openHit: [{ hit: Hit }, Figure | Refused];
  changeMatches: [{ scope: Scope } & MassEdit, Mistake | Refused | void];
  statistics: [{ scope: Scope }, Charts | Refused];
  openSearch: [{ scope: Scope; request: string }, void];
  /** Each of the rest is answered once the page has been sent the view that results. */
  change: [{ source: Source; change: Change }, Refused | void];
  step: [{ step: Step; from: Position }, Refused | void];
  decide: [{ source: Source; key: string; decision: Decision }, Refused | void];
  stepToSuggestion: [SuggestionStep, Refused | void];
  reparse: [{ source: Source }, Refused | void];
  undo: [object, Refused | void];
  redo: [object, Refused | void];
  save: [object, void];
}

export type PageRequest = {
  [Kind in keyof PageRequests]: { readonly kind: Kind } & PageRequests[Kind][0];
}[keyof PageRequests];

export type PageOrder =
  | { readonly kind: "show"; readonly view: PanelView }
  | { readonly kind: "report"; readonly view: ReportView }
  | { readonly kind: "reply"; readonly ticket: number; readonly reply: unknown }
  | { readonly kind: "rasterise"; readonly svg: string };
