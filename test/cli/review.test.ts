import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { albero, folderWith } from "./run-albero";

const CLEAN = readFileSync("test/fixtures/conllu/clean.conllu", "utf8");
const SPOILT = CLEAN.replace("2\tdet", "3\tdet").replace("dormire", "dormere");

test("plain mistakes are found in a file as users save it, around a broken sentence", () => {
  const input = `\ufeff${SPOILT}1\tbroken\n\n${CLEAN}`.replaceAll("\n", "\r\n");
  const { status, stdout, stderr } = albero(["review", "--format", "json"], { input });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/input:8: .* 1 broken sentence/)]);
  const findings: { line: number; confidence: number }[] = JSON.parse(stdout);
  expect(findings[0].confidence).toBeGreaterThanOrEqual(findings[1].confidence);
  expect(findings.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { file: "standard input", line: 3, field: "head", found: "3", suggested: "2" },
    { line: 5, field: "lemma", found: "dormere", suggested: "dormire" },
  ]);
});

test("--top keeps the first findings, and a checked sentence has none", () => {
  const { stdout, stderr } = albero(["review", "--top", "1"], {
    input: `# checked = yes\n${SPOILT}${SPOILT}`,
  });
  expect(stdout).toMatch(/^standard input:1[13]:\d+: For the .*% sure\)\.\n$/);
  expect(stderr).toContain("in 2 places");
});

test("a file that is missing, or a sentence that is too long, costs no other its findings", () => {
  const long = Array.from({ length: 6001 }, (_, at) => `${at + 1}\ta${"\t_".repeat(8)}\n`).join("");
  const cwd = folderWith({ "b.conllu": `${SPOILT}${long}\n` });
  const { status, stdout, stderr } = albero(["review", "a.conllu", "b.conllu"], { cwd });
  expect([status, stdout]).toEqual([2, expect.stringContaining('prefers "dormire"')]);
  expect(stderr).toMatch(/a\.conllu: there is no such file.*\nb\.conllu:8: .* over 6000 words/);
});

test.each([
  ["en_ewt-ud-dev.conllu", CLEAN, 'its language is "en"'],
  ["testo.conllu", "Il gatto dorme.\n", "testo.conllu is not CoNLL-U"],
])("%s is refused", (name, content, message) => {
  expect(albero(["review", name], { cwd: folderWith({ [name]: content }) })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
