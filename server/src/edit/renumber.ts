import { enhancedArcsOf, joinItems } from "../conllu/attributes";
import { isRow, rangeOf, type Row, type Sentence } from "../conllu/sentence";
import { setCells } from "./cells";
import type { Edit } from "./edit";

export interface Renumbering {
  readonly edit: Edit;
  /** False if a reference named no word or two words, or if the lines may just be out of order. */
  readonly certain: boolean;
}

/** The ids in `CopyOf=3`, and in the `CxnElt=2:Name.Role,5:Name.Role` of constructions. */
const MISC_REFERENCE =
  /(?<=(?:^|\|)CopyOf=)\d+(?=\||$)|(?=\d+(?:\.\d+)?:)(?<=(?:^|\|)CxnElt=(?:[^|]*,)?)[\d.]+/g;

/** The id that each word and empty node has by its place. */
export function idsByPlace(rows: readonly Row[]): Map<Row, string> {
  const ids = new Map<Row, string>();
  let words = 0;
  let empties = 0;
  for (const row of rows) {
    if (row.kind === "empty") ids.set(row, `${words}.${++empties}`);
    if (row.kind === "word") {
      ids.set(row, String(++words));
      empties = 0;
    }
  }
  return ids;
}

/** Gives a word or empty node its `id`, and passes every id that the row refers to through `follow`. */
export function rename(row: Row, id: string | undefined, follow: (id: string) => string): Edit {
  if (row.kind === "range") {
    const { first, last } = rangeOf(row);
    const range = `${follow(String(first))}-${follow(String(last))}`;
    return range.includes("_") ? [] : setCells(row, { id: range });
  }
  const arcs = enhancedArcsOf(row.deps).map(({ text, head, relation }) => ({
    text: relation === undefined ? text : `${follow(head)}:${relation}`,
  }));
  const misc = row.misc.replace(MISC_REFERENCE, follow);
  return setCells(row, { id, head: follow(row.head), deps: joinItems(arcs), misc });
}

/**
 * Numbers the words and empty nodes by their place, and makes HEAD, DEPS, ranges and MISC
 * follow. A reference to a word that is gone becomes `_`, so that it never names another by chance.
 */
export function renumber(sentence: Sentence): Renumbering {
  const { words } = sentence;
  const rows = sentence.lines.filter(isRow);
  const ids = idsByPlace(rows);
  const renamed = new Map([["0", "0"]]);
  const repeated = new Set<string>();
  for (const [row, id] of ids) {
    if (renamed.has(row.id)) repeated.add(row.id);
    if (!renamed.has(row.id) || row.id === id) renamed.set(row.id, id);
  }
  // One wrong id among right ones was mistyped, and references already use the right one.
  const misplaced = [...ids].filter(([row, id]) => row.id !== id);
  const mistyped = misplaced.length === 1 ? misplaced[0][1] : undefined;

  let certain =
    !repeated.has("1") &&
    (mistyped !== undefined ||
      words.every((word, index) => index === 0 || Number(words[index - 1].id) <= Number(word.id)));
  const follow = (id: string): string => {
    if (id === "_") return id;
    const found = renamed.get(id) ?? (id === mistyped ? id : undefined);
    // A last word with too high an id may also be what is left after a deletion.
    const doubtful = !renamed.has(id) && (found === undefined || id === String(words.length));
    if (doubtful || repeated.has(id)) certain = false;
    return found ?? "_";
  };

  return { edit: rows.flatMap((row) => rename(row, ids.get(row), follow)), certain };
}
