import { bestHeads, type ArcScores, type Decoder } from "./arcs";
import { free } from "./free";

/** The words, then each contracted cycle as a further node. */
interface Contractions {
  /** The arc that each node chose, as an index into the scores. */
  readonly entering: number[];
  /** The cycle that each node became part of. */
  readonly cycleOf: number[];
}

/**
 * Follows best heads from the first word, and contracts each cycle that it meets. The root is taken
 * only when one node is left, so the best tree has just one arc from it.
 */
function contract(arcs: ArcScores): Contractions {
  const [scores, size] = [arcs.scores.slice(), arcs.words + 1];
  const original = new Int32Array(scores.length);
  for (let arc = 0; arc < original.length; arc++) original[arc] = arc;
  const nodeAt = Array.from({ length: size }, (_, slot) => slot);
  const entering = nodeAt.map(() => 0);
  const cycleOf: number[] = [];
  const chosenScore = new Float32Array(size);
  const state = nodeAt.map((): "new" | "path" | "merged" => "new");

  function takeIfBetter(target: number, source: number): void {
    if (scores[source] <= scores[target]) return;
    scores[target] = scores[source];
    original[target] = original[source];
  }

  function merge(cycle: readonly number[]): void {
    const kept = cycle[0];
    for (const slot of cycle) {
      cycleOf[nodeAt[slot]] = entering.length;
      if (slot !== kept) state[slot] = "merged";
      for (let other = 0; other < size; other++) {
        // An arc into the cycle is worth what it gains over the arc that it replaces.
        scores[slot * size + other] -= chosenScore[slot];
        takeIfBetter(kept * size + other, slot * size + other);
        takeIfBetter(other * size + kept, other * size + slot);
      }
    }
    nodeAt[kept] = entering.push(0) - 1;
  }

  for (const path = [1]; ;) {
    const slot = path[path.length - 1];
    const row = slot * size;
    state[slot] = "path";
    let head = 0;
    for (let other = 1; other < size; other++) {
      const isBetter = head === 0 || scores[row + other] > scores[row + head];
      if (isBetter && other !== slot && state[other] !== "merged") head = other;
    }
    chosenScore[slot] = scores[row + head];
    entering[nodeAt[slot]] = original[row + head];
    if (head === 0) break;
    if (state[head] === "path") merge(path.splice(path.lastIndexOf(head)));
    path.push(head);
  }
  free(scores, original);
  return { entering, cycleOf };
}

function isTree(heads: readonly number[]): boolean {
  if (heads.indexOf(0) !== heads.lastIndexOf(0)) return false;
  // The word from which each was first reached: meeting one's own trail is a cycle.
  const reachedFrom = heads.map(() => 0);
  for (let start = 1; start <= heads.length; start++) {
    let word = start;
    for (; word > 0 && reachedFrom[word - 1] === 0; word = heads[word - 1]) {
      reachedFrom[word - 1] = start;
    }
    if (word > 0 && reachedFrom[word - 1] === start) return false;
  }
  return true;
}

/** The best tree with exactly one root, in quadratic time and without recursion. */
export const chuLiuEdmonds: Decoder = (arcs) => {
  const heads = bestHeads(arcs);
  if (isTree(heads)) return heads;
  const size = arcs.words + 1;
  const { entering, cycleOf } = contract(arcs);
  const replaced = new Set<number>();
  for (let node = entering.length - 1; node > 0; node--) {
    if (replaced.has(node)) continue;
    const word = Math.floor(entering[node] / size);
    heads[word - 1] = entering[node] % size;
    for (let inner = word; inner !== node; inner = cycleOf[inner]) replaced.add(inner);
  }
  return heads;
};
