/** Edits of the enhanced graph, which must reach every word and empty node from the root. */
import { enhancedArcsOf, type EnhancedArc } from "../conllu/attributes";
import { nodesOf, type Row, type Sentence } from "../conllu/sentence";
import { copyBasicArcs, enhancedArc, sortedArcs } from "./arcs";
import { setCells } from "./cells";
import { revise, type Edit } from "./edit";
import { named, Refusal } from "./refusal";

export function hasGraph(sentence: Sentence): boolean {
  return nodesOf(sentence).some(({ deps }) => deps !== "_");
}

/** A sentence with no enhanced graph gets its basic tree as one. */
export function withGraph(sentence: Sentence): Sentence {
  return hasGraph(sentence) ? sentence : revise(sentence, copyBasicArcs(sentence));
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

/** The nodes below each id, by the arcs that `arcsOf` reads. */
function byHead(
  nodes: readonly Row[],
  arcsOf: (node: Row) => readonly { readonly head: string }[],
): Map<string, Row[]> {
  const below = new Map<string, Row[]>();
  for (const node of nodes) {
    for (const { head } of arcsOf(node)) if (!below.get(head)?.push(node)) below.set(head, [node]);
  }
  return below;
}

/** The ids that enhanced arcs lead to from the root, and a way to add those below another id. */
function reachOf(sentence: Sentence): { reached: Set<string>; spread: (from: string) => void } {
  const below = byHead(nodesOf(sentence), ({ deps }) => enhancedArcsOf(deps));
  const reached = new Set<string>();
  function spread(from: string): void {
    const pending = [from];
    for (const id of pending) {
      if (reached.has(id)) continue;
      reached.add(id);
      for (const node of below.get(id) ?? []) pending.push(node.id);
    }
  }
  spread("0");
  return { reached, spread };
}

/**
 * Adds an arc only where an edit has cut nodes off from the root: a word's basic arc, or an empty
 * node's from the root word.
 */
export function reconnect(sentence: Sentence): Sentence {
  const empties = nodesOf(sentence).filter(({ kind }) => kind === "empty");
  if (empties.length === 0 && !hasGraph(sentence)) return sentence;
  const { reached, spread } = reachOf(sentence);
  const edits: Edit[] = [];
  function rescue(node: Row, head = node.head, relation = node.deprel): void {
    if (reached.has(node.id)) return;
    edits.push(addArc(node, enhancedArc(head, relation)));
    spread(node.id);
  }
  const below = byHead(sentence.words, (word) => [word]);
  const root = below.get("0")?.[0];
  if (root) {
    rescue(root);
    // One with no arc at all goes first, and brings back the words that it holds.
    for (const empty of empties) if (empty.deps === "_") rescue(empty, root.id, "dep");
  }
  // The loop also meets the ids that it adds.
  for (const id of reached) for (const word of below.get(id) ?? []) rescue(word);
  if (root) for (const empty of empties) rescue(empty, root.id, "dep");
  return revise(sentence, edits.flat());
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
  if (reachOf(revised).reached.size < reachOf(sentence).reached.size) {
    throw new Refusal(
      `No enhanced arcs would lead from the root to ${named(node)}. Give it another arc first.`,
    );
  }
  return revised;
}
