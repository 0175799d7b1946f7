import type { Sentence } from "../conllu/sentence";
import { ROOT, Tree } from "../conllu/tree";
import { oracle, type Step, type System } from "../decode/transitions";
import { listed, named } from "../lint/wording";

/** The oracle's steps for a sentence, or why it has none. */
export type Derivation = { readonly steps: readonly Step[] } | { readonly reason: string };

/** Each step holds its stack, so their size grows with the square of this. */
const MOST_WORDS = 2000;

export function derivationOf(sentence: Sentence, system: System): Derivation {
  const { words } = sentence;
  if (words.length > MOST_WORDS) return { reason: `The sentence has over ${MOST_WORDS} words.` };
  const tree = new Tree(sentence);
  if (!tree.sound) return { reason: "The words' heads do not make a tree with one root." };
  if (tree.crossings.length === 0) return { steps: [...oracle(system, tree.heads)] };
  const word = (position: number): string =>
    position === ROOT ? "the root" : named({ row: words[position - 1] });
  const arc = (dependent: number): string => `${word(tree.heads[dependent])} → ${word(dependent)}`;
  const crossings = listed(
    tree.crossings,
    "and",
    ({ dependent, crossed }) => `${arc(dependent)} crosses ${arc(crossed)}`,
  );
  return { reason: `${system} builds only projective trees, and here ${crossings}.` };
}
