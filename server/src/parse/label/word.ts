import type { Cells } from "../../conllu/sentence";
import type { Scores } from "../network";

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
  readonly scores: Scores;
  /** Undefined for the root. */
  head?: Word;
  relation: Relation;
  /** How much likelier the relation is than any of another type, in log odds. */
  lead: number;
  reading: Reading;
  /** The relations that turned out to break a guideline here, with or without a subtype. */
  readonly barred: string[];
}

/** The first of the choices that score highest. */
export function best<T>(choices: readonly T[], score: (choice: T) => number): T {
  let [winner, top] = [choices[0], -Infinity];
  for (const choice of choices) {
    const value = score(choice);
    if (value > top) [winner, top] = [choice, value];
  }
  return winner;
}
