import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Bench, expectEditsToKeepValid, expectMergesToUndoSplits } from "../unit/edit/operations";
import { expectOtherArcsToStay, expectSentencesToRejoin } from "../unit/edit/operations";
import { dataPath } from "./data";

const RUNS = Number(process.env.ALBERO_RUNS ?? 150);
const FILES = [
  "isdt-2.6/it_isdt-ud-dev",
  "isdt-2.17/it_isdt-ud-test",
  ...[
    "markit-ud-dev",
    "parlamint-ud-train",
    "postwita-ud-dev",
    "twittiro-ud-dev",
    "vit-ud-dev",
  ].map((name) => `italian-other/it_${name}`),
  ...["en_ewt", "he_htb", "vi_vtb"].map((name) => `other-languages/${name}-ud-dev`),
];

describe.each(FILES)("%s", (name) => {
  const blocks = readFileSync(dataPath("treebanks", `${name}.conllu`), "utf8").split(/(?<=\n\n)/);
  const triples = blocks.slice(2).map((_, at) => blocks.slice(at, at + 3));
  // Empty nodes are rare, so their sentences make up a good share of the sample.
  const sample = triples
    .filter(([, middle], at) => at % 8 === 0 || /^\d+\.\d/m.test(middle))
    .filter((triple) => new Bench(triple.join("")).errors().length === 0);
  const sentences = sample.map(([, middle]) => middle);

  test("any edits leave a sentence valid, also for the official validator, and the others as they were", async () => {
    let count = 0;
    const input = (await expectEditsToKeepValid(sample, RUNS))
      .join("")
      // Sentences that were far apart are neighbours here, and one may come twice.
      .replace(/^# sent_id.*/gm, () => `# sent_id = s${++count}`)
      .replace(/^# new(doc|par).*\n/gm, "");
    const args = ["--lang", "ud", "--level", "2", "--no-warnings"];
    const { stderr } = spawnSync("udvalidate", args, { input, encoding: "utf8" });
    expect(stderr).toContain("*** PASSED ***");
  });

  test("a merge undoes a split", () => expectMergesToUndoSplits(sentences, RUNS));
  test("a split sentence can be rejoined", () => expectSentencesToRejoin(sentences, RUNS));
  test.runIf(/isdt|ewt/.test(name))("untouched enhanced arcs stay", () =>
    expectOtherArcsToStay(sentences, 2 * RUNS),
  );
});
