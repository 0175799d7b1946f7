import { Range, type Position } from "vscode-languageserver";
import { cellSpan, fieldAt } from "../conllu/cells";
import { salvage } from "../conllu/salvage";
import { isRow, type Field, type Row, type Sentence } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";

/** A row of an open treebank. The sentence's half-typed lines are read as far as they go. */
export interface Spot {
  readonly treebank: Treebank;
  readonly block: StoredBlock;
  readonly sentence: Sentence;
  readonly row: Row;
}

export function findSpot(
  treebank: Treebank,
  block: StoredBlock,
  matches: (row: Row) => boolean,
): Spot | undefined {
  const sentence = salvage(block.sentence);
  const row = sentence.lines.filter(isRow).find(matches);
  return row && { treebank, block, sentence, row };
}

/** With the field that the cursor is in, unless that is a column of CoNLL-U Plus. */
export function spotAt(
  treebank: Treebank,
  { line, character }: Position,
): (Spot & { readonly field?: Field }) | undefined {
  const block = treebank.blockAt(line);
  const spot = block && findSpot(treebank, block, ({ index }) => index === line - block.start);
  return spot && { ...spot, field: fieldAt(spot.row, character) };
}

export function cellRange({ start: first }: StoredBlock, row: Row, field: Field): Range {
  const { start, end } = cellSpan(row, field);
  return Range.create(first + row.index, start, first + row.index, end);
}
