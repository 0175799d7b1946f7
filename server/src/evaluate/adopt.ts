import type { Row, Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { attach } from "../edit/arcs";
import { revise } from "../edit/edit";
import { reconnect } from "../edit/graph";

/** A head by its id, and the relation to it. */
export type ProposedArc = Pick<Row, "head" | "deprel">;

/**
 * Gives a word the arc that another analysis has for it. Where that alone would leave a cycle or a
 * second root, the words involved take theirs too, until it is a tree again. Undefined if it never is.
 */
export function adoptArc(
  sentence: Sentence,
  word: Row,
  arcOf: (word: Row) => ProposedArc | undefined,
): Sentence | undefined {
  const words = [...sentence.words];
  const wasSound = new Tree(sentence).sound;
  const moves = (position: number): boolean => {
    const arc = arcOf(sentence.words[position - 1]);
    return arc !== undefined && arc.head !== words[position - 1].head;
  };
  for (let position: number | undefined = words.indexOf(word) + 1; position !== undefined;) {
    const arc = arcOf(sentence.words[position - 1]);
    if (!arc) return undefined;
    words[position - 1] = { ...words[position - 1], head: arc.head, deprel: arc.deprel };
    const tree: Tree = new Tree({ words });
    if (tree.sound || !wasSound) {
      const edits = sentence.words.map((old, at) =>
        words[at] === old ? [] : attach(old, words[at].head, words[at].deprel),
      );
      return reconnect(revise(sentence, ...edits));
    }
    position = [...tree.cycles.flat(), ...(tree.roots.length > 1 ? tree.roots : [])].find(moves);
  }
  return undefined;
}
