/** The messages that the server, the client and the webview share, beyond LSP's own. */
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { Diagram } from "./draw/diagram";
import type { Look } from "./draw/look";
import type { Theme } from "./draw/style";
import type { Operation } from "./edit/operation";
import type { ParserStatus } from "./parse/parser";
import type { Keepable } from "./parse/reannotate";

export type { Keepable, ParserStatus, Position, Range };

export interface FigureProblem {
  readonly code: string;
  readonly severity: string;
  readonly message: string;
  readonly range: Range;
  readonly fixes: readonly Fix[];
}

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
  /** Only a treebank's sentence has one, and so can be edited. */
  readonly source?: Source;
  readonly checked?: boolean;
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
export type Outcome = { readonly version: number; readonly edits: readonly TextEdit[] } | Refused;

export type Step = "next" | "previous" | "nextProblem" | "previousProblem" | "unchecked";

export interface Parse {
  readonly figures: readonly Figure[];
  readonly conllu: string;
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
  "albero/parse": [{ text: string; start: Position; job?: number }, Parse];
  "albero/menu": [Source & { question: Question }, Menu | Refused];
  "albero/change": [Source & { change: Change }, Outcome];
  /** Adds the parser's CoNLL-U to the end of a treebank. */
  "albero/append": [{ uri: string; conllu: string; opensDocument: boolean }, Outcome];
  /** Where a step from a position leads, if anywhere. */
  "albero/step": [{ uri: string; position: Position; step: Step }, Position | null];
  "albero/checked": [{ uri: string }, { checked: number; total: number }];
  "albero/language": [{ uri: string }, Language | null];
  "albero/languages": [object, Language[]];
}

export interface ClientNotifications {
  "albero/setLanguage": { uri: string; language: string };
  /** A client that sends this gets pictures in its hovers. Others get trees drawn in text. */
  "albero/theme": { theme: Theme };
}

export interface ServerNotifications {
  "albero/status": ParserStatus;
  /** How much of the parse with this `job` is done, from 0 to 1. */
  "albero/progress": { job: number; done: number };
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
  /** `total` counts the sentences, of which `figures` are the first. */
  readonly parse?: { readonly total: number };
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
  /** Each of the rest is answered once the page has been sent the view that results. */
  change: [{ source: Source; change: Change }, Refused | void];
  step: [{ step: Step; from: Position }, Refused | void];
  reparse: [{ source: Source }, Refused | void];
  undo: [object, void];
  redo: [object, void];
  save: [object, void];
}

export type PageRequest = {
  [Kind in keyof PageRequests]: { readonly kind: Kind } & PageRequests[Kind][0];
}[keyof PageRequests];

export type PageOrder =
  | { readonly kind: "show"; readonly view: PanelView }
  | { readonly kind: "reply"; readonly ticket: number; readonly reply: unknown }
  | { readonly kind: "rasterise"; readonly svg: string };
