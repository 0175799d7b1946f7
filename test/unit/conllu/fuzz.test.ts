import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toConllu, toConllx, toJson, toText } from "../../../server/src/conllu/convert";
import { flawOf } from "../../../server/src/conllu/flaw";
import { withoutLitter } from "../../../server/src/conllu/litter";
import { readSentences } from "../../../server/src/conllu/read";
import { writeSentence } from "../../../server/src/conllu/write";
import { diagramOf } from "../../../server/src/draw/diagram";
import { evaluate } from "../../../server/src/evaluate/metrics";
import { stretchesOf } from "../../../server/src/evaluate/stretches";
import { lintSentence } from "../../../server/src/lint/lint";
import { concordance } from "../../../server/src/query/concordance";
import { derivationOf } from "../../../server/src/query/derivation";
import { graphOf } from "../../../server/src/query/graph";
import { compileQuery, matchesIn } from "../../../server/src/query/search";
import { addSentence, newTally } from "../../../server/src/query/tally";
import { fuzzing, garbled } from "../fuzzing";
import { ITALIAN } from "../lint/support";
import { anyText } from "../lint/texts";

const PIECES = [
  ..."0 1 2 01 -1 1e3 999999999 1-2 2-1 1-999999999 0.1 1.1 _ = | : # __proto__ root".split(" "),
  ...["\t", "\n", "\n\n", "\r", " ", "\0", "\x1a", "\u00a0", "\u00ad", "\u0300", "\ufeff", "😀"],
];
const texts = garbled(anyText, /([\t\n|=:])/, PIECES);

test("whatever is read can be checked, drawn and scored, and each problem lies in its line", async () => {
  const property = fc.property(texts, (text) => {
    const sentences = readSentences(text);
    expect(sentences.map(writeSentence).join("")).toBe(text);
    for (const sentence of sentences) {
      const astray = lintSentence(sentence, ITALIAN).filter(
        ({ line, start, end }) =>
          start < 0 || end < start || end > sentence.lines[line].text.length,
      );
      expect(astray).toEqual([]);
      expect(diagramOf(sentence).words.length).toBeGreaterThanOrEqual(sentence.words.length);
    }
    const stretches = [...stretchesOf(sentences, sentences)];
    const { correct, gold } = evaluate(stretches).Tokens;
    const tokens = stretches.flatMap((stretch) => stretch.gold.tokens);
    // `albero eval` refuses an empty form.
    if (tokens.every(({ start, end }) => start < end)) expect(correct).toBe(gold);
  });
  await fc.assert(property, fuzzing(1, 500));
});

test("a sentence without a flaw can be searched, counted and converted, and loses no word", async () => {
  const query = compileQuery("pattern { X [textform] }");
  const ignore = () => undefined;
  const property = fc.property(texts, (text) => {
    for (const sentence of readSentences(text).flatMap(withoutLitter)) {
      if (flawOf(sentence) || sentence.words.length === 0) continue;
      const count = sentence.words.length;
      const matches = matchesIn(query, graphOf(sentence, false));
      expect(concordance(sentence, query.nodes, matches)).toHaveLength(count);
      const tally = newTally();
      addSentence(tally, sentence, true);
      expect(tally.totals.get("words")).toBe(count);
      for (const write of [toConllu, toConllx]) {
        expect(readSentences(write(sentence, ignore))[0].words).toHaveLength(count);
      }
      expect(toJson(sentence, ignore)).toHaveProperty("words.length", count);
      expect(toText(sentence, true, ignore)).toMatch(/^[^\r\n]*\n$/);
      const derivation = derivationOf(sentence, "arc-standard");
      if ("steps" in derivation) expect(derivation.steps).toHaveLength(2 * count);
    }
  });
  await fc.assert(property, fuzzing(2, 500));
});
