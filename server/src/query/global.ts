/** What `global { ... }` asks of a whole sentence. */
import { commentValue } from "../conllu/sentence";
import type { Condition } from "./conditions";
import { asSeen, NO_EDGE, type Graph } from "./graph";
import { QueryError } from "./scanner";

/** Takes away the nodes that no edge enters, for as long as there are any. */
function isCyclic({ nodes, firstIn, firstOut, nextOut, targets }: Graph): boolean {
  const entering = nodes.map((_, node) => firstIn[node + 1] - firstIn[node]);
  const taken = [...entering.keys()].filter((node) => entering[node] === 0);
  for (const node of taken) {
    for (let edge = firstOut[node]; edge !== NO_EDGE; edge = nextOut[edge]) {
      if (--entering[targets[edge]] === 0) taken.push(targets[edge]);
    }
  }
  return taken.length < nodes.length;
}

function isForest(graph: Graph): boolean {
  return new Set(graph.targets).size === graph.targets.length && !isCyclic(graph);
}

/** Edges that do not cross nest like brackets. */
function isProjective({ sources, targets }: Graph): boolean {
  const spans = sources
    .map((source, edge) => ({
      left: Math.min(source, targets[edge]),
      right: Math.max(source, targets[edge]),
    }))
    .sort((a, b) => a.left - b.left || b.right - a.right);
  const open = [Infinity];
  for (const { left, right } of spans) {
    while (open.at(-1)! <= left) open.pop();
    if (open.at(-1)! < right) return false;
    open.push(right);
  }
  return true;
}

const SHAPES = new Map<string, (graph: Graph) => boolean>([
  ["cyclic", isCyclic],
  ["forest", isForest],
  ["tree", (graph) => graph.targets.length === graph.nodes.length - 1 && isForest(graph)],
  ["projective", isProjective],
]);

export function globalTest({ feature, holds }: Condition): (graph: Graph) => boolean {
  const [, negated, name] = /^is_(not_)?(.*)/.exec(feature.text) ?? [];
  if (name === undefined) {
    return ({ sentence }) => {
      const value = commentValue(sentence, feature.text);
      return holds(value && asSeen(value));
    };
  }
  const shape = SHAPES.get(name);
  if (shape && holds("") && !holds(undefined)) return (graph) => shape(graph) === !negated;
  throw new QueryError(
    "Write is_tree, is_forest, is_cyclic or is_projective alone, or is_not_ for the opposite.",
    feature.offset,
  );
}
