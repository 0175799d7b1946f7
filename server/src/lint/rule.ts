import type { Attribute } from "../conllu/attributes";
import type { Field, Line, Row } from "../conllu/sentence";
import type { Analysis, Node } from "./analysis";
import type { Facts } from "./facts";
import type { Labels } from "./labels";
import type { Fix, FixContext, Fixes, Place, Severity } from "./problem";
import type { Example } from "./samples";
import type { Settings } from "./settings";
import type { Survey } from "./survey";

export type Report = (place: Place, message: string, fixes?: Fixes) => void;

/** How whole a sentence must be for a rule to judge it. Each includes those before it. */
export const NEEDS = ["lines", "columns", "ids", "tree"] as const;
export type Need = (typeof NEEDS)[number];

interface Described {
  readonly code: string;
  /** The official validator's level, or the tests that it runs only with `--coref`. */
  readonly level: 1 | 2 | 3 | 4 | 5 | "coref";
  /** Error, unless stated. */
  readonly severity?: Severity;
  readonly why: string;
  readonly example: Example;
  readonly needs?: Need;
  /** The official validator gives up on a sentence after this error. */
  readonly fatal?: boolean;
  /** Like the official validator, it judges only a sentence that has one `# text`. */
  readonly onlyWithText?: boolean;
  /** In CoNLL-U Plus: the columns that it reads, besides the one that it marks. */
  readonly reads?: readonly Field[];
  /** Holds only in a treebank that has features at all. */
  readonly onlyWithFeatures?: boolean;
  /** A file reports only its last occurrence. */
  readonly oncePerFile?: boolean;
  /** The annotation may well be right, so it is never fixed in bulk. */
  readonly advisory?: boolean;
}

export interface SentenceRule extends Described {
  readonly scope: "sentence";
  check(analysis: Analysis, report: Report): void;
}

/** Sees every line except the rows that the reader found plain. */
export interface LineRule extends Described {
  readonly scope: "line";
  check(line: Line, report: Report, analysis: Analysis): void;
}

/** A cell that is empty or holds white space. Its line may have no readable id. */
export interface LooseCell {
  readonly line: Line;
  readonly column: number;
  readonly field: Field;
  readonly value: string;
  readonly place: Place;
}

export interface CellRule extends Described {
  readonly scope: "cell";
  check(cell: LooseCell, report: Report): void;
}

/**
 * Judges a word or empty node by its labels alone (UPOS, FEATS, DEPREL), or by its DEPS alone. A
 * value that has passed once is not looked at again, unless MISC gives the word another language.
 */
export interface ValueRule extends Described {
  readonly scope: "labels" | "deps";
  check(node: Node, report: Report, analysis: Analysis): void;
}

/** Sees each row whose MISC holds more than `SpaceAfter=No`. */
export interface MiscRule extends Described {
  readonly scope: "misc";
  check(row: Row, report: Report, attributes: readonly Attribute[]): void;
}

/** Judges a node in its context. `when` is asked once for each distinct set of labels. */
export interface NodeRule extends Described {
  readonly scope: "node";
  when(labels: Labels, settings: Settings): boolean;
  check(node: Node, report: Report, analysis: Analysis): void;
}

export interface Objection {
  readonly message: string;
  /** The value that the earlier sentences call for. */
  readonly due?: string;
}

/**
 * Judges a sentence's facts against the sentences before it, or (`"end"`) the whole treebank at
 * its last sentence. It needs the sentence itself only once it has found something.
 */
export interface TreebankRule extends Described {
  readonly scope: "treebank" | "end";
  check(facts: Facts, earlier: Survey): string | Objection | undefined;
  place(analysis: Analysis): Place;
  fixes?(analysis: Analysis, context: FixContext, objection: Objection): Fix[];
}

/** Reported by the one pass over the mentions in `coref/`. */
export interface CorefRule extends Described {
  readonly scope: "coref";
}

export type Rule =
  SentenceRule | LineRule | CellRule | ValueRule | MiscRule | NodeRule | TreebankRule | CorefRule;

export function defineRule(rule: Rule): Rule {
  return rule;
}

/** A rule with the function that it reports through, and the index of its `Need`. */
export interface Armed<R extends Rule> {
  readonly rule: R;
  readonly report: Report;
  readonly need: number;
}
