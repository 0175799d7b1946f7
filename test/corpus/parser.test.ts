import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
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
  expect(albero(["parse", "--output", output, ...args], { input })).toMatchObject({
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

test("from raw text, ISDT 2.6 test gets LAS 91 and words F1 99.5", () => {
  const gold = dataPath("treebanks/isdt-2.6/it_isdt-ud-test.conllu");
  const scores = agreedScores(gold, parsed(rawText(gold)));
  expect(scores.LAS.f1).toBeGreaterThanOrEqual(91);
  expect(scores.Words.f1).toBeGreaterThanOrEqual(99.5);
});

test.each(["italian-other/it_twittiro", "other-languages/he_htb", "other-languages/vi_vtb"])(
  "eval equals udeval where tokens differ widely, in either direction: %s",
  (name) => {
    const sentences = readFileSync(dataPath(`treebanks/${name}-ud-dev.conllu`), "utf8").split(
      "\n\n",
    );
    const gold = join(folderWith({ gold: `${sentences.slice(0, 80).join("\n\n")}\n\n` }), "gold");
    const system = parsed(rawText(gold));
    expect(agreedScores(gold, system).Words.f1).toBeLessThan(99.9);
    agreedScores(system, gold);
  },
);

test.each(["text", "paragraphs", "lines"])("any text, read as %s, passes level 2", (input) => {
  const texts = [
    ...cases.map(({ text }) => text),
    ...fc.sample(anyText, { seed: 6, numRuns: 300 }),
  ];
  const output = parsed(texts.join("\n\n"), "--input", input, "--offsets");
  const { stdout, stderr } = spawnSync("udvalidate", ["--lang", "it", "--level", "2", output], {
    encoding: "utf8",
  });
  expect((stdout + stderr).trim()).toBe("*** PASSED ***");
});

test("at most one sentence in 100 has an error or a warning at levels 3 to 5", () => {
  const texts = [
    readFileSync(dataPath("novels/collodi-pinocchio.txt"), "utf8"),
    ...["vit", "postwita"].map((name) =>
      rawText(dataPath(`treebanks/italian-other/it_${name}-ud-dev.conllu`)),
    ),
  ];
  const output = parsed(texts.map((text) => text.slice(0, 40_000)).join("\n\n"));
  const { stdout, stderr } = spawnSync("udvalidate", ["--lang", "it", "--max-err", "0", output], {
    encoding: "utf8",
  });
  expect(stdout + stderr).toMatch(/\*\*\* (PASSED|FAILED) \*\*\*/);
  const faulty = new Set((stdout + stderr).match(/(?<=^\[Line \d+ Sent )[^\]]+/gm)).size;
  const sentences = readFileSync(output, "utf8").match(/^# sent_id/gm)!.length;
  console.log(`${faulty} of ${sentences} sentences break a guideline.`);
  expect(faulty).toBeLessThanOrEqual(sentences / 100);
});
