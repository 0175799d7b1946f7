import { normalised, type ArcScores } from "../decode/arcs";
import { SHIPPED_REGISTRY } from "../ud/registry";
import { best } from "./best";
import { lemmatiser } from "./label/lemmas";
import { allowedTags, TAG_WEIGHT } from "./label/readings";
import { bestBelow, relationScorer } from "./label/relations";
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
/** A choice this far below the likeliest, in log odds, has a millionth of its probability. */
const NEGLIGIBLE = 14;

/** The likeliest values. Where several scores speak for one value, their probabilities add up. */
function likeliest(
  scores: Float64Array,
  valueAt: (at: number) => string,
  temperature = 1,
  leastShare = 0,
): Choice[] {
  const top = scores[bestBelow(scores, Infinity)];
  const floor = top - NEGLIGIBLE * temperature;
  const choices: { value: string; probability: number }[] = [];
  let [total, most] = [0, 0];
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] <= floor) continue;
    const [value, weight] = [valueAt(at), Math.exp((scores[at] - top) / temperature)];
    let choice = choices.find((other) => other.value === value);
    if (!choice) choices.push((choice = { value, probability: 0 }));
    most = Math.max(most, (choice.probability += weight));
    total += weight;
  }
  return choices
    .filter(({ probability }) => probability >= leastShare * most)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, LABEL_CHOICES)
    .map(({ value, probability }) => ({ value, probability: probability / total }));
}

export function judge({ labels, lemmas, language: code, temperatures = {} }: Model): Judge {
  const language = SHIPPED_REGISTRY.language(code);
  const tags = allowedTags(labels, language);
  const uposAt = (at: number): string => labels.upos[tags[at][0]];
  const featsAt = (at: number): string => labels.feats[tags[at][2]];
  const tagScores = new Float64Array(tags.length);
  const scoreRelations = relationScorer(labels);
  const { lemmaOf, candidates } = lemmatiser(labels.lemmaRules, lemmas, language?.auxiliaries);

  function relationsTo(word: ScoredWord, head?: ScoredWord): Choice[] {
    const { relations, scores } = scoreRelations(word, head);
    return likeliest(scores, (at) => relations[at].deprel, temperatures.deprel);
  }

  function lemmasOf(form: string, upos: string, word: ScoredWord): Choice[] {
    const { spellingAt, scores } = candidates(form, word);
    const choices = likeliest(scores, spellingAt, temperatures.lemma);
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
    for (let at = 0; at < tags.length; at++) {
      const tag = tags[at];
      tagScores[at] = TAG_WEIGHT * (u[tag[0]] + x[tag[1]] + f[tag[2]]);
    }
    const upos = likeliest(tagScores, uposAt, temperatures.upos, leastShare);
    const feats = likeliest(tagScores, featsAt, temperatures.feats, leastShare);
    return { upos, feats, lemma: lemmasOf(form, upos[0].value, word) };
  }

  return {
    opinions(forms, words, leastShare = 0) {
      const { scores } = normalised(arcsOf(words), temperatures.head);
      const size = words.length + 1;
      return words.map((word, index) => {
        const row = scores.subarray((index + 1) * size, (index + 2) * size);
        // The network has scored only the heads in the word's window.
        const others = [0];
        for (let head = word.start + 1; head <= word.end; head++)
          if (head !== index + 1) others.push(head);
        const least = Math.log(leastShare) + row[best(others, (head) => row[head])!];
        const heads = others
          .filter((head) => row[head] >= least)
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
