import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { firstChoice } from "../../server/src/dataset/temperatures";
import { SHIPPED } from "../../server/src/inference/folder";
import { createParser } from "../../server/src/inference/parser";
import { JUDGED } from "../../server/src/parse/model";
import { dataPath } from "./data";

// The temperatures were fitted on dev, so this file checks them.
test.for(SHIPPED)(
  "of %s's choices near 0.9, about nine in ten are right",
  async (model, { annotate }) => {
    const sentences = readSentences(
      readFileSync(dataPath("treebanks/isdt-2.6/it_isdt-ud-test.conllu"), "utf8"),
    );
    const parser = createParser({ model, device: "cpu", processes: 2 });
    onTestFinished(() => parser.close());
    const opinions = await parser.opinions(
      sentences.map(({ words }) => words.map(({ form }) => form)),
    );
    const verdicts = sentences.flatMap(({ words }, sentence) =>
      words.flatMap((word, at) =>
        JUDGED.flatMap((field) => {
          const choice = firstChoice(opinions[sentence][at], field, word);
          return choice && Math.abs(choice.probability - 0.9) < 0.05
            ? [choice.value === word[field]]
            : [];
        }),
      ),
    );
    const share = verdicts.filter(Boolean).length / verdicts.length;
    await annotate(`${(100 * share).toFixed(1)}% of ${verdicts.length} are right`);
    expect(verdicts.length).toBeGreaterThan(300);
    expect(Math.abs(share - 0.9)).toBeLessThan(0.05);
  },
);
