/** Edits of the enhanced graph, which must reach every word and empty node from the root. */
import { enhancedArcsOf, type EnhancedArc } from "../conllu/attributes";
import { nodesOf, type Row, type Sentence } from "../conllu/sentence";
import { enhancedArc, sortedArcs } from "./arcs";
import { setCells } from "./cells";
import { revise, type Edit } from "./edit";
import { named, Refusal } from "./refusal";

export function hasGraph(sentence: Sentence): boolean {
  return nodesOf(sentence).some(({ deps }) => deps !== "_");
}

/** The DEPS of a new word: its basic arc, if the sentence has a graph. */
export function depsFor(sentence: Sentence, head: string, relation: string): string {
  return hasGraph(sentence) ? enhancedArc(head, relation).text : "_";
}

export function keepArcs(node: Row, keeps: (arc: EnhancedArc) => boolean): Edit {
  return setCells(node, { deps: sortedArcs(enhancedArcsOf(node.deps).filter(keeps)) });
}

function addArc(node: Row, arc: EnhancedArc): Edit {
  return setCells(node, { deps: sortedArcs([...enhancedArcsOf(node.deps), arc]) });
}

function unreached(sentence: Sentence): Row[] {
  const nodes = nodesOf(sentence);
  const below = new Map<string, string[]>();
  for (const { id, deps } of nodes) {
    for (const { head } of enhancedArcsOf(deps)) below.set(head, [...(below.get(head) ?? []), id]);
  }
  const reached = new Set(["0"]);
  for (const id of reached) for (const next of below.get(id) ?? []) reached.add(next);
  return nodes.filter(({ id }) => !reached.has(id));
}

/** One arc that brings a lost node back: an empty node's from the root word, or a word's basic arc. */
function lifeline(sentence: Sentence): Edit {
  const lost = unreached(sentence);
  const found = sentence.words.filter((word) => !lost.includes(word));
  const root = found.find(({ head }) => head === "0");
  const empty = lost.find(({ kind }) => kind === "empty");
  const word = lost.find(({ head }) => head === "0" || found.some(({ id }) => id === head));
  if (root && empty && (empty.deps === "_" || !word)) {
    return addArc(empty, enhancedArc(root.id, "dep"));
  }
  return word ? addArc(word, enhancedArc(word.head, word.deprel)) : [];
}

/** Adds an arc only where an edit has cut nodes off from the root. */
export function reconnect(sentence: Sentence): Sentence {
  const enhanced = hasGraph(sentence) || sentence.lines.some(({ kind }) => kind === "empty");
  const revised = enhanced ? revise(sentence, lifeline(sentence)) : sentence;
  return revised === sentence ? sentence : reconnect(revised);
}

/** Replaces the arc written as `old` by another. Either may be left out. */
export function changeArc(
  sentence: Sentence,
  node: Row,
  old?: string,
  arc?: EnhancedArc,
): Sentence {
  if (arc?.head === node.id) throw new Refusal(`${named(node)} cannot depend on itself.`);
  const others = enhancedArcsOf(node.deps).filter(({ text }) => text !== old);
  const revised = revise(sentence, setCells(node, { deps: sortedArcs(others.concat(arc ?? [])) }));
  if (unreached(revised).length > unreached(sentence).length) {
    throw new Refusal(
      `No enhanced arcs would lead from the root to ${named(node)}. Give it another arc first.`,
    );
  }
  return revised;
}
