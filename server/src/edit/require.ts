/** What an edit needs of its sentence. Each throws a `Refusal` that says what is lacking. */
import { isRow, rangeOf, type Row, type Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { named, Refusal } from "./refusal";

/** A CoNLL-U Plus file may lack any of the usual ten. */
export function requireColumns(
  { columns }: Pick<Sentence, "columns">,
  fields: readonly string[],
): void {
  const lacking = fields.find((field) => columns?.includes(field) === false);
  if (lacking) throw new Refusal(`This file has no ${lacking.toUpperCase()} column.`);
}

/** Ids can only be kept in step if they are in step to begin with. */
export function requireWhole(sentence: Sentence): void {
  const { lines, words } = sentence;
  requireColumns(sentence, ["id", "form", "head"]);
  if (lines.some(({ kind }) => kind === "unreadable")) {
    throw new Refusal("A line of the sentence has a wrong id or number of columns. Mend it first.");
  }
  if (words.length === 0) throw new Refusal("The sentence has no words.");
  const strays = lines.filter(isRow).some((row) => {
    if (row.kind !== "range") return false;
    const { first, last } = rangeOf(row);
    return last <= first || last > words.length || lines[row.index + 1] !== words[first - 1];
  });
  if (strays || !new Tree(sentence).numbered) {
    throw new Refusal("The sentence's ids are out of order. Apply their quick fix first.");
  }
}

export function rowOf(sentence: Sentence, id: string): Row {
  const row = sentence.lines.filter(isRow).find((each) => each.id === id);
  if (!row) throw new Refusal(`The sentence has no word ${id}.`);
  return row;
}

export function asWord(row: Row): Row {
  if (row.kind === "word") return row;
  const what = row.kind === "empty" ? "an empty node, outside the basic tree" : "a multiword token";
  throw new Refusal(`${named(row)} is ${what}. Choose a word.`);
}
