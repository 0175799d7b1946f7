import type { Item } from "../conllu/attributes";
import { cellSpan, contentStart, type Span } from "../conllu/cells";
import type { Field, Line, Row } from "../conllu/sentence";
import type { Edit } from "../edit/edit";

export type Severity = "error" | "warning" | "information";

export interface Fix {
  readonly title: string;
  readonly edit: Edit;
  /** Makes no linguistic choice, and drops nothing that the user wrote. */
  readonly safe: boolean;
}

/** A head that the parser finds likely (0 is the root), with its relation. */
export interface Advice {
  readonly head: number;
  readonly relation: string;
  readonly probability: number;
}

/** What a fix may need from beyond its sentence. */
export interface FixContext {
  /** The start of a new `sent_id`. */
  readonly idPrefix: string;
  /** Where the sentence stands in its file, from 1. */
  readonly ordinal: number;
  readonly isTaken: (sentId: string) => boolean;
  /** Comments with no rows come just before the sentence, and may be its own. */
  readonly afterLooseComments?: boolean;
  /** For each word, the parser's likeliest heads. */
  readonly advice?: readonly (readonly Advice[])[];
}

/** Candidates, likeliest first. `offers.ts` tries them before a user sees any. */
export type Fixes = (context: FixContext) => Fix[];

export interface Place extends Span {
  /** The index in `Sentence.lines`. */
  readonly line: number;
  readonly field?: Field;
}

export interface Problem extends Place {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly fixes?: Fixes;
}

export function safe(title: string, edit: Edit): Fix {
  return { title, edit, safe: true };
}

export function unsafe(title: string, edit: Edit): Fix {
  return { title, edit, safe: false };
}

export function cell(row: Row, field: Field): Place {
  return { line: row.index, field, ...cellSpan(row, field) };
}

/** One item of FEATS, DEPS or MISC. */
export function item(row: Row, field: Field, { offset, text }: Item): Place {
  const start = cellSpan(row, field).start + offset;
  return { line: row.index, field, start, end: start + text.length };
}

export function stretch(line: Line, start: number, end: number): Place {
  return { line: line.index, start, end };
}

export function whole(line: Line): Place {
  return stretch(line, contentStart(line.text), line.text.length);
}
