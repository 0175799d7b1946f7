/** Where the parser's opinion of a word departs from its annotation. */
import { attributesOf, universalRelation } from "../conllu/attributes";
import type { Cells, Row, Sentence } from "../conllu/sentence";
import { sortedFeatures } from "../edit/cells";
import type { Judged } from "../parse/model";
import type { Choice, Opinion } from "../parse/parser";

export interface Disagreement {
  readonly field: Judged;
  readonly suggested: string;
  /** The parser's probability for its suggestion, or a little less for an arc between disputed tags. */
  readonly confidence: number;
}

export interface WordDisagreements {
  readonly arc: readonly Disagreement[];
  readonly labels: readonly Disagreement[];
}

/** An arc that rests on other tags than the annotator's is more often the parser's own mistake. */
const OTHER_READING = 0.9;
/** A head less likely than this, beside the parser's own, is one that it rules out. */
export const RULED_OUT = 0.25;
/** The features that the parser does not predict. */
const UNPREDICTED = ["Abbr", "ExtPos", "Style", "Typo"];

/** In a sentence with none, a FEATS of `_` is no claim about the word. */
export function hasFeatures({ words }: Sentence): boolean {
  return words.some(({ feats }) => feats !== "_");
}

/** The parser's own labels for a word, with those of its features that the parser cannot judge. */
export function readingOf(word: Row, opinion: Opinion): Pick<Cells, "upos" | "feats" | "lemma"> {
  const own = attributesOf(word.feats).filter(({ name }) => UNPREDICTED.includes(name));
  const predicted = attributesOf(opinion.feats[0].value).filter(({ name }) =>
    own.every((feature) => feature.name !== name),
  );
  return {
    upos: opinion.upos[0].value,
    feats: sortedFeatures([...own, ...predicted]),
    lemma: opinion.lemma[0]?.value ?? word.lemma,
  };
}

/** Whether the relation only adds a subtype that the parser does not seem to know. */
function refines(relation: string, choices: readonly Choice[]): boolean {
  const isListed = choices.some(({ value }) => value === relation);
  return !isListed && universalRelation(relation) === choices[0].value;
}

/** A wrong head comes first, since the right one brings its own relation. */
function arcDisagreements(word: Row, { heads }: Opinion): Disagreement[] {
  if (word.head === "_") return [];
  const [{ head, probability }] = heads;
  const found: Disagreement[] = [];
  if (String(head) !== word.head) {
    found.push({ field: "head", suggested: String(head), confidence: probability });
  }
  // Relations to a head that the parser rules out are no better than guesses.
  const own = heads.find((choice) => String(choice.head) === word.head);
  if (!own || own.probability < RULED_OUT * probability || word.deprel === "_") return found;
  const [relation] = own.relations;
  if (relation.value === word.deprel || refines(word.deprel, own.relations)) return found;
  return [
    ...found,
    { field: "deprel", suggested: relation.value, confidence: relation.probability },
  ];
}

/** A wrong tag stands for its features and lemma too. A cell that is still `_` is no mistake. */
function labelDisagreements(word: Row, opinion: Opinion, judgesFeatures: boolean): Disagreement[] {
  const reading = readingOf(word, opinion);
  const on = (field: keyof typeof reading): Disagreement[] => {
    const written = field === "feats" ? sortedFeatures(attributesOf(word.feats)) : word[field];
    if (written.normalize("NFC") === reading[field]) return [];
    return [{ field, suggested: reading[field], confidence: opinion[field][0].probability }];
  };
  if (word.upos !== reading.upos) return word.upos === "_" ? [] : on("upos");
  return [...(judgesFeatures ? on("feats") : []), ...(word.lemma === "_" ? [] : on("lemma"))];
}

/** For each word of a sentence whose ids are in order. */
export function disagreementsOf(
  sentence: Sentence,
  opinions: readonly Opinion[],
): WordDisagreements[] {
  const judgesFeatures = hasFeatures(sentence);
  const labels = sentence.words.map((word, at) =>
    labelDisagreements(word, opinions[at], judgesFeatures),
  );
  const isDisputed = (id: string): boolean => labels[Number(id) - 1]?.[0]?.field === "upos";
  return sentence.words.map((word, at) => ({
    labels: labels[at],
    arc: arcDisagreements(word, opinions[at]).map((one) => {
      const ends = [word.id, word.head, one.field === "head" ? one.suggested : word.head];
      return ends.some(isDisputed) ? { ...one, confidence: OTHER_READING * one.confidence } : one;
    }),
  }));
}
