import { expect, test } from "vitest";
import { editedText } from "../../server/src/edit/edit";
import { settingsFor } from "../../server/src/lint/settings";
import type { Opinion } from "../../server/src/parse/parser";
import { review } from "../../server/src/review/review";
import { conlluFrom, sentenceFrom } from "./annotated";

const UNIVERSAL = settingsFor(undefined);

/** A parser that holds these words to be right, the later ones a little more firmly. */
function opinionsFor(words: string, sure = 0.9): Opinion[] {
  return sentenceFrom(words).words.map((word, at) => {
    const probability = sure + at / 100;
    const only = (value: string) => [{ value, probability }];
    return {
      heads: [{ head: Number(word.head), probability, relations: only(word.deprel) }],
      upos: only(word.upos),
      feats: only(word.feats),
      lemma: only(word.lemma),
    };
  });
}

function findings(annotated: string, parsed: string, ...comments: string[]) {
  return review(sentenceFrom(annotated, ...comments), opinionsFor(parsed), UNIVERSAL);
}

function fixed(annotated: string, parsed: string) {
  const sentence = sentenceFrom(annotated);
  return findings(annotated, parsed).map(({ fix }) => editedText(sentence, fix.edit));
}

const EATS = "Ugo/PROPN/2/nsubj mangia/VERB/0/root pane/NOUN/2/obj/Number=Sing caldo/ADJ/3/amod";

test("findings come likeliest first, each with the parser's choice and confidence", () => {
  const spoilt = EATS.replace("nsubj", "obl").replace("Sing", "Plur").replace("3/amod", "2/xcomp");
  expect(findings(spoilt, EATS)).toMatchObject([
    {
      line: 3,
      field: "head",
      found: "2",
      suggested: "3",
      message: `For the head of "caldo" (4), the parser prefers "pane" (3) as amod to "mangia" (2) (93% sure).`,
      arcs: [{ id: "4", head: "3", deprel: "amod" }],
    },
    { field: "feats", found: "Number=Plur", suggested: "Number=Sing" },
    { field: "deprel", found: "obl", suggested: "nsubj", confidence: 0.9 },
  ]);
  expect(review(sentenceFrom(spoilt), opinionsFor(EATS, 0.5), UNIVERSAL)).toEqual([]);
  expect(findings(spoilt, EATS, "checked = yes")).toEqual([]);
});

test("two words that trade places are one finding, whose fix moves both", () => {
  const right = "È/AUX/2/cop qui/ADV/0/root";
  expect(fixed("È/AUX/0/root qui/ADV/1/advmod", right)).toEqual([conlluFrom(right)]);
});

test("a relation that needs another tag brings it along, and ranks below it", () => {
  const [wrong, right] = ["due/ADJ/2/amod gatti/NOUN/0/root", "due/NUM/2/nummod gatti/NOUN/0/root"];
  expect(findings(wrong, right).map(({ fix }) => fix.title)).toEqual([
    "Change the tag to NUM",
    "Change the relation to nummod, and change its tag",
  ]);
  expect(fixed(wrong, right)[1]).toBe(conlluFrom(right));
});

test.each([
  ["adds an error", EATS, EATS.replace("3/amod", "3/det")],
  ["adds a crossing arc", EATS, EATS.replace("3/amod", "1/amod")],
  ["only drops a subtype that it does not know", EATS.replace("obj", "obj:lvc"), EATS],
  ["only drops a feature that it cannot predict", EATS.replace("Sing", "Sing|Typo=Yes"), EATS],
  ["fills in what is not annotated yet", "Ugo mangia pane caldo", EATS],
])("the parser is silent where it %s", (_, annotated, parsed) => {
  expect(findings(annotated, parsed)).toEqual([]);
});
