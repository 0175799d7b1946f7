import { applyLemmaRule, lemmaChoices, type LemmaRule } from "../lemma";
import type { KnownLemmas } from "../model";
import { normalise } from "../normalise";
import { best } from "./word";

/** Undefined for an AUX that can be none of the language's auxiliaries. */
export type Lemmatiser = (form: string, upos: string, scores: Float32Array) => string | undefined;

/** How much less likely, in log odds, a known lemma may be and still beat an unknown one. */
const KNOWN_LEMMA = 9;
const ADDRESS = /^(?:#|www\.)|@|:\/\//;

/** Takes the likeliest rule that gives a real word, then a rare rule that does, then any that suits the form. */
export function lemmatiser(
  lemmaRules: readonly LemmaRule[],
  { byUpos, ownForms }: KnownLemmas,
  auxiliaries?: readonly string[],
): Lemmatiser {
  const rulesFor = lemmaChoices(lemmaRules);
  const lexicon = new Map(
    Object.entries(byUpos).map(([upos, { lemmas, rareRules }]) => [
      upos,
      { lemmas: new Set(lemmas.split(" ")), rareRules, rareRulesFor: lemmaChoices(rareRules) },
    ]),
  );

  return (form, upos, scores) => {
    const rules = rulesFor(form);
    const spell = (rule: number): string => applyLemmaRule(form, lemmaRules[rule]);
    const score = (rule: number): number => scores[rule];
    const likeliest = (among: readonly number[]): string | undefined =>
      among.length > 0 ? spell(best(among, score)) : undefined;
    const known = lexicon.get(upos === "AUX" ? "VERB" : upos);
    // Rules come shortest ending first, and the longest knows the most.
    const byRareRule = (isReal: (lemma: string) => boolean): string | undefined =>
      known
        ?.rareRulesFor(form)
        .map((rule) => applyLemmaRule(form, known.rareRules[rule]))
        .findLast(isReal);

    if (upos === "AUX" && auxiliaries) {
      const isAuxiliary = (lemma: string): boolean => auxiliaries.includes(lemma);
      return likeliest(rules.filter((rule) => isAuxiliary(spell(rule)))) ?? byRareRule(isAuxiliary);
    }
    if (ADDRESS.test(form)) return form;
    const isKnown = (lemma: string): boolean => known?.lemmas.has(lemma.toLowerCase()) ?? false;
    const floor = score(best(rules, score)) - KNOWN_LEMMA;
    const real = rules.filter((rule) => score(rule) > floor && isKnown(spell(rule)));
    const lower = normalise(form).toLowerCase();
    const suits = (rule: number): boolean => ownForms[rule]?.includes(lower) ?? true;
    return likeliest(real) ?? byRareRule(isKnown) ?? likeliest(rules.filter(suits)) ?? form;
  };
}
