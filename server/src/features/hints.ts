/** Inlay hints: the word that each HEAD names, and blanks that line a sentence's columns up. */
import type { InlayHint, Range } from "vscode-languageserver";
import { columnSpan, splitCells } from "../conllu/cells";
import { FIELDS, isRow, type Row } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { shorten, terminalWidth, visible } from "../draw/measure";

export interface HintSettings {
  readonly heads: boolean;
  readonly alignColumns: boolean;
}

/** A cell wider than this, such as a web address, sticks out and leaves its column as it is. */
const WIDEST = { feats: 90, other: 32 };

/** Some editors ask for the whole file at every keystroke, and get the lines around the last edit. */
const MOST_LINES = 4000;

function hintsIn(
  { start, sentence }: StoredBlock,
  { heads, alignColumns }: HintSettings,
): InlayHint[] {
  const columns = sentence.columns ?? FIELDS;
  const rows = sentence.lines.filter(isRow);
  const forms = new Map(sentence.words.map(({ id, form }) => [id, form]));
  const nameOf = ({ head }: Row): string =>
    heads && forms.has(head) ? ` ${visible(shorten(forms.get(head)!))}` : "";
  const cells = rows.map(({ text }) => splitCells(text));
  return columns.flatMap((column, at) => {
    const names = rows.map((row) => (column === "head" ? nameOf(row) : ""));
    const widths = cells.map((row, i) => terminalWidth(row[at] + names[i]));
    const most = column === "feats" ? WIDEST.feats : WIDEST.other;
    const aligns = alignColumns && at < columns.length - 1;
    const widest = widths.reduce(
      (found, width) => (aligns && width <= most ? Math.max(found, width) : found),
      0,
    );
    return rows.flatMap((row, i) => {
      const label = names[i] + " ".repeat(Math.max(widest - widths[i], 0));
      const position = { line: start + row.index, character: columnSpan(row.text, at).end };
      return label === "" ? [] : [{ position, label }];
    });
  });
}

export function hints(
  treebank: Treebank,
  { start, end }: Range,
  settings: HintSettings,
): InlayHint[] {
  const around = Math.min(treebank.editedLine - MOST_LINES / 2, end.line - MOST_LINES);
  const from = Math.max(start.line, around);
  const to = Math.min(end.line, from + MOST_LINES);
  return treebank
    .blocksIn(from, to)
    .flatMap((block) => (block.isOverlong ? [] : hintsIn(block, settings)))
    .filter(({ position: { line } }) => from <= line && line <= to);
}
