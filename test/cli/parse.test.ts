import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ALBERO, albero, folderWith } from "./run-albero";

const fixture = (name: string) => readFileSync(`test/fixtures/conllu/${name}.conllu`, "utf8");
const sentenceIds = (conllu: string) => conllu.match(/(?<=# sent_id = ).*/g);

test("text becomes full CoNLL-U", () => {
  const { stdout, stderr, status } = albero(["parse", "--offsets"], {
    input: "Il gatto dorme sul divano.",
  });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.replaceAll("\t", " ")).toBe(`# newdoc
# newpar
# sent_id = 1
# text = Il gatto dorme sul divano.
1 Il il DET RD Definite=Def|Gender=Masc|Number=Sing|PronType=Art 2 det _ TokenRange=0:2
2 gatto gatto NOUN S Gender=Masc|Number=Sing 3 nsubj _ TokenRange=3:8
3 dorme dormire VERB V Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ TokenRange=9:14
4-5 sul _ _ _ _ _ _ _ TokenRange=15:18
4 su su ADP E _ 6 case _ _
5 il il DET RD Definite=Def|Gender=Masc|Number=Sing|PronType=Art 6 det _ _
6 divano divano NOUN S Gender=Masc|Number=Sing 3 obl _ SpaceAfter=No|TokenRange=19:25
7 . . PUNCT FS _ 3 punct _ TokenRange=25:26

`);
});

test("empty input gives empty output", () => {
  expect(albero(["parse"], { input: " \n" })).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("sentence ids are unique across files of the same name", () => {
  const cwd = folderWith({ "a/un testo.txt": "Piove. Nevica.", "b/un testo.txt": "Piove." });
  const { stdout } = albero(["parse", "a/un testo.txt", "b/un testo.txt", "--id-prefix", "p7"], {
    cwd,
  });
  expect(sentenceIds(stdout)).toEqual(["p7-un_testo-1", "p7-un_testo-2", "p7-un_testo_2-1"]);
});

describe("CoNLL-U input", () => {
  const reparse = (input: string, ...args: string[]) =>
    albero(["parse", "--input", "conllu", ...args], { input }).stdout;

  test("keeps its comments, tokens and MISC, and gets a new tree", () => {
    const expected = fixture("bare-misc");
    const saved = `\ufeff${expected.replace("3\tnsubj", "1\tobj").replace("dormire", "_")}\x1a`;
    expect(reparse(saved.replaceAll("\n", "\r\n"))).toBe(expected);
  });

  test("keeps the columns named, and fills the others to agree with them", () => {
    const input = fixture("clean").replace("gatto\tNOUN", "micio\tPROPN");
    expect(reparse(input, "--keep", "lemma,upos")).toContain(
      "gatto\tmicio\tPROPN\tSP\t_\t3\tnsubj",
    );
  });

  test("gets enhanced arcs that mirror its new tree, and keeps its empty nodes", () => {
    const input = fixture("empty-node-in-multiword").replace("1\tobl\t1:obl", "2\tclf\t2:clf");
    const rows = reparse(input)
      .split("\n")
      .map((line) => line.split("\t"));
    const words = rows.filter(([id]) => /^\d+$/.test(id));
    expect(words).toHaveLength(5);
    expect(words.map((cells) => cells[8])).toEqual(words.map((cells) => `${cells[6]}:${cells[7]}`));
    expect(rows.flat()).not.toContain("clf");
    expect(rows.map((cells) => cells.join(" "))).toContain(
      "2.1 sopra sopra ADV B _ _ _ 1:advmod _",
    );
  });
});

describe("an output folder", () => {
  test("mirrors the input, goes on past a bad file, and resumes", () => {
    const cwd = folderWith({
      "in/a.txt": "Piove.",
      "in/bad.txt": Uint8Array.of(0x73, 0xec),
      "in/sub/C.TXT": "Nevica.",
      "out/a.conllu": "done already",
    });
    const { status, stderr } = albero(["parse", "in", "--output", "out", "--resume"], { cwd });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^albero: in.bad\.txt: .*UTF-8.*--encoding.*\n$/);
    expect(readdirSync(join(cwd, "out")).sort()).toEqual(["a.conllu", "sub"]);
    expect(readFileSync(join(cwd, "out/a.conllu"), "utf8")).toBe("done already");
    expect(sentenceIds(readFileSync(join(cwd, "out/sub/C.conllu"), "utf8"))).toEqual(["sub_C-1"]);
  });
});

test("trees come while the input is still open, and a closed pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, [ALBERO, "parse", "--input", "lines"]);
  const messages = child.stderr.toArray();
  child.stdin.write("Piove.\n");
  expect(String(await once(child.stdout, "data"))).toContain("# text = Piove.");
  child.stdout.destroy();
  child.stdin.write("Nevica.\n");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await messages).toEqual([]);
});

test("--encoding reads other bytes", () => {
  const input = Buffer.from("È così.", "latin1");
  expect(albero(["parse", "--encoding", "windows-1252"], { input }).stdout).toContain(
    "# text = È così.",
  );
});

test.each([
  [["a.conllu", "--output", "./a.conllu"], /is an input/],
  [["a.conllu", "--output", "."], /is an input/],
  [["a.txt", "a.md", "--output", "out/"], /would both be written/],
  [["a.txt", "--output", "a.md/x.conllu"], /a\.md.x\.conllu cannot be written/],
  [["a.conll"], /a\.conll: it looks like CoNLL-U. Give --input conllu/],
  [["missing.txt"], /missing\.txt: there is no such file/],
  [["binary.txt"], /binary\.txt: it is binary/],
  [["a.txt", "--input", "conllu"], /a\.txt is not CoNLL-U/],
  [["cut.conllu"], /cut\.conllu:2: this is not a line of CoNLL-U/],
  [["a.txt", "--encoding", "klingon"], /Give an encoding such as/],
  [["a.txt", "--keep", "upos"], /--keep needs CoNLL-U/],
  [["a.txt", "--threads", "0"], /whole number/],
  [["a.txt", "--model", "nowhere"], /nowhere is not a model/],
  [["a.txt", "--model", "newer"], /format 99.*Update Albero/],
  [["a.txt", "--model", "blank"], /model.json cannot be loaded \(Invalid input: expected object/],
])("parse %j fails in one line", (args, message) => {
  const cwd = folderWith({
    "a.conllu": fixture("clean"),
    "a.conll": fixture("crlf"),
    "a.txt": "Piove.",
    "a.md": "Piove.",
    "cut.conllu": "# text = Piove\n1\tPiove\n\n",
    "binary.txt": new Uint8Array(100),
    "newer/model.json": '{ "format": 99 }',
    "blank/model.json": "null",
  });
  const { status, stdout, stderr } = albero(["parse", ...args], { cwd });
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
  expect(readFileSync(join(cwd, "a.conllu"), "utf8")).toBe(fixture("clean"));
});

test("--input text reads even CoNLL-U as prose", () => {
  const { stdout } = albero(["parse", "--input", "text"], { input: fixture("clean") });
  expect(stdout).toContain("# text = # sent_id");
});

test.each([
  ["weights file cut short", (model: string) => truncateSync(join(model, "weights-2.bin"), 1000)],
  ["hollow tokeniser", (model: string) => writeFileSync(join(model, "tokenizer.json"), "{}")],
])("a model with a %s is refused", (_, damage) => {
  const model = folderWith();
  cpSync("models/accurate", model, { recursive: true });
  damage(model);
  const { status, stderr } = albero(["parse", "--model", model], { input: "Piove." });
  expect(status).toBe(2);
  expect(stderr).toMatch(/cannot be loaded.*Restore the model's folder/);
});
