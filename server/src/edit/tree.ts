/** Edits of the basic tree that leave it a tree. */
import type { Row, Sentence } from "../conllu/sentence";
import { NO_HEAD, ROOT, Tree } from "../conllu/tree";
import { attach } from "./arcs";
import { revise, type Edit } from "./edit";
import { reconnect } from "./graph";
import { named, Refusal } from "./refusal";

/** The relation for a word under a new head. A `demoted` word has passed its own on to another. */
export type Labeller = (word: Row, head: Row, demoted: boolean) => string;

/**
 * Gives a word a new head, or with none makes it the root, above the old one. A head that lay below
 * the word takes the word's own place, so that no cycle forms.
 */
export function moveWord(
  sentence: Sentence,
  word: Row,
  head: Row | undefined,
  label: Labeller,
): Sentence {
  if (head === word) throw new Refusal(`${named(word)} cannot be its own head.`);
  const edits: Edit[] = [];
  if (head) {
    const swaps = new Tree(sentence).dominates(Number(word.id), Number(head.id));
    const stays = word.head === head.id && word.deprel !== "_";
    if (stays) return sentence;
    if (swaps) edits.push(attach(head, word.head === word.id ? "_" : word.head, word.deprel));
    edits.push(attach(word, head.id, label(word, head, swaps)));
  } else {
    const roots = sentence.words.filter((other) => other.head === "0" && other !== word);
    edits.push(attach(word, "0", "root"));
    edits.push(roots.flatMap((root) => attach(root, word.id, label(root, word, true))));
  }
  return reconnect(withClosingMark(sentence, revise(sentence, ...edits)));
}

/** The punctuation that ends a sentence hangs from its root, whichever word that is now. */
function withClosingMark(before: Sentence, after: Sentence): Sentence {
  const [old, root] = [before, after].map(({ words }) => words.find(({ head }) => head === "0"));
  const last = after.words.at(-1)!;
  const follows = last.deprel === "punct" && last.head === old?.id && last.id !== root?.id;
  return root && root.id !== old?.id && follows ? revise(after, attach(last, root.id)) : after;
}

/** By position: how many words lie below each. Those of a cycle count for none. */
function subtreeSizes(tree: Tree): number[] {
  const { heads } = tree;
  const topDown = [...heads.keys()].filter((word) => heads[word] === NO_HEAD);
  for (const word of topDown) for (const below of tree.dependents(word)) topDown.push(below);
  const sizes = heads.map(() => 0);
  for (const word of topDown.reverse()) {
    if (heads[word] > ROOT) sizes[heads[word]] += 1 + sizes[word];
  }
  return sizes;
}

/** Makes a root of the weightiest of some words that have lost their head, and attaches the others to it. */
export function chooseRoot(sentence: Sentence, orphans: readonly Row[]): Edit {
  const sizes = subtreeSizes(new Tree(sentence));
  const weight = ({ id, head, upos }: Row): number => {
    if (head === "0") return Infinity;
    return upos === "PUNCT" ? -1 : sizes[Number(id)];
  };
  const [root, ...others] = orphans.toSorted((a, b) => weight(b) - weight(a));
  if (!root) return [];
  return [attach(root, "0", "root"), ...others.map((word) => attach(word, root.id))].flat();
}
