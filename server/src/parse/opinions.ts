import { normalised, type ArcScores } from "../decode/arcs";
import { SHIPPED_REGISTRY } from "../ud/registry";
import { lemmatiser } from "./label/lemmas";
import { allowedTags, TAG_WEIGHT } from "./label/readings";
import { relationScorer } from "./label/relations";
import type { Word } from "./label/word";
import type { Choice, Opinion } from "./parser";
import { arcsOf, scoresOf, type Model, type ScoredWord } from "./score";

/** Turns the network's scores into probabilities, by the temperatures that were fitted on dev. */
export interface Judge {
  readonly opinions: (
    forms: readonly string[],
    words: readonly ScoredWord[],
    leastShare?: number,
  ) => Opinion[];
  /** The probability of each word's head and relation together. */
  readonly confidence: (words: readonly Word[], arcs: ArcScores) => number[];
}

const HEAD_CHOICES = 8;
const LABEL_CHOICES = 6;

/** The likeliest values. Where several scores speak for one value, their probabilities add up. */
function likeliest(
  values: readonly string[],
  scores: readonly number[],
  temperature = 1,
  leastShare = 0,
): Choice[] {
  const top = Math.max(...scores);
  const weights = new Map<string, number>();
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    const weight = Math.exp((scores[at] - top) / temperature);
    total += weight;
    if (weight > 1e-6) weights.set(values[at], (weights.get(values[at]) ?? 0) + weight);
  }
  const least = leastShare * Math.max(...weights.values());
  return [...weights]
    .filter(([, weight]) => weight >= least)
    .sort((a, b) => b[1] - a[1])
    .slice(0, LABEL_CHOICES)
    .map(([value, weight]) => ({ value, probability: weight / total }));
}

export function judge({ labels, lemmas, language: code, temperatures = {} }: Model): Judge {
  const language = SHIPPED_REGISTRY.language(code);
  const tags = allowedTags(labels, language);
  const tagUpos = tags.map(([upos]) => labels.upos[upos]);
  const tagFeats = tags.map(([, , feats]) => labels.feats[feats]);
  const scoreRelations = relationScorer(labels);
  const { lemmaOf, candidates } = lemmatiser(labels.lemmaRules, lemmas, language?.auxiliaries);

  function relationsTo(word: ScoredWord, head?: ScoredWord): Choice[] {
    const { relations, scores } = scoreRelations(word, head);
    return likeliest(
      relations.map(({ deprel }) => deprel),
      Array.from(scores),
      temperatures.deprel,
    );
  }

  function lemmasOf(form: string, upos: string, word: ScoredWord): Choice[] {
    const { spellings, scores } = candidates(form, word);
    const choices = likeliest(spellings, scores, temperatures.lemma);
    const value = lemmaOf(form, upos, word);
    if (value === undefined || value === choices[0]?.value) return choices;
    // The lexicon overruled the network, and each is right about as often.
    const own = choices.find((choice) => choice.value === value)?.probability ?? 0;
    const others = choices.filter((choice) => choice.value !== value);
    return [
      { value, probability: (1 + own) / 2 },
      ...others.map((choice) => ({ ...choice, probability: choice.probability / 2 })),
    ];
  }

  function labelsOf(form: string, word: ScoredWord, leastShare: number): Omit<Opinion, "heads"> {
    const [u, x, f] = (["upos", "xpos", "feats"] as const).map((name) => scoresOf(word, name));
    const scores = tags.map((tag) => TAG_WEIGHT * (u[tag[0]] + x[tag[1]] + f[tag[2]]));
    const upos = likeliest(tagUpos, scores, temperatures.upos, leastShare);
    const feats = likeliest(tagFeats, scores, temperatures.feats, leastShare);
    return { upos, feats, lemma: lemmasOf(form, upos[0].value, word) };
  }

  return {
    opinions(forms, words, leastShare = 0) {
      const { scores } = normalised(arcsOf(words), temperatures.head);
      const size = words.length + 1;
      return words.map((word, index) => {
        const row = scores.subarray((index + 1) * size, (index + 2) * size);
        // The network has scored only the heads in the word's window.
        const near = Array.from({ length: word.end - word.start }, (_, at) => word.start + at + 1);
        const others = [0, ...near].filter((head) => head !== index + 1);
        const least = leastShare * Math.exp(Math.max(...others.map((head) => row[head])));
        const heads = others
          .filter((head) => Math.exp(row[head]) >= least)
          .sort((a, b) => row[b] - row[a])
          .slice(0, HEAD_CHOICES)
          .map((head) => ({
            head,
            probability: Math.exp(row[head]),
            relations: relationsTo(word, words[head - 1]),
          }));
        return { heads, ...labelsOf(forms[index], word, leastShare) };
      });
    },

    confidence(words, arcs) {
      const { scores } = normalised(arcs, temperatures.head);
      return words.map(({ position, scored, head, relation }) => {
        const choice = relationsTo(scored, head?.scored).find(
          ({ value }) => value === relation.deprel,
        );
        const arc = position * (words.length + 1) + (head?.position ?? 0);
        return Math.exp(scores[arc]) * (choice?.probability ?? 0);
      });
    },
  };
}
