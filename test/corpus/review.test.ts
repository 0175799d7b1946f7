import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { Tree } from "../../server/src/conllu/tree";
import { revise } from "../../server/src/edit/edit";
import { createParser } from "../../server/src/inference/parser";
import { lintSentence, settingsFor } from "../../server/src/lint/lint";
import type { Opinion } from "../../server/src/parse/parser";
import { gistOf } from "../../server/src/review/gist";
import { formsToReview, likeliestFirst, review } from "../../server/src/review/review";
import { dataPath } from "./data";
import { plant } from "./planting";

const ITALIAN = settingsFor("it");
const dev = readSentences(
  readFileSync(dataPath("treebanks/isdt-2.6/it_isdt-ud-dev.conllu"), "utf8"),
);
let opinions: Opinion[][];

beforeAll(async () => {
  const parser = createParser({ model: "accurate", device: "cpu", processes: 1 });
  opinions = await parser.opinions(dev.map((sentence) => formsToReview(sentence)!));
  parser.close();
});

test.for([1, 2, 3, 4, 5])("planted mistakes come first: seed %i", async (seed, { annotate }) => {
  const { sentences, planted } = await plant(dev, 0.02, seed, ITALIAN);
  expect(planted.size).toBe(238);
  const first = sentences
    .flatMap((sentence, at) =>
      review(sentence, opinions[at], ITALIAN).map((one) => ({ ...one, at })),
    )
    .filter(({ field }) => field === "head" || field === "deprel")
    .sort(likeliestFirst)
    .slice(0, planted.size);
  const share = first.filter(({ at, line }) => planted.has(`${at}:${line}`)).length / planted.size;
  await annotate(`${(100 * share).toFixed(1)}% of the first ${planted.size} findings are planted`);
  expect(share).toBeGreaterThanOrEqual(0.7);
});

test("every fix, however doubtful, keeps the tree, settles its finding and adds no diagnostic", async () => {
  const { sentences } = await plant(dev, 0.05, 6, ITALIAN);
  let fixes = 0;
  for (const [at, sentence] of sentences.entries()) {
    const had = lintSentence(sentence, ITALIAN).map(({ code }) => code);
    for (const { fix, line, field, suggested } of review(sentence, opinions[at], ITALIAN, 0)) {
      const fixed = revise(sentence, fix.edit);
      expect(new Tree(fixed).sound).toBe(true);
      expect(fixed.lines[line]).toMatchObject({ [field]: suggested });
      expect(lintSentence(fixed, ITALIAN).filter(({ code }) => !had.includes(code))).toEqual([]);
      fixes++;
    }
  }
  expect(fixes).toBeGreaterThan(600);
});

test("the gist of the opinions, which is all that the editor keeps, gives the same findings", async () => {
  for (const [at, sentence] of (await plant(dev, 0.05, 7, ITALIAN)).sentences.entries()) {
    const gist = opinions[at].map(gistOf);
    expect(review(sentence, gist, ITALIAN)).toEqual(review(sentence, opinions[at], ITALIAN));
  }
});
