import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layOut, layOutTopDown } from "../../server/src/draw/layout";
import { withLook } from "../../server/src/draw/look";
import { drawText } from "../../server/src/draw/text";
import { drawTikz } from "../../server/src/draw/tikz";
import { conlluOf, diagramFrom } from "./drawn";

const GAPPING = diagramFrom(
  readFileSync("test/fixtures/workbench.conllu", "utf8").split("\n\n")[1],
);

test("empty nodes stand among the words only with the enhanced arcs, and basic arcs keep their ends", () => {
  const ends = ({ words, arcs }: typeof GAPPING) =>
    arcs.map(
      ({ head, dependent }) => `${head === undefined ? 0 : words[head].id}>${words[dependent].id}`,
    );
  const shown = withLook(GAPPING, { enhanced: true });
  expect(withLook(GAPPING, {}).words).toHaveLength(12);
  expect(shown.words[8]).toMatchObject({ id: "8.1", empty: true });
  expect(ends(shown)).toEqual(ends(GAPPING));
  expect(shown.tokens[1]).toMatchObject({ first: 9, last: 10 });
  expect(drawText(shown)).toMatch(/uva +NOUN +orphan +8 +8\.1:obl:di/);
  expect(drawTikz(layOut(shown)[0])).toMatch(/\\depedge\[edge below.*\{9\}\{12\}\{obl:di\}/);
});

test("TikZ boxes a multiword token, slants an empty node, and joins no signs", () => {
  const tikz = drawTikz(layOut(withLook(GAPPING, { enhanced: true }))[0]);
  expect(tikz).toContain("\\wordgroup{1}{3}{4}");
  expect(tikz).toContain("{\\itshape parla}");
  expect(drawTikz(layOut(diagramFrom(conlluOf("--/0/root")))[0])).toContain("{-\\/-}");
});

test("features widen their word", () => {
  const widthOf = (features: boolean) => layOut(withLook(GAPPING, { features }))[0].words[3].width;
  expect(widthOf(true)).toBeGreaterThan(widthOf(false));
});

test("a sentence in Hebrew runs from the right, even after a Latin word", () => {
  const [row] = layOut(diagramFrom(conlluOf("Ugo/2/nsubj אבג/0/root דהו/2/obj")));
  const xs = row.words.map(({ x }) => x);
  expect(xs).toEqual(xs.toSorted((a, b) => b - a));
  expect(row.arcs.map(({ toX }) => toX)).toEqual(xs);
  expect(drawTikz(row)).toMatch(/\{2\}\{3\}\{nsubj\}/);
});

test.each([
  ["Il/2/det gatto/3/nsubj dorme/0/root", [2, 1, 0]],
  ["Il/2/det gatto/1/nsubj dorme/0/root", [1, 0, 0]],
  ["Il/9/det gatto/_/_", [0, 0]],
])("in a top-down tree, %s hang at their depths", (words, depths) => {
  expect(layOutTopDown(diagramFrom(conlluOf(words))).words.map(({ depth }) => depth)).toEqual(
    depths,
  );
});
