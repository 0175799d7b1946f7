import * as fc from "fast-check";
import { expect, test } from "vitest";
import { layOut } from "../../server/src/draw/layout";
import { shorten, textWidth } from "../../server/src/draw/measure";
import { LABEL_HEIGHT, LEVEL_HEIGHT, type Row } from "../../server/src/draw/row";
import { conlluOf, diagramFrom } from "./drawn";

const FORMS = [",", "e", "il", "gatto", "precipitevolissimevolmente", "東京都", "w".repeat(300)];
const RELATIONS = ["cc", "det", "nsubj", "nsubj:pass", "acl:relcl", "compound:redup"];

/** Any heads at all, so cycles, several roots, crossings and unknown heads are all among them. */
const anyDiagram = fc
  .array(
    fc.record({
      form: fc.constantFrom(...FORMS),
      relation: fc.constantFrom(...RELATIONS),
      offset: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -40, max: 40 })),
      token: fc.constantFrom("", "", "", "dell'", "glielodissero"),
    }),
    { minLength: 1, maxLength: 40, size: "max" },
  )
  .map((words) => {
    const written = words.map(
      ({ form, offset, relation }, i) => `${form}/${Math.max(i + 1 + offset, 0)}/${relation}/NOUN`,
    );
    const lines = conlluOf(written.join(" ")).split("\n");
    const ranged = lines.map((line, i) =>
      i % 2 === 0 && words[i]?.token
        ? `${i + 1}-${i + 2}\t${words[i].token}${"\t_".repeat(8)}\n${line}`
        : line,
    );
    return diagramFrom(ranged.join("\n"));
  });

const anyWidth = fc.constantFrom(Infinity, 1, 400, 900);
const RUNS = { seed: 1, numRuns: 200 };

interface Box {
  readonly name: string;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

function around(name: string, x: number, width: number, y: number, height: number): Box {
  return {
    name,
    left: x - width / 2,
    right: x + width / 2,
    bottom: y - height / 2,
    top: y + height / 2,
  };
}

function labelsOf({ arcs, words, tokens }: Row): Box[] {
  return [
    ...arcs.flatMap(({ label, level }, i) =>
      label ? [around(`arc ${i}`, label.x, label.width, level * LEVEL_HEIGHT, LABEL_HEIGHT)] : [],
    ),
    ...words.map(({ word, x }) =>
      around(`word ${word.id}`, x, textWidth(shorten(word.form), "form"), -20, 10),
    ),
    ...words.map(({ word, x }) =>
      around(`tag ${word.id}`, x, textWidth(word.upos, "tag"), -40, 10),
    ),
    ...tokens.map(({ token, left, right }) =>
      around(`token ${token.first}`, (left + right) / 2, textWidth(token.form, "token"), -60, 10),
    ),
  ];
}

function linesOf({ arcs }: Row): Box[] {
  return arcs.flatMap(({ fromX, toX, level }, i) => {
    const [name, y] = [`arc ${i}`, level * LEVEL_HEIGHT];
    const sides = [fromX, toX].map((x) => around(name, x, 1, y / 2, y));
    return [...sides, around(name, (fromX + toX) / 2, Math.abs(toX - fromX), y, 1)];
  });
}

function overlaps(first: Box[], second: Box[]): string[] {
  const meet = (a: Box, b: Box) =>
    a.name !== b.name &&
    a.left < b.right &&
    b.left < a.right &&
    a.bottom < b.top &&
    b.bottom < a.top;
  return first.flatMap((a) =>
    second.filter((b) => meet(a, b)).map((b) => `${a.name} and ${b.name}`),
  );
}

test("no label lies over another label, under another arc, or outside its row", async () => {
  await fc.assert(
    fc.property(anyDiagram, anyWidth, (diagram, width) => {
      for (const row of layOut(diagram, width)) {
        const labels = labelsOf(row);
        expect(overlaps(labels, [...labels, ...linesOf(row)])).toEqual([]);
        expect(labels.filter(({ left, right }) => left < 0 || right > row.width)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test("wrapping keeps each word, label and multiword token once, and keeps to the width", async () => {
  await fc.assert(
    fc.property(anyDiagram, anyWidth, (diagram, width) => {
      const rows = layOut(diagram, width);
      expect(rows.flatMap(({ words }) => words.map(({ word }) => word))).toEqual(diagram.words);
      expect(rows.flatMap(({ arcs }) => arcs.flatMap(({ arc }) => arc ?? []))).toEqual(
        diagram.arcs,
      );
      expect(rows.flatMap(({ tokens }) => tokens.map(({ token }) => token))).toEqual(
        diagram.tokens,
      );
      const tokensIn = ({ words, tokens }: Row) =>
        tokens.reduce((count, { token }) => count - (token.last - token.first), words.length);
      expect(rows.filter((row) => row.width > width && tokensIn(row) > 1)).toEqual([]);
    }),
    RUNS,
  );
});

test("an arc from another row names its head", () => {
  const rows = layOut(diagramFrom(conlluOf("Ugo/2/nsubj ride/0/root")), 1);
  expect(rows[0].arcs[0].label).toMatchObject({ relation: "nsubj", note: "ride 2" });
});
