import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CAT, SOFA } from "../../server/src/lint/samples";
import { albero, folderWith } from "./run-albero";

const CLEAN = CAT + SOFA;
const PROSE = "# Capitolo 1\n\n1. Il gatto dorme.\n\t2 cani no.\n";
const EVERY_WORD = "pattern { X [form] }";
/** Those that need no model. Each takes its file last. */
const COMMANDS = [
  ["fix"],
  ["eval", "clean.conllu"],
  ["render"],
  ["search", EVERY_WORD],
  ["stats"],
  ["convert"],
  ["oracle"],
];

function runOn(input: string | Uint8Array, ...args: string[]) {
  const cwd = folderWith({ "clean.conllu": CLEAN });
  const { status, stdout, stderr } = albero([...args, "-"], { cwd, input });
  return { status, stdout, stderr };
}

function refusal(message: RegExp) {
  const line = new RegExp(`^albero: .*${message.source}.*\n$`);
  return { status: 2, stdout: "", stderr: expect.stringMatching(line) };
}

test.each(COMMANDS)("%s reads a file with every accident of saving as the clean one", (...args) => {
  const saved = `\ufeff${CLEAN.normalize("NFD").replace(/(?<=\t.*)\n/g, " \n")}\x1a`;
  // The other file of eval is in UTF-8, and one --encoding holds for both.
  const encoding = args[0] === "eval" ? "utf-8" : "utf-16le";
  const bytes = Buffer.from(saved.replaceAll("\n", "\r\n"), encoding);
  const read = runOn(bytes, ...args, "--encoding", encoding);
  expect({ ...read, stdout: read.stdout.normalize() }).toEqual(runOn(CLEAN, ...args));
  expect(read.status).toBe(0);
});

test("eval and search see through soft hyphens, and eval through apostrophes", () => {
  const gold = CLEAN.replaceAll("Il", "L'");
  const input = gold.replaceAll("'", "’").replaceAll("gatto", "gat\u00adto");
  const cwd = folderWith({ "gold.conllu": gold });
  const { stdout } = albero(["eval", "gold.conllu", "--format", "json"], { cwd, input });
  expect(JSON.parse(stdout)).toMatchObject({ LAS: { f1: 100 }, Lemmas: { f1: 100 } });
  expect(runOn(input, "search", "pattern { X [form=gatto] }", "--count").stdout).toBe("1\n");
});

test("a folder is read whatever its name, and whatever the case of an extension", () => {
  const cwd = folderWith({ "[è] {a,b} (2)!/A.CONLLU": CAT });
  const { stdout } = albero(["search", EVERY_WORD, "--count", "[è] {a,b} (2)!"], { cwd });
  expect(stdout).toBe("5\n");
});

describe("another encoding", () => {
  const bytes = Buffer.from(SOFA.replaceAll("sofà", "sofà\x92"), "latin1");

  test.each([["check"], ["generate", "--perplexity"], ["review"]])("stops %s", (...args) => {
    expect(runOn(bytes, ...args)).toEqual(refusal(/is not UTF-8.*--encoding/));
  });

  test("is read once it is named, and check says that UD wants UTF-8", () => {
    expect(runOn(bytes, "fix", "--encoding", "cp1252").stdout).toContain("\tsofà’\t");
    expect(runOn(bytes, "check", "--encoding", "cp1252").stdout).toContain("only UTF-8");
    expect(runOn(bytes, "check", "--encoding", "ansi")).toEqual(refusal(/such as windows-1252/));
  });

  test.each([["fix"], ["search", "pattern { X [upos] }", "--set", "X.xpos=A"]])(
    "is never rewritten by %s",
    (...args) => {
      const cwd = folderWith({ "a.conllu": bytes });
      const run = albero([...args, "--write", "--encoding", "cp1252", "a.conllu"], { cwd });
      expect(run).toMatchObject(refusal(/only UTF-8/));
      expect(readFileSync(join(cwd, "a.conllu"))).toEqual(bytes);
    },
  );
});

test.each(COMMANDS.filter(([name]) => name !== "eval"))(
  "%s makes nothing of nothing",
  (...args) => {
    expect(runOn("\ufeff", ...args)).toEqual({ status: 0, stdout: "", stderr: "" });
  },
);

test.each([["check"], ["fix"], ["stats"]])("%s refuses what is no treebank", (command) => {
  expect(runOn(PROSE, command)).toEqual(refusal(/is not CoNLL-U.*albero parse/));
  expect(runOn(Buffer.from(CAT, "utf16le"), command)).toEqual(refusal(/is binary.*--encoding/));
});

test.each([
  ["a preface", PROSE + CAT],
  ["spaces for tabs", "1 Piove piovere VERB _ _ 0 root _ _\n\n"],
  ["only a comment", "# nota\n"],
])("a file with %s is still a treebank to check", (_, input) =>
  expect(runOn(input, "check").status).toBe(1),
);

test("an invisible line is reported once, by its cause", () => {
  const { stdout } = runOn(`${CAT}\x1a`, "check");
  expect(stdout).toContain("only invisible characters");
  expect(stdout).not.toContain("missing-empty-line");
});

test("render names a line that it cannot draw", () => {
  expect(runOn(`${CAT}Il cane no.\n`, "render")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("input:8: this is not a line of CoNLL-U"),
  });
});

describe("under a cap on memory", () => {
  const row = (id: number) => `${id}\ta\ta\tX\t_\t_\t${id - 1}\t${id > 1 ? "dep" : "root"}\t_\t_\n`;
  const chain = (size: number) => Array.from({ length: size }, (_, at) => row(at + 1)).join("");
  const capped = (text: string, ...args: string[]) =>
    albero([...args, "a.conllu"], {
      cwd: folderWith({ "a.conllu": text }),
      env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=200" },
    });

  test("a chain 100,000 deep is searched, but not repeated for each match", () => {
    const [text, request] = [chain(100_000), "pattern { X -> Y }"];
    expect(capped(text, "search", request, "--count").stdout).toBe("100000\n");
    expect(capped(text, "search", request, "--format", "json")).toMatchObject(refusal(/--count/));
  });

  test("eval scores more words than it could hold as rows", () => {
    const text = `${chain(20)}\n`.repeat(12_000);
    expect(capped(text, "eval", "a.conllu").stdout).toMatch(/^LAS +\| +100\.00/m);
  });

  test.each([
    ["stats", row(1).repeat(1_000_000), /runs past 250000 lines/],
    ["fix", `1\t${"a".repeat(26_000_000)}`, /25000000 characters/],
    ["eval a.conllu", `1-999999999\ta${"\t_".repeat(8)}\n${chain(1001)}`, /over 1000 words/],
  ])("%s refuses what is past a limit", (command, text, message) => {
    expect(capped(text, ...command.split(" "))).toMatchObject(refusal(message));
  });
});

test.each([
  ["utf-16be", "utf-16", Buffer.from(`\ufeff${CAT}`, "utf16le").swap16()],
  ["utf-16le", "utf-8", Buffer.from(`\ufeff${CAT}`, "utf16le")],
  ["utf-8", "windows-1252", Buffer.from(`\ufeff${CAT}`)],
])("a file marked as %s is not read as %s", (marked, given, bytes) => {
  const advice = new RegExp(`give --encoding ${marked}`);
  expect(runOn(bytes, "convert", "--encoding", given)).toEqual(refusal(advice));
  expect(runOn(bytes, "convert", "--encoding", marked)).toEqual(runOn(CAT, "convert"));
});

describe.runIf(process.platform === "linux")("standard streams", () => {
  function opened(path: string, flags: string) {
    const descriptor = openSync(path, flags);
    onTestFinished(() => closeSync(descriptor));
    return descriptor;
  }

  test("a folder is no empty input", () => {
    const run = albero(["check"], { stdio: [opened(folderWith(), "r"), "pipe", "pipe"] });
    expect([run.status, run.stderr]).toEqual([2, expect.stringContaining("it is a folder")]);
  });

  test("a valid file passes though no message can be written", () => {
    const stdio = ["pipe", "pipe", opened("/dev/full", "w")] as const;
    const run = albero(["check", "--format", "json"], { input: CAT, stdio: [...stdio] });
    expect([run.status, JSON.parse(run.stdout)]).toEqual([0, []]);
  });
});
