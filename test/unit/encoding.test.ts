import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyLemmaRule, lemmaChoices, lemmaRuleFor } from "../../server/src/parse/lemma";
import { traitEncoding, traitsOf } from "../../server/src/parse/traits";
import { windowsOver } from "../../server/src/parse/windows";

test.each([
  ["gatti", "gatto", "cani", "cano"],
  ["Dormiva", "dormire", "PARTIVA", "partire"],
  ["LONDRA", "Londra", "ÉTAMPES", "Étampes"],
  ["l'", "il", "L’", "il"],
  ['"', '"', "«", "«"],
])("the rule from %s to %s turns %s into %s", (form, lemma, other, otherLemma) => {
  expect(applyLemmaRule(form, lemmaRuleFor(form, lemma))).toBe(lemma);
  expect(applyLemmaRule(other, lemmaRuleFor(form, lemma))).toBe(otherLemma);
});

test("a rule applies only where its ending is, and never leaves an empty lemma", () => {
  const choices = lemmaChoices([lemmaRuleFor("gatti", "gatto"), lemmaRuleFor("suoi", "suo")]);
  expect([choices("libri"), choices("i"), choices("casa")]).toEqual([[0, 1], [0], []]);
});

test.each([
  ["perché", "perche'"],
  ["perché", "perchè"],
  ["città", "citta\u0300"],
  ["l'", "l’"],
  ["1984", "2031"],
])("%s and %s are one word to a student", (form, variant) => {
  expect(traitsOf(variant).form).toBe(traitsOf(form).form);
});

test("a trait that the vocabulary lacks counts as the rare one of its kind", () => {
  const { idsOf } = traitEncoding(["", "form ", "form gatto", "end2 ", "end2 to"], 8);
  const known = (form: string) => idsOf(form).filter((id) => id > 0);
  expect(["Gatto", "ratto", "cane"].map(known)).toEqual([
    [2, 4],
    [1, 4],
    [1, 3],
  ]);
});

test("windows fit the encoder, and each word belongs to one that contains it", async () => {
  const counts = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 300, size: "max" });
  await fc.assert(
    fc.property(counts, (pieces) => {
      const owned = windowsOver(pieces, 62).flatMap(({ start, end, ownStart, ownEnd }) => {
        expect(pieces.slice(start, end).reduce((a, b) => a + b)).toBeLessThanOrEqual(62);
        return [...pieces.keys()].slice(Math.max(start, ownStart), Math.min(end, ownEnd));
      });
      expect(owned).toEqual([...pieces.keys()]);
    }),
    { seed: 5 },
  );
});

test("a word that is its own lemma loses its ligatures", () => {
  expect(applyLemmaRule("diﬃcile", ["lower", "", ""])).toBe("difficile");
  expect(applyLemmaRule("ﬁrenze", ["title", "", ""])).toBe("Firenze");
});
