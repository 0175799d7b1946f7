/** The messages that the server, the client and the webview share, beyond LSP's own. */
import type { Position, Range } from "vscode-languageserver";
import type { Diagram } from "./draw/diagram";
import type { Theme } from "./draw/style";
import type { ParserStatus } from "./parse/parser";

export type { ParserStatus, Position, Range };

export interface FigureProblem {
  readonly code: string;
  readonly severity: string;
  readonly message: string;
  readonly range: Range;
}

/** A sentence ready to draw, with the places in its document that it stands for. */
export interface Figure {
  readonly diagram: Diagram;
  readonly range: Range;
  /** One for each of the diagram's words. */
  readonly wordRanges: readonly Range[];
  readonly problems: readonly FigureProblem[];
}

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
  /** The word of the first figure that the cursor is on. */
  readonly active?: number;
  readonly preview?: { readonly pinned: boolean; readonly place: { uri: string; range: Range } };
  /** `total` counts the sentences, of which `figures` are the first. */
  readonly parse?: { readonly total: number };
}

export type PanelMessage =
  | { readonly kind: "ready" | "pin" | "openConllu" | "more" }
  | { readonly kind: "reveal"; readonly range: Range };
