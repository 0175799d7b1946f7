/** The last step of every edit that adds or removes rows. */
import { isRow, nodesOf, type Sentence } from "../conllu/sentence";
import { revise } from "./edit";
import { keepArcs, reconnect } from "./graph";
import { idsByPlace, rename } from "./renumber";

/** An id that no word has, for a new word to go by until the sentence is settled. */
export function spareId({ words }: Sentence, count = 0): string {
  return String(words.length + 1 + count);
}

/** Passes every id, and every reference to one, through `follow`. */
export function renameAll(sentence: Sentence, follow: (id: string) => string): Sentence {
  const rows = sentence.lines.filter(isRow);
  return revise(
    sentence,
    rows.flatMap((row) => rename(row, follow(row.id), follow)),
  );
}

/** Numbers the nodes by their place, and leaves the enhanced graph in order and connected. */
export function settle(sentence: Sentence): Sentence {
  const ids = new Map([...idsByPlace(nodesOf(sentence))].map(([row, id]) => [row.id, id]));
  const numbered = renameAll(sentence, (id) => (id === "0" ? id : (ids.get(id) ?? "_")));
  const tidying = nodesOf(numbered).flatMap((node) =>
    keepArcs(node, ({ head }) => head !== node.id),
  );
  return reconnect(revise(numbered, tidying));
}
