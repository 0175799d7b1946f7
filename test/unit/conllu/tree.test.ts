import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSentences } from "../../../server/src/conllu/read";
import { NO_HEAD, Tree } from "../../../server/src/conllu/tree";
import { sentence } from "../lint/support";

const RUNS = { seed: 1, numRuns: 1000 };

function treeOf(heads: number[]): Tree {
  return new Tree(readSentences(sentence(heads.map((head) => `w/${head}/dep`).join(" ")))[0]);
}

/** The word and all above it, by climbing. */
function ancestors(heads: number[], word: number): number[] {
  const above: number[] = [];
  for (let at = word; at !== undefined && !above.includes(at); at = heads[at - 1]) above.push(at);
  return above;
}

const anyHeads = fc.array(fc.nat(8), { minLength: 1, maxLength: 8 });

/** Each word hangs from one that comes before it in a shuffled order. */
const soundHeads = fc
  .array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 12 })
  .map((dice) => {
    const order = [...dice.keys()].sort((a, b) => dice[a][0] - dice[b][0]);
    return dice.map(([, choice], word) =>
      order[0] === word ? 0 : order[choice % order.indexOf(word)] + 1,
    );
  });

test("the cycles are the words that are their own ancestors", async () => {
  await fc.assert(
    fc.property(anyHeads, (heads) => {
      const words = heads.map((_, at) => at + 1);
      const tree = treeOf(heads);
      const cyclic = words.filter((word) => ancestors(heads, heads[word - 1]).includes(word));
      expect(tree.cycles.flat().sort()).toEqual(cyclic);
      const oneRoot = heads.filter((head) => head === 0).length === 1;
      expect(tree.sound).toBe(oneRoot && words.every((word) => ancestors(heads, word).includes(0)));
      expect(tree.heads.slice(1)).toEqual(
        heads.map((head) => (head > heads.length ? NO_HEAD : head)),
      );
    }),
    RUNS,
  );
});

test("an arc is non-projective when its head does not dominate a word under it", async () => {
  await fc.assert(
    fc.property(soundHeads, (heads) => {
      const words = heads.map((_, at) => at + 1);
      const passesOver = (word: number, other: number): boolean =>
        (other - word) * (other - heads[word - 1]) < 0;
      const expected = words.filter((word) =>
        words.some(
          (other) => passesOver(word, other) && !ancestors(heads, other).includes(heads[word - 1]),
        ),
      );
      expect(treeOf(heads).crossings.map(({ dependent }) => dependent)).toEqual(expected);
    }),
    RUNS,
  );
});

test("the arc that is named does cross, even in a broken tree", async () => {
  await fc.assert(
    fc.property(fc.oneof(anyHeads, soundHeads), (heads) => {
      for (const { dependent, crossed } of treeOf(heads).crossings) {
        const side = (at: number): number =>
          Math.sign((at - dependent) * (at - heads[dependent - 1]));
        expect(side(crossed) * side(heads[crossed - 1])).toBe(-1);
      }
    }),
    RUNS,
  );
});
