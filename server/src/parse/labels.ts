import type { Cells } from "../conllu/sentence";
import { applyLemmaRule, lemmaChoices } from "./lemma";
import type { KnownLemmas, Labels } from "./model";
import type { Scores } from "./network";

/** A word to annotate. The cells beside its form are given, and the rest must agree with them. */
export type GivenWord = Pick<Cells, "form"> & Partial<Cells>;

type Tags = Pick<Cells, "upos" | "xpos" | "feats">;

export interface Labeller {
  tags(word: GivenWord, scores: Scores): Tags;
  lemma(form: string, upos: string, scores: Scores): string;
  /** `head` is undefined for the root, which alone has the relation `root`. */
  relation(dependent: Scores, head: Scores | undefined): string;
}

/** Outweighs any score of the network. */
const GIVEN = 1e4;
/** How much less likely, in log odds, a known lemma may be and still beat an unknown one. */
const KNOWN_LEMMA = 9;

function best<T>(choices: readonly T[], score: (choice: T) => number): T {
  let [winner, top] = [choices[0], -Infinity];
  for (const choice of choices) {
    const value = score(choice);
    if (value > top) [winner, top] = [choice, value];
  }
  return winner;
}

function favouring(scores: Float32Array, index: number): Float32Array {
  return index < 0 ? scores : scores.with(index, scores[index] + GIVEN);
}

/** Chooses among the labels that may stand in each place. */
export function labeller(labels: Labels, lemmas: KnownLemmas): Labeller {
  const known = new Map(
    Object.entries(lemmas).map(([upos, list]) => [upos, new Set(list.split(" "))]),
  );
  const rulesFor = lemmaChoices(labels.lemmaRules);
  const relations = [...labels.relations.keys()].filter(
    (index) => labels.relations[index] !== "root",
  );

  return {
    tags(word, scores) {
      const [upos, xpos, feats] = (["upos", "xpos", "feats"] as const).map((field) => {
        const given = word[field];
        return given === undefined
          ? scores[field]
          : favouring(scores[field], labels[field].indexOf(given));
      });
      const [u, x, f] = best(labels.tags, (tag) => upos[tag[0]] + xpos[tag[1]] + feats[tag[2]]);
      return { upos: labels.upos[u], xpos: labels.xpos[x], feats: labels.feats[f] };
    },

    lemma(form, upos, scores) {
      const rules = rulesFor(form);
      if (rules.length === 0) return form;
      const spell = (rule: number): string => applyLemmaRule(form, labels.lemmaRules[rule]);
      const score = (rule: number): number => scores.lemmas[rule];
      const likeliest = best(rules, score);
      const real = rules.filter(
        (rule) =>
          score(rule) > score(likeliest) - KNOWN_LEMMA &&
          known.get(upos)?.has(spell(rule).toLowerCase()),
      );
      return spell(best(real, score) ?? likeliest);
    },

    relation({ relation_queries: queries }, head) {
      if (!head) return "root";
      const key = head.relation_keys;
      const chosen = best(relations, (relation) => {
        let score = 0;
        for (let k = 0; k < key.length; k++) score += queries[relation * key.length + k] * key[k];
        return score;
      });
      return labels.relations[chosen];
    },
  };
}
