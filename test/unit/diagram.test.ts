import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { diagramOf, type Diagram } from "../../server/src/draw/diagram";
import { excerpt } from "../../server/src/draw/excerpt";
import { conlluOf, diagramFrom } from "./drawn";

const FIXTURES = "test/fixtures/conllu";
const fixture = (name: string) => diagramFrom(readFileSync(`${FIXTURES}/${name}`, "utf8"));

function marks({ words, arcs }: Diagram): string[] {
  return arcs
    .filter(({ mark }) => mark)
    .map(({ dependent, mark, note }) =>
      [words[dependent].form, mark, note].filter(Boolean).join(": "),
    );
}

test.each([
  ["Il/2/det gatto/3/nsubj dorme/0/root", []],
  ["Il/2/det gatto/1/nsubj dorme/0/root", ["Il: error", "gatto: error"]],
  ["Piove/0/root nevica/0/root", ["Piove: error", "nevica: error"]],
  ["Il/1/det gatto/0/root", ["Il: error: its own head"]],
  ["Il/9/det gatto/0/root", ["Il: error: no word 9"]],
  ["Il/_/det gatto/0/root", ["Il: error: no head"]],
  ["Ne/4/nmod compra/0/root un/4/det chilo/2/obj", ["Ne: crossing"]],
])("the arcs that stand out in %s", (words, expected) => {
  expect(marks(diagramFrom(conlluOf(words)))).toEqual(expected);
});

test("words that nobody has attached yet have no arcs", () => {
  expect(diagramFrom(conlluOf("Il/_/_ gatto/_/_")).arcs).toEqual([]);
});

test("a half-typed line keeps its word, and the arcs to it", () => {
  const { words, arcs } = diagramFrom(
    conlluOf("Il/2/det gatto/3/nsubj dorme/0/root").replace(/gatto.*/, "gat"),
  );
  expect(words.map(({ form, mark }) => [form, mark])).toEqual([
    ["Il", undefined],
    ["gat", "error"],
    ["dorme", undefined],
  ]);
  expect(arcs.map(({ dependent, head }) => [dependent, head])).toEqual([
    [0, 1],
    [2, undefined],
  ]);
});

test("a finding marks the arc if it is about the head or relation, and otherwise the word", () => {
  const [sentence] = readSentences(conlluOf("Il/2/det gatto/3/nsubj dorme/0/root"));
  const diagram = diagramOf(sentence, [
    { line: 0, field: "deprel", severity: "error" },
    { line: 0, field: "head", severity: "warning" },
    { line: 1, field: "feats", severity: "warning" },
    { line: 2, field: "upos", severity: "information" },
  ]);
  expect(marks(diagram)).toEqual(["Il: error"]);
  expect(diagram.words.map(({ mark }) => mark)).toEqual([undefined, "warning", undefined]);
});

test("a multiword token spans its words, whatever lies between them", () => {
  expect(fixture("empty-node-in-multiword.conllu").tokens).toEqual([
    { form: "sul", first: 1, last: 2 },
  ]);
});

test.each(["bom.conllu", "crlf.conllu", "spaces-for-tabs.conllu", "conllu-plus.conllup"])(
  "%s has the arcs of the clean file",
  (name) => expect(fixture(name).arcs).toEqual(fixture("clean.conllu").arcs),
);

test.each(readdirSync(FIXTURES))("%s has a tree to draw", (name) => {
  expect(fixture(name).arcs.length).toBeGreaterThan(0);
});

test("an excerpt keeps a word's head and dependents, and elides the rest", () => {
  const whole = diagramFrom(
    conlluOf("Ugo/2/nsubj ride/0/root oggi/2/advmod con/6/case la/6/det zia/2/obl ./2/punct"),
  );
  const { diagram, focus } = excerpt(whole, 5);
  const forms = diagram.words.map(({ form }) => form);
  expect(forms.join(" ")).toBe("… ride … con la zia …");
  expect(forms[focus]).toBe("zia");
  expect(
    diagram.arcs.map(({ head = 0, dependent }) => `${forms[head]}>${forms[dependent]}`).sort(),
  ).toEqual(["ride>zia", "zia>con", "zia>la"]);
});
