import type { Cells } from "../../conllu/sentence";
import type { ScoredWord } from "../score";

/** A word to annotate. The cells beside its form are given, and the rest must agree with them. */
export type GivenWord = Pick<Cells, "form"> & Partial<Cells>;

/** All that is said of a word apart from its place in the tree. */
export interface Reading extends Pick<Cells, "lemma" | "upos" | "xpos" | "feats"> {
  /** In log odds. */
  readonly score: number;
}

export interface Relation {
  readonly deprel: string;
  /** Without its subtype. */
  readonly universal: string;
}

/** A word while its labels are being chosen. */
export interface Word {
  /** From 1. */
  readonly position: number;
  readonly given: GivenWord;
  readonly scored: ScoredWord;
  /** Undefined for the root. */
  head?: Word;
  /** As they were when the breaches were last looked for. */
  dependents: Word[];
  relation: Relation;
  /** For a subject or an object, how much likelier that is than anything else, in log odds. */
  lead: number;
  reading: Reading;
  /** The relations that turned out to break a guideline here, with or without a subtype. */
  readonly barred: string[];
}
