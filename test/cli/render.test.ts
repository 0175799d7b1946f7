import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { conlluOf } from "../unit/drawn";
import { albero } from "./run-albero";

const EXAMPLES = "examples/it_esempi-ud-dev.conllu";
const render = (args: string[], input = "") => albero(["render", ...args], { input });

test("text shows each word with the arc from its head", () => {
  expect(render([EXAMPLES, "--sentence", "esempi-1"]).stdout).toBe(
    `esempi-1: Il vecchio albero cresce sulla collina.
      ╭▸── 1  Il       DET    det    3
      │ ╭▸ 2  vecchio  ADJ    amod   3
    ╭▸┴─┴─ 3  albero   NOUN   nsubj  4
─▸┬─┼───── 4  cresce   VERB   root
  │ │ ╭▸── 5  su       ADP    case   7  (sulla = su + la)
  │ │ │ ╭▸ 6  la       DET    det    7
  │ ╰▸┴─┴─ 7  collina  NOUN   obl    4
  ╰▸────── 8  .        PUNCT  punct  4
`,
  );
});

test("a broken tree is drawn, with what is wrong", () => {
  const { stdout, status } = render([], conlluOf("Il/2/det gatto/1/nsubj dorme/7/root"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/gatto +nsubj +1 +\(error\)\n.*dorme +root +\(error, no word 7\)/);
});

test("tikz has an edge for each arc", () => {
  const { stdout } = render(["--format", "tikz"], conlluOf("Ugo/2/nsubj/PROPN ride/0/root/VERB"));
  expect(stdout).toMatch(/\{Ugo\} \\&\[\d+pt\] \{ride\} \\\\/);
  expect(stdout).toMatch(/\\depedge\[.*\]\{2\}\{1\}\{nsubj\}\n {2}\\deproot\[.*\]\{2\}\{root\}/);
});

test("in tikz a root's label clears the arc below it by as much as one arc clears another", () => {
  const { stdout } = render(["--format", "tikz"], conlluOf("Ugo/2/nsubj ride/0/root"));
  const [arc, root] = stdout.match(/(?<=edge height=)\d+/g)!.map(Number);
  // A root's height counts from the middle of a 10-point word, and an arc's from its top.
  expect(root - 5 - arc).toBeGreaterThanOrEqual(arc);
});

test("svg is one picture of all the sentences, which --width wraps", () => {
  const widthOf = (svg: string) => Number(/^<svg [^>]*width="(\d+)"/.exec(svg)?.[1]);
  const { stdout } = render([EXAMPLES, "--format", "svg"]);
  expect(stdout.match(/<svg/g)).toHaveLength(1);
  expect(stdout.match(/class="form"/g)).toHaveLength(
    readFileSync(EXAMPLES, "utf8").match(/^\d+\t/gm)!.length,
  );
  expect(widthOf(stdout)).toBeGreaterThan(400);
  expect(
    widthOf(render([EXAMPLES, "--format", "svg", "--width", "300"]).stdout),
  ).toBeLessThanOrEqual(301);
});

test("html has a figure for each sentence, and loads nothing", () => {
  const { stdout } = render([EXAMPLES, "--format", "html"]);
  expect(stdout.match(/<figure>/g)).toHaveLength(4);
  expect(stdout).not.toMatch(/src=|href=|url\(|@import/);
});

test.each([
  ["svg", "<script>&", "&#60;script&#62;&#38;"],
  ["html", "<script>&", "&#60;script&#62;&#38;"],
  ["tikz", "\\input{x}%_&", "\\textbackslash{}input\\{x\\}\\%\\_\\char38{}"],
  ["text", "\x1b[2J", "\ufffd[2J"],
])("in %s, the word %j stays text", (format, word, written) => {
  const input = `# text = ${word}\n${conlluOf(`${word}/0/${word}/${word}`)}`;
  const { stdout } = render(["--format", format], input);
  expect(stdout).toContain(written);
  expect(stdout.replace(/^%.*/gm, "")).not.toContain(word);
});

test("tikz composes accents and drops what is invisible, as pdfLaTeX needs", () => {
  const { stdout } = render(["--format", "tikz"], conlluOf("ci\u200bt\x07ta\u0300/0/root"));
  expect(stdout).toContain("{citt\u00e0}");
});

test("empty input gives empty output", () => {
  expect(render(["--format", "html"])).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test.each([
  [["missing.conllu"], "", /missing\.conllu: there is no such file/],
  [[EXAMPLES, "--sentence", "nope"], "", /no sentence .* "nope"/],
  [[], "Il gatto dorme.\n", /is not CoNLL-U.*albero parse/],
  [[], conlluOf("a/0/root ".repeat(2001).trim()), /2001 words/],
  [["--width", "wide"], "", /number of pixels/],
])("%j is refused in one line", (args, input, message) => {
  const { status, stdout, stderr } = render(args, input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
});
