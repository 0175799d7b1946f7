/** What the rest of Albero knows of the parser. `inference/` provides it. */
import type { Span } from "../conllu/cells";

export type Device = "auto" | "cpu" | "gpu";

export type ParserStatus =
  | { readonly state: "idle" | "loading"; readonly model: string }
  | {
      readonly state: "ready";
      readonly model: string;
      readonly device: "cpu" | "gpu";
      /** Why `auto` stayed on the CPU, once a job was long enough to look for a GPU. */
      readonly whyNoGpu?: string;
    }
  | { readonly state: "failed"; readonly model: string; readonly reason: string };

export interface ParsedSentence {
  /** One CoNLL-U block, with its comments and its closing blank line. */
  readonly conllu: string;
  /** Where each word stands in the source text. The words of a multiword token share its span. */
  readonly spans: readonly Span[];
  /** If it was asked for: the probability that each word's head and relation are both right. */
  readonly confidence?: readonly number[];
}

/** A value that a cell may have. Of those with a probability of 0.9, nine in ten are right. */
export interface Choice {
  readonly value: string;
  readonly probability: number;
}

/** What the parser thinks of a word, given only its sentence's forms. Each list has its few likeliest first. */
export interface Opinion {
  readonly heads: readonly {
    /** 0 is the root. */
    readonly head: number;
    readonly probability: number;
    /** The relations to this head, supposing that it is the right one. */
    readonly relations: readonly Choice[];
  }[];
  readonly upos: readonly Choice[];
  /** Whole FEATS cells, without `ExtPos`, which follows from the tree. */
  readonly feats: readonly Choice[];
  readonly lemma: readonly Choice[];
}

/** A head that a word may have (0 is the root), and the likeliest relation to it. */
export interface HeadChoice {
  readonly head: number;
  readonly relation: string;
  readonly probability: number;
}

export interface TextOptions {
  /** `text`: a blank line ends a paragraph. Otherwise each line is a paragraph, or a sentence. */
  readonly input?: "text" | "paragraphs" | "lines";
  /** The `newdoc id`, and the start of each `sent_id`. */
  readonly documentId?: string;
  /** Adds `TokenRange` to MISC. */
  readonly offsets?: boolean;
  readonly confidence?: boolean;
  readonly signal?: AbortSignal;
}

export interface Parser {
  readonly status: ParserStatus;
  /** Loads the model if need be. Throws an error whose message says why it cannot. */
  parseText(
    text: Iterable<string> | AsyncIterable<string>,
    options?: TextOptions,
  ): AsyncIterable<ParsedSentence>;
  /** For each word, its few likeliest heads, likeliest first. Loads the model if need be. */
  headChoices(forms: readonly string[], signal?: AbortSignal): Promise<HeadChoice[][]>;
  /**
   * For each sentence, given as its forms, an opinion on each word. Loads the model if need be. It
   * leaves out the heads, tags and features with under `leastShare` of the likeliest's probability.
   */
  opinions(
    sentences: readonly (readonly string[])[],
    signal?: AbortSignal,
    leastShare?: number,
  ): Promise<Opinion[][]>;
  /** Ends the model's processes. */
  close(): void;
}
