import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cellSpan, fieldAt } from "../../../server/src/conllu/cells";
import { readSentences, streamSentences } from "../../../server/src/conllu/read";
import { FIELDS, isRow, type Sentence } from "../../../server/src/conllu/sentence";
import { writeSentence } from "../../../server/src/conllu/write";
import { fuzzing } from "../fuzzing";
import { anyText, fixture, FIXTURES } from "../lint/texts";

const RUNS = fuzzing(1, 500);

function rewritten(text: string): string {
  return readSentences(text).map(writeSentence).join("");
}

function forms(text: string): string[] {
  return readSentences(text).flatMap(({ words }) => words.map(({ form }) => form));
}

test.each(FIXTURES)("%s is written back byte for byte", (name) => {
  expect(rewritten(fixture(name))).toBe(fixture(name));
});

test("any text is written back byte for byte", async () => {
  await fc.assert(
    fc.property(fc.oneof(anyText, fc.string({ unit: "binary" })), (text) => {
      expect(rewritten(text)).toBe(text);
    }),
    RUNS,
  );
});

test("a stream gives the same sentences wherever it is cut", async () => {
  const property = fc.property(anyText, fc.integer({ min: 1, max: 40 }), async (text, size) => {
    async function* chunks() {
      for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
    }
    const streamed: Sentence[] = [];
    for await (const batch of streamSentences(chunks())) streamed.push(...batch);
    expect(streamed).toEqual(readSentences(text));
  });
  await fc.assert(property, RUNS);
});

test.each(["bom", "crlf", "conllu-plus.conllup"])("%s has the words of the clean file", (name) => {
  expect(forms(fixture(name))).toEqual(["Il", "gatto", "dorme", "."]);
});

test("CoNLL-U Plus takes its columns in any order, and numbers words that have no ID", () => {
  const [{ words }] = readSentences("# global.columns = NER HEAD FORM\nO\t2\tIl\nB\t0\tgatto\n\n");
  expect(words).toMatchObject([
    { id: "1", form: "Il", head: "2", lemma: "_" },
    { id: "2", form: "gatto", head: "0" },
  ]);
  expect([0, 2, 4].map((column) => fieldAt(words[0], column))).toEqual([undefined, "head", "form"]);
});

test("a cell's span holds its value, and a cursor at either end is in its field", async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      for (const row of readSentences(text).flatMap(({ lines }) => lines.filter(isRow))) {
        for (const field of FIELDS.filter((field) => row.columns?.includes(field) ?? true)) {
          const { start, end } = cellSpan(row, field);
          const found = [row.text.slice(start, end), fieldAt(row, start), fieldAt(row, end)];
          expect(found).toEqual([row[field], field, field]);
        }
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
