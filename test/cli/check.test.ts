import { expect, test } from "vitest";
import { CAT, RAIN } from "../../server/src/lint/samples";
import { udtools } from "../../server/src/ud/release.json";
import { udData } from "../unit/lint/ud-data";
import { albero, folderWith } from "./run-albero";

const TWO_ROOTS = CAT.replace("3\tpunct", "0\troot");
const WARNED = CAT.replace("Mood=Ind|", "");
const AUXILIARY = RAIN.replace("VERB", "AUX");

function check(files: Record<string, string | Uint8Array>, ...args: string[]) {
  return albero(["check", ...args], { cwd: folderWith(files) });
}

function found(files: Record<string, string>, ...args: string[]): string[] {
  const findings: Record<string, string>[] = JSON.parse(
    check(files, "--format", "json", ...args).stdout,
  );
  return findings.map(({ file, code }) => `${file.replaceAll("\\", "/")} ${code}`);
}

test("an error is printed with its source line, marked, and counted by rule", () => {
  const { stdout, status } = albero(["check", "--lang", "it"], { input: TWO_ROOTS });
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(0, 5)).toEqual([
    expect.stringMatching(/^-:6:17: error multiple-roots: "\." \(4\) is a second root/),
    "     6 | 4  .  .  PUNCT  _  _  0  root  _  _",
    "       |                       ^",
    "",
    "     1  error        multiple-roots",
  ]);
  expect(stdout).toContain("Failed: 1 error and 0 warnings in 1 file.");
});

test("warnings do not fail a check, and --no-warnings hides them", () => {
  expect(check({ "a.conllu": WARNED }, "a.conllu")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 warning"),
  });
  expect(found({ "a.conllu": WARNED }, "--no-warnings", "a.conllu")).toEqual([]);
});

test("--quiet leaves only the exit status", () => {
  expect(check({ "a.conllu": TWO_ROOTS }, "-q", "a.conllu")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: "",
  });
});

test("the language comes from a UD file name; without one the summary says what was left out", () => {
  expect(found({ "it_x-ud-dev.conllu": AUXILIARY }, ".")).toEqual(["it_x-ud-dev.conllu aux-lemma"]);
  const { status, stdout } = check({ "it_x.conllu": AUXILIARY }, ".");
  expect([status, stdout]).toEqual([0, expect.stringContaining("only levels 1 to 3 ran")]);
});

test("the files of a treebank are checked together, and other treebanks apart", () => {
  const names = ["it_a-ud-dev", "it_a-ud-train", "it_b-ud-dev", "old/it_a-ud-dev", "one", "two"];
  const files = Object.fromEntries(names.map((name) => [`${name}.conllu`, CAT]));
  expect(found(files, ".")).toEqual([
    "it_a-ud-train.conllu non-unique-sent-id",
    "two.conllu non-unique-sent-id",
  ]);
  expect(check(files, "it_b-ud-dev.conllu", "one.conllu").stdout).toContain(
    "already used in it_b-ud-dev.conllu",
  );
  expect(found(files, "one.conllu", "./one.conllu")).toEqual([]);
});

test("--exclude and --include-only take rules, with the files after them", () => {
  const files = { "a.conllu": WARNED.replace("NOUN", "N").replace("# sent_id = s1\n", "") };
  expect(found(files, "--exclude", "unknown-upos", "missing-sent-id", "a.conllu")).toEqual([
    "a.conllu verbform-fin-without-mood",
  ]);
  expect(found(files, "-i", "unknown-upos,extra-empty-line", "a.conllu")).toEqual([
    "a.conllu unknown-upos",
  ]);
});

test("--max-err shortens the text, but never the JSON", () => {
  const files = { "a.conllu": `${RAIN}${"\n".repeat(5)}` };
  expect(
    check(files, "--max-err", "2", "a.conllu").stdout.match(/error empty-sentence/g),
  ).toHaveLength(2);
  expect(found(files, "--max-err", "2", "a.conllu")).toHaveLength(5);
});

test("--coref adds the rules of CorefUD", () => {
  const files = { "a.conllu": RAIN.replace("_\n\n", "Entity=(e1)\n\n") };
  expect(found(files, "a.conllu")).toEqual([]);
  expect(found(files, "--coref", "a.conllu")).toEqual(["a.conllu entity-without-global-entity"]);
});

test("--ud-data reads the official lists instead of ours", () => {
  const run = (auxiliary: string) =>
    found(
      { "a.conllu": AUXILIARY, ...udData(auxiliary) },
      "--lang",
      "xx",
      "--ud-data",
      "data",
      "a.conllu",
    );
  expect([run("piovere"), run("essere")]).toEqual([[], ["a.conllu aux-lemma"]]);
});

test("an unknown language permits nothing, which passes where nothing is asked of it", () => {
  const files = { "a.conllu": RAIN, "b.conllu": AUXILIARY.replace("s3", "s4"), "c.conllu": "" };
  expect(check(files, "--lang", "xx", "c.conllu").status).toBe(0);
  expect(found(files, ".", "--lang", "xx", "-e", "unknown-deprel")).toEqual(["b.conllu aux-lemma"]);
  expect(albero(["fix", "--lang", "xx"], { input: RAIN }).status).toBe(2);
});

test("SARIF names each rule and region", () => {
  const { runs, version } = JSON.parse(
    check({ "a b.conllu": TWO_ROOTS }, "--format", "sarif", ".").stdout,
  );
  expect(version).toBe("2.1.0");
  expect(runs[0].tool.driver.rules).toMatchObject([{ id: "multiple-roots" }]);
  const physicalLocation = {
    artifactLocation: { uri: "a%20b.conllu" },
    region: { startLine: 6, startColumn: 17, endColumn: 18 },
  };
  expect(runs[0].results).toMatchObject([
    { ruleId: "multiple-roots", level: "error", locations: [{ physicalLocation }] },
  ]);
});

test("the user's text stays text, in a terminal and in an annotation", () => {
  const files = { "a,b.conllu": RAIN.replace("VERB", "%0A\u001b[2J") };
  expect(check(files, ".").stdout).not.toContain("\u001b");
  expect(check(files, "--format", "github", ".").stdout).toMatch(
    /^::error file=a%2Cb\.conllu,line=3,col=17,endColumn=24,title=unknown-upos::"%250A\\u001b\[2J" is no[^\n]*\n$/,
  );
});

test.each([
  [["missing.conllu"], /missing\.conllu: there is no such file/],
  [["latin.conllu"], /latin\.conllu: it is not UTF-8 text in line 2/],
  [["a.conllu", "--lang", "ita"], /UD knows no language "ita"/],
  [["a.conllu", "--exclude", "missing-txt"], /Did you mean missing-text\?/],
  [["a.conllu", "--ud-data", "."], /there is no upos\.json/],
  [["a.conllu", "--ud-data", "data"], /feats\.json has an unexpected value at "features"/],
  [["a.conllu", "--level", "6"], /level/],
])("%j fails with one line", (args, message) => {
  const files = {
    "a.conllu": CAT,
    "latin.conllu": Buffer.from("# a\n# sofà\n", "latin1"),
    ...udData("a"),
    "data/feats.json": "{}",
  };
  const { status, stdout, stderr } = check(files, ...args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([
    2,
    "",
    [expect.stringMatching(message)],
  ]);
});

test("a file that cannot be read does not hide the errors of the others", () => {
  const { status, stdout } = check({ "b.conllu": TWO_ROOTS }, "a.conllu", "b.conllu");
  expect([status, stdout]).toEqual([2, expect.stringContaining("multiple-roots")]);
});

test("JSON is whole or absent when a file cannot be read", () => {
  const run = (text: string) =>
    check({ "a.conllu": text }, "--format", "json", "a.conllu", "b.conllu").stdout;
  expect(run(CAT)).toBe("");
  expect(JSON.parse(run(TWO_ROOTS))).toHaveLength(1);
});

test("it streams: a file much larger than its heap is no trouble", () => {
  const padded = CAT.replace("# text", `# note = ${"x".repeat(4000)}\n# text`);
  const input = Array.from({ length: 20_000 }, (_, at) =>
    padded.replace("s1", `a-rather-long-id-${at}`),
  ).join("");
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=40" };
  expect(albero(["check", "-q"], { input, env })).toMatchObject({ status: 0, stderr: "" });
});

test("--version names the release that the tables came from", () => {
  expect(albero(["--version"]).stdout).toContain(`udtools ${udtools}`);
});
