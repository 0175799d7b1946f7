import type { Cells } from "../conllu/sentence";
import { best } from "../parse/best";
import { JUDGED, type Judged, type ModelDescription } from "../parse/model";
import { judge } from "../parse/opinions";
import type { Choice, Opinion } from "../parse/parser";
import type { Model, ScoredWord } from "../parse/score";

/** A sentence of a treebank, and the network's scores for its words. */
export interface Trial {
  readonly words: readonly Cells[];
  readonly scored: readonly ScoredWord[];
}

const TEMPERATURES = [
  0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 1, 1.2, 1.4, 1.6, 1.8, 2, 2.3, 2.6, 3, 3.5, 4, 5,
];

/** The likeliest choice for a cell. That for a relation supposes the treebank's head. */
export function firstChoice(opinion: Opinion, field: Judged, word: Cells): Choice | undefined {
  const { heads } = opinion;
  if (field === "head") return { value: String(heads[0].head), probability: heads[0].probability };
  if (field !== "deprel") return opinion[field][0];
  return heads.find(({ head }) => String(head) === word.head)?.relations[0];
}

/** For each kind of choice, the temperature at which its confidence has the least Brier score. */
export function fitTemperatures(
  model: Model,
  trials: readonly Trial[],
): ModelDescription["temperatures"] {
  const tried = TEMPERATURES.map((temperature) => {
    const temperatures = Object.fromEntries(JUDGED.map((field) => [field, temperature]));
    const { opinions } = judge({ ...model, temperatures });
    const errors = { head: 0, deprel: 0, upos: 0, feats: 0, lemma: 0 };
    for (const { words, scored } of trials) {
      opinions(
        words.map(({ form }) => form),
        scored,
      ).forEach((opinion, index) => {
        for (const field of JUDGED) {
          const choice = firstChoice(opinion, field, words[index]);
          if (choice)
            errors[field] +=
              (choice.probability - Number(choice.value === words[index][field])) ** 2;
        }
      });
    }
    return { temperature, errors };
  });
  return Object.fromEntries(
    JUDGED.map((field) => [field, best(tried, ({ errors }) => -errors[field])!.temperature]),
  );
}
