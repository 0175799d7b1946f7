import { compareArcs, enhancedArcsOf, joinItems, type EnhancedArc } from "../conllu/attributes";
import type { Row, Sentence } from "../conllu/sentence";
import { setCells } from "./cells";
import type { Edit } from "./edit";

const NOMINAL = /^(obl|nmod)(:|$)/;

/** A DEPS cell, in order and with no arc twice. */
export function sortedArcs(arcs: readonly EnhancedArc[]): string {
  const sorted = arcs.toSorted(compareArcs);
  return joinItems(sorted.filter((arc, index) => arc.text !== sorted[index - 1]?.text));
}

export function enhancedArc(head: string, relation: string | undefined): EnhancedArc {
  return { text: `${head}:${relation}`, offset: 0, head, relation };
}

/** Rewrites one arc of DEPS, or with no `replacement` removes it. */
export function setEnhancedArc(row: Row, arc: EnhancedArc, replacement?: EnhancedArc): Edit {
  const others = enhancedArcsOf(row.deps).filter((other) => other.offset !== arc.offset);
  return setCells(row, { deps: sortedArcs(replacement ? [...others, replacement] : others) });
}

/** DEPS after the basic arc has changed: only the arc that mirrored it follows. */
function followingArcs(word: Row, head: string, relation: string): string {
  const arcs = enhancedArcsOf(word.deps);
  const toHead = arcs.filter((arc) => arc.head === word.head);
  const mirror =
    toHead.find((arc) => arc.relation === word.deprel) ??
    toHead.find((arc) => arc.relation?.startsWith(`${word.deprel}:`));
  if (!mirror) return word.deps;
  // The case marker of `obl:di` is as true of `nmod:di`.
  const keepsMarker =
    relation === word.deprel || (NOMINAL.test(relation) && NOMINAL.test(word.deprel));
  const marker = keepsMarker ? mirror.relation!.slice(word.deprel.length) : "";
  return sortedArcs(arcs.with(arcs.indexOf(mirror), enhancedArc(head, relation + marker)));
}

/** Gives a word a head, by id, and a relation. */
export function attach(word: Row, head: string, relation = word.deprel): Edit {
  return setCells(word, { head, deprel: relation, deps: followingArcs(word, head, relation) });
}

export function relabel(word: Row, relation: string): Edit {
  return attach(word, word.head, relation);
}

/** Gives each word that has no DEPS its basic arc. */
export function copyBasicArcs({ words }: Pick<Sentence, "words">): Edit {
  return words.flatMap((word) =>
    word.deps === "_" ? setCells(word, { deps: enhancedArc(word.head, word.deprel).text }) : [],
  );
}
