import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { writeSentence } from "../../server/src/conllu/write";
import { RULES } from "../../server/src/lint/rules";
import { GAPPING, GRAPH, RAIN, wrongVersion } from "../../server/src/lint/samples";
import { readUdData } from "../../server/src/lsp/ud-data";
import { releaseName } from "../../server/src/ud/file-name";
import registered from "../../server/src/ud/registered.json";
import { udtools } from "../../server/src/ud/release.json";
import { albero, folderWith } from "../cli/run-albero";
import { repaired } from "../unit/lint/support";
import { FIXTURES } from "../unit/lint/texts";
import { compare, official, type Official } from "./agreement";
import { conlluFiles, writeMutants } from "./mutants";

function python(expression: string): string {
  const program = `from importlib.metadata import distribution; print(distribution("udtools").${expression})`;
  return execFileSync("python3", ["-c", program], { encoding: "utf8" }).trim();
}

test("the installed udtools is the release that our tables came from", async () => {
  expect(python("version")).toBe(udtools);
  expect(await readUdData(python('locate_file("udtools/data")'))).toEqual(registered);
});

test("every CoNLL-U file is written back byte for byte", () => {
  const changed = conlluFiles(".").filter((path) => {
    const bytes = readFileSync(path);
    return !bytes.equals(Buffer.from(readSentences(bytes.toString()).map(writeSentence).join("")));
  });
  expect(changed).toEqual([]);
});

test("we agree on the official validator's own cases, at each level", async () => {
  const cases = conlluFiles("validator-cases").flatMap((path) => {
    const language = path.includes("level4-5") ? basename(path).split("_")[0] : "ud";
    return [1, 2, 3, 4, 5].map((level) => ({ path, language, level }));
  });
  expect(cases.length).toBeGreaterThan(400);
  expect((await compare(cases)).wrong).toEqual([]);
});

test("we agree on every treebank", async () => {
  const cases = conlluFiles("treebanks").map((path) => ({
    path,
    language: releaseName(path)!.language,
  }));
  expect(cases.length).toBeGreaterThan(10);
  expect((await compare(cases)).wrong).toEqual([]);
});

test("we agree on the examples of docs/rules.md", async () => {
  const texts = RULES.flatMap(({ code, example }) => [
    [`${code}.conllu`, wrongVersion(example)],
    [`${code}-right.conllu`, example.right],
  ]);
  const folder = folderWith(Object.fromEntries(texts));
  const cases = texts.map(([name]) => ({ path: join(folder, name), language: "it", coref: true }));
  expect((await compare(cases)).wrong).toEqual([]);
});

test("we agree on a basic ref, and on the placeholder of an empty sentence", async () => {
  const opening = GRAPH.replace("s11", "s12").replace("\tnsubj", "\tref");
  const placeholder = RAIN.replace("root\t_\t_", "dep\t0:orphan\tEmpty=Yes");
  const files = {
    "a.conllu": GRAPH + opening,
    "b.conllu": opening,
    "c.conllu": GAPPING + placeholder,
  };
  const folder = folderWith(files);
  const cases = Object.keys(files).flatMap((name) =>
    ["it", "ud"].flatMap((language) =>
      [2, 5].map((level) => ({ path: join(folder, name), language, level })),
    ),
  );
  expect((await compare(cases)).wrong).toEqual([]);
});

test("we agree on 10,000 mutations, in many languages, that trigger every rule", async () => {
  const { wrong, seen } = await compare(await writeMutants(folderWith(), 10_000, 2));
  expect(wrong).toEqual([]);
  expect(RULES.map(({ code }) => code).filter((code) => !seen.has(code))).toEqual([
    "non-projective",
  ]);
});

test("the two commands exit alike on the fixtures, and on two files together", () => {
  const paths = FIXTURES.filter((name) => name.endsWith(".conllu")).map((name) => [
    `test/fixtures/conllu/${name}`,
  ]);
  for (const files of [
    ...paths,
    ["clean", "bare-misc"].map((name) => `test/fixtures/conllu/${name}.conllu`),
  ]) {
    const args = ["--quiet", "--lang", "it", ...files];
    expect(albero(["check", ...args]).status, files.join()).toBe(
      spawnSync("udvalidate", args).status,
    );
  }
});

test("to the official validator too, safe fixes add no error where it could see", async () => {
  const cases = (await writeMutants(folderWith(), 2000, 3)).filter(
    ({ level, language }) => level === 5 && language === "it",
  );
  const before = await official(cases);
  for (const { path } of cases) writeFileSync(path, repaired(readFileSync(path, "utf8")));
  const after = await official(cases);
  const errors = ({ incidents }: Official): string[] =>
    incidents.filter(({ severity }) => severity === "error").map(({ code }) => code);
  const gaveUp = (verdict: Official): boolean =>
    verdict.crashedAt !== null ||
    // With no text to follow, it cannot see the spacing.
    errors(verdict).some((code) => /^(missing|multiple|empty)-text$/.test(code)) ||
    RULES.some(({ code, fatal }) => fatal && errors(verdict).includes(code));
  const added = cases.flatMap(({ path }, at) =>
    gaveUp(before[at])
      ? []
      : errors(after[at])
          .filter((code) => !errors(before[at]).includes(code))
          .map((code) => `${path} ${code}`),
  );
  expect(added).toEqual([]);
  expect(after.flatMap(errors).length).toBeLessThan(before.flatMap(errors).length);
});
