import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import type { Sentence } from "../../server/src/conllu/sentence";
import { alignWords } from "../../server/src/evaluate/align";
import { Annotation } from "../../server/src/evaluate/annotation";
import { evaluate } from "../../server/src/evaluate/metrics";
import { stretchesOf } from "../../server/src/evaluate/stretches";

const LETTERS = 2000;
const row = (id: string | number, form: string, head: string | number) =>
  `${id}\t${form}\t_\t_\t_\t_\t${head}\tdep\t_\t_\n`;

/** Some tokens and sentences for a text of one letter, in which words align as often as can be. */
const annotation = fc
  .array(
    fc.record({
      length: fc.integer({ min: 1, max: 3 }),
      isMultiword: fc.boolean(),
      closes: fc.boolean(),
    }),
    { minLength: LETTERS },
  )
  .map((tokens) => {
    let [text, left, id] = ["", LETTERS, 0];
    for (const { length, isMultiword, closes } of tokens) {
      const form = "a".repeat(Math.min(length, left));
      if (isMultiword) text += row(`${id + 1}-${id + 2}`, form, "_") + row(++id, "a", id - 1);
      text += row(++id, form, id - 1);
      if ((left -= form.length) === 0) break;
      if (closes) [text, id] = [`${text}\n`, 0];
    }
    return readSentences(text);
  });

function whole(sentences: Sentence[]) {
  const all = new Annotation();
  for (const sentence of sentences) all.add(sentence);
  return all;
}

test("scores in stretches are those of the whole files", async () => {
  const property = fc.property(annotation, annotation, (first, second) => {
    const stretches = [...stretchesOf(first, second)];
    const [gold, system] = [whole(first), whole(second)];
    expect(stretches.length).toBeGreaterThan(1);
    expect(evaluate(stretches)).toEqual(
      evaluate([{ gold, system, alignment: alignWords(gold.words, system.words) }]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("two files that never end a sentence together are refused before they fill the memory", () => {
  const [one, two] = [1, 2].map((words) => {
    const rows = Array.from({ length: words }, (_, index) => row(index + 1, "a", index));
    return readSentences(rows.join(""))[0];
  });
  function* endless(first: Sentence) {
    yield first;
    for (;;) yield two;
  }
  expect(() => [...stretchesOf(endless(one), endless(two))]).toThrow(/end no sentence alike/);
});
