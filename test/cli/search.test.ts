import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Statistics } from "../../server/src/query/statistics";
import { conlluFrom } from "../unit/annotated";
import { albero, folderWith } from "./run-albero";

const CAT = conlluFrom(
  "Il/DET/2/det gatto/NOUN/3/nsubj dorme/VERB/0/root",
  "sent_id = a",
  "text = Il gatto dorme",
);
const RAIN = conlluFrom("Piove/VERB/0/root", "sent_id = b", "text = Piove");
const HE = conlluFrom("Arriva/VERB/0/root lui\x1b/PRON/1/nsubj", "sent_id = c");
const SUBJECT = "pattern { V -[nsubj]-> S }";

function search(args: string[], input = RAIN + CAT + HE) {
  return albero(["search", ...args], { input });
}

test("matches come as a concordance, a count, counts by a key, JSON or CoNLL-U", () => {
  expect(search([SUBJECT]).stdout.replace(/ +/g, " ")).toBe(
    "standard input:8: Il [S gatto] [V dorme]\nstandard input:12: [V Arriva] [S lui\\u001b]\n",
  );
  expect(search([SUBJECT, "--count"]).stdout).toBe("2\n");
  expect(search([SUBJECT, "--by", "S.upos"]).stdout).toBe("1  NOUN\n1  PRON\n");
  expect(JSON.parse(search([SUBJECT, "--format", "json"]).stdout)[0]).toEqual({
    file: "standard input",
    line: 8,
    sentId: "a",
    text: "Il gatto dorme",
    nodes: { V: { id: "3", form: "dorme", line: 9 }, S: { id: "2", form: "gatto", line: 8 } },
  });
  expect(search([SUBJECT, "--format", "conllu"]).stdout).toBe(CAT + HE);
  expect(search([SUBJECT, "--format", "json"], RAIN)).toMatchObject({ status: 0, stdout: "[]\n" });
});

test("the sentences of several files make one file, however each was saved", () => {
  const saved = `\ufeff${CAT.trimEnd().replaceAll("\n", "\r\n")}`;
  const cwd = folderWith({ "a.conllu": saved, "b.conllu": saved });
  const { stdout } = albero(["search", SUBJECT, ".", "--format", "conllu"], { cwd });
  expect(stdout).toBe(CAT + CAT);
});

test("CoNLL-U Plus keeps its columns", () => {
  const plus = readFileSync("test/fixtures/conllu/conllu-plus.conllup", "utf8");
  expect(search(["pattern { X [] }", "--format", "conllu"], plus).stdout).toBe(plus);
});

test.each([
  [["pattern {\n  X [upos VERB] }"], CAT, /^albero: the request, line 2, column 11: Expected/],
  [[SUBJECT, "--by", "O.upos"], CAT, /^albero: --by, column 1: O is not declared/],
  [[SUBJECT, "--count"], `${CAT}Il gatto.\n`, /input:7: this is not a line of CoNLL-U/],
  [[SUBJECT, "--count"], CAT.slice(0, -1) + RAIN, /input:8: the word ids are out of order/],
  [[SUBJECT, "--count"], CAT.replace("\n2\t", "\n1\t"), /input:4: the word ids are out of order/],
])("%j gets one line and no count", (args, input, message) => {
  const { status, stdout, stderr } = search(args, input);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toMatch(message);
});

test("stats counts each file, and finds the sentences that two share", () => {
  const cwd = folderWith({ "dev.conllu": CAT + RAIN, "test.conllu": RAIN + HE });
  const stats: Statistics = JSON.parse(albero(["stats", ".", "--format", "json"], { cwd }).stdout);
  expect(stats).toMatchObject({
    sentences: 4,
    words: 7,
    files: [{ file: "dev.conllu", words: 4 }, { words: 3 }],
    shared: [{ text: "Piove", files: ["dev.conllu", "test.conllu"] }],
  });
  expect(stats.charts.upos[0]).toMatchObject({ label: "VERB", count: 4, percent: 57.14 });
  const { pattern } = stats.shared[0];
  expect(albero(["search", pattern, ".", "--count"], { cwd }).stdout).toBe("2\n");
  expect(albero(["stats", "."], { cwd }).stdout).toMatch(/^ +head after dependent +2 +66\.67%$/m);
});

test("--set changes only the matched cells, and writes no file if a sentence refuses", () => {
  const saved = `\ufeff${(CAT + RAIN).replaceAll("\n", "\r\n")}`;
  const cwd = folderWith({ "a.conllu": saved, "b.conllu": RAIN + CAT });
  const set = (...args: string[]) => albero(["search", SUBJECT, ".", "--set", ...args], { cwd });
  expect(set("V.head=S", "--write").stderr).toMatch(/^albero: a\.conllu:1: .* in a cycle/);
  expect(set("S.upos=PROPN", "--diff").stdout).toMatch(/^\+2\tgatto\tgatto\tPROPN/m);
  expect(readFileSync(`${cwd}/a.conllu`, "utf8")).toBe(saved);
  expect(set("S.upos=PROPN", "--write").stderr).toContain("b.conllu: changed 1 sentence.");
  expect(readFileSync(`${cwd}/a.conllu`, "utf8")).toBe(saved.replace("NOUN", "PROPN"));
});

test("a space at the edge of a cell stops the search, which would miss its match", () => {
  expect(search([SUBJECT, "--count"], CAT.replace("nsubj", "nsubj "))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(":4: DEPREL starts or ends with a space.") as string,
  });
});

test("spaces at the end of a line make no difference", () => {
  const spaced = CAT.replace(/_\n/, "SpaceAfter=No  \n");
  expect(search(["pattern { X [SpaceAfter=No] }", "--count"], spaced).stdout).toBe("1\n");
});
