import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arcScores, type ArcScores } from "../../server/src/decode/arcs";
import { DECODERS } from "../../server/src/decode/decoders";

function isTree(heads: number[]) {
  const reachesRoot = (word: number, steps = 0): boolean =>
    word === 0 || (steps < heads.length && reachesRoot(heads[word - 1], steps + 1));
  return (
    heads.filter((head) => head === 0).length === 1 && heads.every((_, i) => reachesRoot(i + 1))
  );
}

function isProjective(heads: number[]) {
  const arcs = heads.map((head, i) => [Math.min(head, i + 1), Math.max(head, i + 1)]);
  return !arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
}

function everyTree(words: number) {
  let all: number[][] = [[]];
  for (let word = 0; word < words; word++) {
    all = all.flatMap((heads) => Array.from({ length: words + 1 }, (_, head) => [...heads, head]));
  }
  return all.filter(isTree);
}

const TREES = [0, 1, 2, 3, 4, 5, 6].map(everyTree);

function total({ words, scores }: ArcScores, heads: number[]) {
  return heads.reduce((sum, head, i) => sum + scores[(i + 1) * (words + 1) + head], 0);
}

// Few distinct values make ties, and whole numbers make sums exact.
const anyScores = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(2, 1000))
  .chain(([words, spread]) => {
    const size = (words + 1) ** 2;
    return fc
      .array(fc.integer({ min: -spread, max: spread }), { minLength: size, maxLength: size })
      .map((scores) => ({ words, scores: Float32Array.from(scores) }));
  });

test("the enumeration finds Cayley's number of trees", () => {
  expect(TREES.slice(1).map((trees) => trees.length)).toEqual([1, 2, 9, 64, 625, 7776]);
});

describe.each([
  ["mst", TREES],
  ["eisner", TREES.map((trees) => trees.filter(isProjective))],
] as const)("%s", (name, allowed) => {
  test("finds a tree as good as the best of all that it may choose", async () => {
    await fc.assert(
      fc.property(anyScores, (arcs) => {
        const heads = DECODERS[name](arcs);
        const trees = allowed[arcs.words];
        expect(trees.map(String)).toContain(String(heads));
        expect(total(arcs, heads)).toBe(Math.max(...trees.map((tree) => total(arcs, tree))));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test("greedy always gives a tree, and keeps the best heads when they make one", async () => {
  await fc.assert(
    fc.property(anyScores, (arcs) => {
      const [heads, best] = [DECODERS.greedy(arcs), DECODERS.none(arcs)];
      expect(isTree(heads)).toBe(true);
      if (isTree(best)) expect(total(arcs, heads)).toBe(total(arcs, best));
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("none leaves a cycle as it is", () => {
  expect(DECODERS.none({ words: 2, scores: Float32Array.of(0, 0, 0, 0, 0, 1, 0, 1, 0) })).toEqual([
    2, 1,
  ]);
});

test("mst untangles a thousand cycles, each inside the next", () => {
  const arcs = arcScores(1000, -5);
  for (let word = 2; word <= 1000; word++) {
    arcs.scores[word * 1001 + word - 1] = 0;
    arcs.scores[(word - 1) * 1001 + word] = -1;
  }
  expect(DECODERS.mst(arcs)).toEqual(Array.from({ length: 1000 }, (_, i) => i));
});

test("Eisner refuses a sentence that would take it minutes", () => {
  expect(() => DECODERS.eisner(arcScores(2001))).toThrow("Choose the decoder mst");
});
