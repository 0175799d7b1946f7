import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { albero, folderWith } from "./run-albero";

/** Words as `form/upos/head/relation`, and a multiword token as `1-2:form`. */
function conllu(...sentences: string[]) {
  return sentences
    .map((sentence) => {
      let id = 0;
      const rows = sentence.split(" ").map((word) => {
        if (/^\d+-/.test(word)) return `${word.replace(":", "\t")}${"\t_".repeat(8)}`;
        const [form, upos, head, relation] = word.split("/");
        return [++id, form, "_", upos, "_", "_", head, relation, "_", "_"].join("\t");
      });
      return `${rows.join("\n")}\n\n`;
    })
    .join("");
}

function evaluate(gold: string, system: string, ...args: string[]) {
  const cwd = folderWith({ "gold.conllu": gold, "system.conllu": system });
  return albero(["eval", "gold.conllu", "system.conllu", ...args], { cwd });
}

function scores(gold: string, system: string, ...args: string[]) {
  return JSON.parse(evaluate(gold, system, "--format", "json", ...args).stdout);
}

const GOLD = conllu(
  "Va/VERB/0/root 2-3:al a/ADP/4/case il/DET/4/det mare/NOUN/1/obl ./PUNCT/1/punct",
);

test("different tokens are aligned before they are scored", () => {
  const system = conllu("Va/VERB/0/root al/ADP/3/case mare/NOUN/1/obl:agent", "./PUNCT/0/root");
  expect(scores(GOLD, system)).toMatchObject({
    Tokens: { f1: 100 },
    Sentences: { f1: 0 },
    Words: { precision: 75, recall: 60, f1: 66.67 },
    LAS: { precision: 50, recall: 40, f1: 44.44 },
  });
});

test("a broken tree is scored arc by arc, and LA asks only for the relation", () => {
  const system = conllu(
    "Va/VERB/4/root 2-3:al a/ADP/9/case il/DET/_/det mare/NOUN/1/obj ./PUNCT/1/punct",
  );
  expect(scores(GOLD, system)).toMatchObject({ UAS: { f1: 40 }, LAS: { f1: 20 }, LA: { f1: 80 } });
});

test("--ignore-punct goes by the gold tags", () => {
  const system = conllu(
    "Va/VERB/0/root 2-3:al a/PUNCT/1/case il/DET/4/det mare/NOUN/1/obl ./X/4/punct",
  );
  expect(scores(GOLD, system, "--ignore-punct").LAS).toMatchObject({ precision: 75, recall: 75 });
});

test("a file saved with CRLF and a byte order mark scores as the clean one", () => {
  const [clean, crlf, bom] = ["clean", "crlf", "bom"].map((name) =>
    readFileSync(`test/fixtures/conllu/${name}.conllu`, "utf8"),
  );
  expect(evaluate(bom, crlf).stdout).toBe(evaluate(clean, clean).stdout);
  expect(evaluate(bom, crlf).stdout).toMatch(/^LAS +\| +100\.00 \| +100\.00 \| +100\.00/m);
});

test.each([
  [
    conllu("Va/VERB/0/root via/ADV/1/advmod"),
    /gold\.conllu:3 has "al" where system\.conllu:2 has "via"/,
  ],
  [`1\t${"\t_".repeat(8)}\n`, /system\.conllu:1: FORM is empty/],
  [conllu("Va/VERB/0/root", "al/ADP/0/root").replace("\n\n", "\n"), /system\.conllu:2: the ids/],
  ["Va al mare.\n", /system\.conllu is not CoNLL-U/],
])("what cannot be compared is refused with its place", (system, message) => {
  expect(evaluate(GOLD, system)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("nothing to score against is a failure, and not a score of 0", () => {
  expect(evaluate("", "")).toMatchObject({ status: 2, stdout: "" });
  expect(albero(["eval", "-"], { input: GOLD }).stderr).toContain("only one of the two");
});

test("--by breaks LAS down, and lists the confusions", () => {
  const system = conllu(
    "Va/VERB/0/root 2-3:al a/ADP/3/case il/DET/4/det mare/NOUN/1/obj ./PUNCT/1/punct",
  );
  expect(scores(GOLD, system, "--by", "distance", "--ignore-punct")).toMatchObject({
    LAS: { f1: 50 },
    groups: [
      { group: "root", f1: 100 },
      { group: "1", gold: 1, system: 2, precision: 50, recall: 100 },
      { group: "2", gold: 1, system: 0 },
      { group: "3", gold: 1, system: 1, correct: 0 },
    ],
    confusions: [{ gold: "obl", system: "obj", count: 1 }],
  });
  expect(scores(GOLD, system, "--by", "length").groups).toMatchObject([{ group: "1-5", f1: 60 }]);
  const { stdout } = evaluate(GOLD, system, "--by", "relation");
  expect(stdout).toMatch(/^det +1 +1 +100\.00 +100\.00 +100\.00$/m);
  expect(stdout).toMatch(/^obl +obj +1$/m);
});
