import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHIPPED } from "../../server/src/inference/folder";
import { albero, folderWith } from "../cli/run-albero";
import cases from "../fixtures/text.json";
import { anyText } from "../unit/any-text";
import { dataPath } from "./data";

/** A treebank's `# text` lines joined by spaces. */
function rawText(file: string) {
  return readFileSync(file, "utf8")
    .match(/(?<=^# text = ).*/gm)!
    .join(" ");
}

/** Parses into a file, and returns its path. */
function parsed(input: string, ...args: string[]) {
  const output = join(folderWith(), "parsed.conllu");
  expect(
    albero(["parse", "--device", "cpu", "--output", output, ...args], { input }),
  ).toMatchObject({
    status: 0,
    stderr: "",
  });
  return output;
}

/** The scores of `udeval`, once `albero eval` is seen to give the same. */
function agreedScores(gold: string, system: string) {
  const ours = JSON.parse(albero(["eval", gold, system, "--format", "json"]).stdout);
  const rows = execFileSync("udeval", ["-v", gold, system], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()))
    .filter(([metric, precision]) => /^\d/.test(precision) && !/^EU?LAS$/.test(metric));
  const theirs = Object.fromEntries(
    rows.map(([metric, precision, recall, f1]) => [
      metric,
      { precision: +precision, recall: +recall, f1: +f1 },
    ]),
  );
  expect(rows).toHaveLength(13);
  expect(ours).toMatchObject(theirs);
  return theirs;
}

test.each([
  ["accurate", { LAS: 93.5, UPOS: 98.3, UFeats: 97.8, Lemmas: 97.8 }],
  ["fast", { LAS: 91.7, UPOS: 97.8, UFeats: 97.3, Lemmas: 97.3 }],
])("from raw text, %s reaches its targets on ISDT 2.6 test", (model, targets) => {
  const gold = dataPath("treebanks/isdt-2.6/it_isdt-ud-test.conllu");
  const scores = agreedScores(gold, parsed(rawText(gold), "--model", model));
  for (const [metric, target] of Object.entries({ ...targets, Words: 99.7, Sentences: 98.5 })) {
    expect(scores[metric].f1, metric).toBeGreaterThanOrEqual(target);
  }
});

test.each(["italian-other/it_twittiro", "other-languages/he_htb", "other-languages/vi_vtb"])(
  "eval equals udeval where tokens differ widely, in either direction: %s",
  (name) => {
    const sentences = readFileSync(dataPath(`treebanks/${name}-ud-dev.conllu`), "utf8").split(
      "\n\n",
    );
    const gold = join(folderWith({ gold: `${sentences.slice(0, 80).join("\n\n")}\n\n` }), "gold");
    const system = parsed(rawText(gold), "--model", "fast");
    expect(agreedScores(gold, system).Words.f1).toBeLessThan(99.9);
    agreedScores(system, gold);
  },
);

describe.each(SHIPPED)("%s", (model) => {
  test.each(["text", "paragraphs", "lines"])(
    "any text, read as %s, passes level 2",
    async (input) => {
      const texts = [
        ...cases.map(({ text }) => text),
        ...(await fc.sample(anyText, { seed: 6, numRuns: 300 })),
      ];
      const output = parsed(texts.join("\n\n"), "--model", model, "--input", input, "--offsets");
      const { stdout, stderr } = spawnSync("udvalidate", ["--lang", "it", "--level", "2", output], {
        encoding: "utf8",
      });
      expect((stdout + stderr).trim()).toBe("*** PASSED ***");
    },
  );

  test("at most one sentence in 100 has an error or a warning at levels 3 to 5", () => {
    const texts = [
      readFileSync(dataPath("novels/collodi-pinocchio.txt"), "utf8"),
      ...["vit", "postwita"].map((name) =>
        rawText(dataPath(`treebanks/italian-other/it_${name}-ud-dev.conllu`)),
      ),
    ];
    const output = parsed(
      texts.map((text) => text.slice(0, 40_000)).join("\n\n"),
      "--model",
      model,
    );
    const { stdout, stderr } = spawnSync("udvalidate", ["--lang", "it", "--max-err", "0", output], {
      encoding: "utf8",
    });
    expect(stdout + stderr).toMatch(/\*\*\* (PASSED|FAILED) \*\*\*/);
    const faulty = new Set((stdout + stderr).match(/(?<=^\[Line \d+ Sent )[^\]]+/gm)).size;
    const sentences = readFileSync(output, "utf8").match(/^# sent_id/gm)!.length;
    console.log(`${faulty} of ${sentences} sentences break a guideline.`);
    expect(faulty).toBeLessThanOrEqual(sentences / 100);
  });
});
