/** The ten columns of CoNLL-U, in file order. */
export const FIELDS = [
  "id",
  "form",
  "lemma",
  "upos",
  "xpos",
  "feats",
  "head",
  "deprel",
  "deps",
  "misc",
] as const;

export type Field = (typeof FIELDS)[number];

/** A row's cells exactly as written, so a broken value survives reading. */
export type Cells = Readonly<Record<Field, string>>;

/** The columns that a CoNLL-U Plus file declares, by name in lower case. Some are no `Field`. */
export type Columns = readonly string[];

export const BYTE_ORDER_MARK = "\ufeff";

interface Placed {
  /** The index in `Sentence.lines`, which is also the line's offset from the sentence's start. */
  readonly index: number;
  /** The line as written, without its line end. */
  readonly text: string;
  /** The line end as written; empty on a last line that has none. */
  readonly end: string;
}

/** A line of cells: a word (`3`), a multiword token (`3-4`) or an empty node (`3.1`). */
export interface Row extends Placed, Cells {
  readonly kind: "word" | "range" | "empty";
  /** Set in CoNLL-U Plus, where a column that the file lacks reads as `_`. */
  readonly columns?: Columns;
  /** Known to have no empty cell, no stray white space, no soft hyphen and nothing that Unicode would recompose. */
  readonly plain?: boolean;
}

/** A line without cells. `unreadable` is one that fits nowhere. */
export interface PlainLine extends Placed {
  readonly kind: "comment" | "blank" | "unreadable";
}

export type Line = Row | PlainLine;

/** A block of lines, with the blank lines that close it. */
export interface Sentence {
  readonly lines: readonly Line[];
  readonly words: readonly Row[];
  readonly columns?: Columns;
}

/** A stretch of the surface text: one word, or a multiword token with its words. */
export interface Token {
  readonly row: Row;
  readonly words: readonly Row[];
}

export function isRow(line: Line): line is Row {
  return line.kind === "word" || line.kind === "range" || line.kind === "empty";
}

/** The comment `# key = value`. */
export function commentLine(sentence: Sentence, key: string): Line | undefined {
  return sentence.lines.find(({ kind, text }) => {
    const equals = kind === "comment" ? text.indexOf("=") : -1;
    return equals >= 0 && text.slice(text.indexOf("#") + 1, equals).trim() === key;
  });
}

/** The value of the comment `# key = value`. */
export function commentValue(sentence: Sentence, key: string): string | undefined {
  const text = commentLine(sentence, key)?.text;
  return text?.slice(text.indexOf("=") + 1).trim();
}

/** Whether the annotator has marked the sentence with `# checked = yes`. */
export function isChecked(sentence: Sentence): boolean {
  return commentValue(sentence, "checked") === "yes";
}

/** The words and empty nodes, in order. */
export function nodesOf({ lines }: Sentence): Row[] {
  return lines.filter((line): line is Row => line.kind === "word" || line.kind === "empty");
}

/** The first and last word that a multiword token claims. */
export function rangeOf({ id }: Cells): { first: number; last: number } {
  return { first: parseInt(id), last: Number(id.slice(id.indexOf("-") + 1)) };
}

export function tokensOf(sentence: Sentence): Token[] {
  const tokens: { row: Row; words: Row[] }[] = [];
  let rangeEnd = -Infinity;
  for (const row of sentence.lines) {
    if (row.kind === "range") {
      tokens.push({ row, words: [] });
      rangeEnd = rangeOf(row).last;
    } else if (row.kind === "word") {
      if (Number(row.id) <= rangeEnd) tokens.at(-1)?.words.push(row);
      else tokens.push({ row, words: [row] });
    }
  }
  return tokens;
}

export function tokenOf(sentence: Sentence, word: Row): Token {
  return tokensOf(sentence).find(({ words }) => words.includes(word))!;
}

export function hasSpaceAfter(row: Cells): boolean {
  if (row.misc === "_") return true;
  return row.misc !== "SpaceAfter=No" && !row.misc.split("|").includes("SpaceAfter=No");
}

/** The surface text that the tokens spell. */
export function textOf(sentence: Sentence): string {
  const pieces = tokensOf(sentence).map(({ row }) => row.form + (hasSpaceAfter(row) ? " " : ""));
  return pieces.join("").trimEnd();
}
