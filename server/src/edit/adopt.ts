/** Arcs taken from another analysis, so that a tree stays a tree. */
import type { Row, Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { attach } from "./arcs";
import { revise } from "./edit";
import { reconnect } from "./graph";
import { Refusal } from "./refusal";

/** A head by its id, and the relation to it. */
export type ProposedArc = Pick<Row, "head" | "deprel">;

/** Each arc that is tried costs a pass over the words. No more than this many are gone over. */
const EFFORT = 5_000_000;

/**
 * Gives each word the arc that another analysis has for it. Where that alone would leave a cycle or
 * a second root, the words involved take theirs too, until it is a tree again. A word for which it
 * never is keeps its own arc, and if all do, the result is undefined. Throws a `Refusal` if that
 * would take too long.
 */
export function adoptArcs(
  sentence: Sentence,
  wanted: readonly Row[],
  arcOf: (word: Row) => ProposedArc | undefined,
): Sentence | undefined {
  const wasSound = new Tree(sentence).sound;
  let effort = EFFORT;

  function adopting(word: Row, words: Row[]): Row[] | undefined {
    const moves = (position: number): boolean => {
      const arc = arcOf(sentence.words[position - 1]);
      return arc !== undefined && arc.head !== words[position - 1].head;
    };
    let position: number | undefined = sentence.words.indexOf(word) + 1;
    while (position !== undefined) {
      if ((effort -= words.length) < 0) {
        throw new Refusal("Too many arcs would change in so long a sentence. Split it first.");
      }
      const arc = arcOf(sentence.words[position - 1]);
      if (!arc) return undefined;
      words[position - 1] = { ...words[position - 1], head: arc.head, deprel: arc.deprel };
      const tree: Tree = new Tree({ words });
      if (tree.sound || !wasSound) return words;
      position = [...tree.cycles.flat(), ...(tree.roots.length > 1 ? tree.roots : [])].find(moves);
    }
    return undefined;
  }

  const words = wanted.reduce((now, word) => adopting(word, [...now]) ?? now, sentence.words);
  if (words === sentence.words) return undefined;
  const edit = sentence.words.flatMap((old, at) =>
    words[at] === old ? [] : attach(old, words[at].head, words[at].deprel),
  );
  return reconnect(revise(sentence, edit));
}
