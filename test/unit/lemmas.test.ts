import { expect, test } from "vitest";
import { collectLemmaRules } from "../../server/src/dataset/labels";
import { collectLemmas, readLexicon } from "../../server/src/dataset/lexicon";
import { lemmatiser } from "../../server/src/parse/label/lemmas";
import type { Scores } from "../../server/src/parse/network";
import { sentenceFrom } from "./annotated";

const LEXICON = readLexicon(`vieni\tvenire\tVER:ind+pres+2+s
ferie\tferia\tNOUN-F:p
`);

/** The lemma that a word of a treebank gets from a network that is sure of the treebank's own. */
function learnt(form: string, lemma: string, upos: string, typed = form) {
  const words = [{ ...sentenceFrom(`${form}/${upos}`).words[0], lemma }];
  const { lemmaOf } = lemmatiser(collectLemmaRules(words), collectLemmas(words, LEXICON));
  const scores = { lemmas: Float32Array.of(1) } as Scores;
  return lemmaOf(typed, upos, { scores, rows: 1, row: 0, start: 0, end: 1 });
}

test("a lemma that the treebank left open is its first choice", () => {
  expect(learnt("nonna", "nonna|nonno", "NOUN")).toBe("nonna");
  expect(learnt("vari", "vario|varo", "ADJ")).toBe("vario");
  expect(learnt("|", "|", "PUNCT")).toBe("|");
});

test("an inflected verb is no lemma, though the treebank has it as one", () => {
  expect(learnt("vieni", "vieni", "VERB", "VIENI")).toBe("venire");
  expect(learnt("ferie", "ferie", "NOUN")).toBe("ferie");
});
