/** A sentence in other formats. Each writer tells `drop` of what its format has no place for. */
import { attributesOf, enhancedArcsOf } from "./attributes";
import { contentStart, splitCells } from "./cells";
import { declaredColumns } from "./read";
import { commentValue, FIELDS, isRow, textOf } from "./sentence";
import type { Cells, Columns, Row, Sentence } from "./sentence";
import { writeRow } from "./write";

/** Takes a noun in the singular, and how many of them were lost. */
export type Drop = (what: string, count: number) => void;

const UD_FIELDS: readonly string[] = FIELDS;

function block(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n\n`;
}

/** Without blank lines, a byte order mark, and the declaration of a file's columns. */
function ownLines({ lines }: Sentence): Sentence["lines"] {
  return lines
    .filter(({ kind, text }) => kind !== "blank" && !(kind === "comment" && declaredColumns(text)))
    .map((line) => ({ ...line, text: line.text.slice(contentStart(line.text)) }));
}

function commentsOf(sentence: Sentence): string[] {
  return ownLines(sentence).flatMap(({ kind, text }) => (kind === "comment" ? [text] : []));
}

/** The first line of a CoNLL-U Plus file, or nothing for the usual columns. */
export function declarationOf(columns: Columns | undefined): string {
  return columns ? `# global.columns = ${columns.join(" ").toUpperCase()}\n` : "";
}

/** The sentence as it can stand anywhere in a file with its columns. */
export function standalone(sentence: Sentence): string {
  return block(ownLines(sentence).map(({ text }) => text));
}

/** The cells of CoNLL-U Plus that are none of the usual ten, by their column's name. */
function otherCells({ text, columns = [] }: Row): [string, string][] {
  return columns.flatMap((name, column): [string, string][] =>
    UD_FIELDS.includes(name) ? [] : [[name.toUpperCase(), splitCells(text)[column]]],
  );
}

function dropOtherCells(rows: readonly Row[], drop: Drop): void {
  for (const [name, cell] of rows.flatMap(otherCells)) drop(`${name} cell`, Number(cell !== "_"));
}

function filledCount(rows: readonly Cells[], field: keyof Cells): number {
  return rows.filter((row) => row[field] !== "_").length;
}

export function toConllu(sentence: Sentence, drop: Drop): string {
  dropOtherCells(sentence.lines.filter(isRow), drop);
  return block(ownLines(sentence).map((line) => (isRow(line) ? writeRow(line) : line.text)));
}

/** CoNLL-X has words only, no white space in a cell, and PHEAD and PDEPREL in the last two. */
export function toConllx(sentence: Sentence, drop: Drop): string {
  const { lines, words } = sentence;
  drop("comment", commentsOf(sentence).length);
  drop("multiword token", lines.filter(({ kind }) => kind === "range").length);
  drop("empty node", lines.filter(({ kind }) => kind === "empty").length);
  dropOtherCells(words, drop);
  drop("DEPS cell", filledCount(words, "deps"));
  drop("MISC cell", filledCount(words, "misc"));
  const rows = words.map((word) => writeRow({ ...word, deps: "_", misc: "_" }));
  const space = /[^\S\t]/g;
  drop("in-word space", rows.join("").match(space)?.length ?? 0);
  return block(rows.map((row) => row.replace(space, "_")));
}

/** The reader takes PHEAD and PDEPREL for DEPS and MISC. This gives CoNLL-U's own comments too. */
export function fromConllx(sentence: Sentence, id: string, drop: Drop): string {
  const { words } = sentence;
  drop("PHEAD cell", filledCount(words, "deps"));
  drop("PDEPREL cell", filledCount(words, "misc"));
  const wanted = { sent_id: id, text: words.map(({ form }) => form).join(" ") };
  const added = Object.entries(wanted)
    .filter(([key]) => words.length > 0 && commentValue(sentence, key) === undefined)
    .map(([key, value]) => `# ${key} = ${value}`);
  const rows = sentence.lines
    .filter(isRow)
    .map((row) => writeRow({ ...row, deps: "_", misc: "_" }));
  return block([...commentsOf(sentence), ...added, ...rows]);
}

/** One line, after a blank one where a paragraph or a document begins. */
export function toText(sentence: Sentence, isFirst: boolean, drop: Drop): string {
  const comments = commentsOf(sentence);
  const text = commentValue(sentence, "text");
  drop("comment", comments.length - Number(text !== undefined));
  drop("word annotation", sentence.words.length);
  if (sentence.words.length === 0) return "";
  const breaks = !isFirst && comments.some((comment) => /^#\s*new(?:par|doc)\b/.test(comment));
  return `${breaks ? "\n" : ""}${text || textOf(sentence)}\n`;
}

function listObject(cell: string, drop: Drop): object {
  const items = attributesOf(cell);
  const values = new Map(items.map(({ name, value }) => [name, value ?? null]));
  drop("repeated attribute", items.length - values.size);
  return Object.fromEntries(values);
}

function rowObject(row: Row, drop: Drop): object {
  const filled = (cell: string): string | null => (cell === "_" ? null : cell);
  const numeric = (cell: string): number | string | null =>
    /^(?:0|[1-9]\d{0,8})$/.test(cell) ? Number(cell) : filled(cell);
  return {
    id: numeric(row.id),
    form: row.form,
    lemma: filled(row.lemma),
    upos: filled(row.upos),
    xpos: filled(row.xpos),
    feats: listObject(row.feats, drop),
    head: numeric(row.head),
    deprel: filled(row.deprel),
    deps: enhancedArcsOf(row.deps).map(({ head, relation = null }) => ({
      head: numeric(head),
      deprel: relation,
    })),
    misc: listObject(row.misc, drop),
    ...Object.fromEntries(otherCells(row)),
  };
}

export function toJson(sentence: Sentence, drop: Drop): object {
  const rows = (kind: Row["kind"]): object[] =>
    sentence.lines
      .filter(isRow)
      .flatMap((row) => (row.kind === kind ? [rowObject(row, drop)] : []));
  return {
    sentId: commentValue(sentence, "sent_id") ?? null,
    text: commentValue(sentence, "text") ?? textOf(sentence),
    comments: commentsOf(sentence),
    words: rows("word"),
    multiwordTokens: rows("range"),
    emptyNodes: rows("empty"),
  };
}
