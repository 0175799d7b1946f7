import { applyLemmaRule, lemmaChoices, type LemmaRule } from "../lemma";
import { memoiseByForm } from "../memoise";
import type { KnownLemmas } from "../model";
import { normalise } from "../normalise";
import { startIn, type ScoredWord } from "../score";
import { best } from "./word";

export interface Lemmatiser {
  /** Undefined for an AUX that can be none of the language's auxiliaries. */
  readonly lemmaOf: (form: string, upos: string, scored: ScoredWord) => string | undefined;
  /** What each rule that applies makes of the form, and the network's score for it. */
  readonly candidates: (
    form: string,
    scored: ScoredWord,
  ) => { spellings: string[]; scores: number[] };
}

/** A form, with the rules that apply to it. */
interface Entry {
  readonly form: string;
  readonly rules: readonly number[];
  readonly isAddress: boolean;
  /** The last lemma that was the likeliest rule's own: most words get the same one each time. */
  settled?: { readonly rule: number; readonly upos: string; readonly lemma: string };
}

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
  const entryOf = memoiseByForm((form): Entry => ({
    form,
    rules: rulesFor(form),
    isAddress: ADDRESS.test(form),
    settled: undefined,
  }));
  const lexicon = new Map(
    Object.entries(byUpos).map(([upos, { lemmas, rareRules }]) => [
      upos,
      { lemmas: new Set(lemmas.split(" ")), rareRules, rareRulesFor: lemmaChoices(rareRules) },
    ]),
  );

  function choose(
    entry: Entry,
    upos: string,
    top: number,
    score: (rule: number) => number,
  ): string | undefined {
    const { form, rules } = entry;
    const spell = (rule: number): string => applyLemmaRule(form, lemmaRules[rule]);
    const known = lexicon.get(upos === "AUX" ? "VERB" : upos);
    const likeliest = (among: readonly number[], isFinal = true): string | undefined => {
      if (among.length === 0) return undefined;
      const rule = best(among, score);
      const lemma = spell(rule);
      if (rule === top && isFinal) entry.settled = { rule, upos, lemma };
      return lemma;
    };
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
    if (entry.isAddress) return form;
    const isKnown = (lemma: string): boolean => known?.lemmas.has(lemma.toLowerCase()) ?? false;
    const floor = score(top) - KNOWN_LEMMA;
    const real = known ? rules.filter((rule) => score(rule) > floor && isKnown(spell(rule))) : [];
    const lower = normalise(form).toLowerCase();
    const suits = (rule: number): boolean => ownForms[rule]?.includes(lower) ?? true;
    // Where there is a lexicon, other scores could lift a known lemma over this one.
    return likeliest(real) ?? byRareRule(isKnown) ?? likeliest(rules.filter(suits), !known) ?? form;
  }

  return {
    lemmaOf(form, upos, scored) {
      const entry = entryOf(form);
      const { rules, settled } = entry;
      const { lemmas: output } = scored.scores;
      const start = startIn(output, scored);
      let top = rules[0];
      for (const rule of rules) if (output[start + rule] > output[start + top]) top = rule;
      if (settled && settled.rule === top && settled.upos === upos) return settled.lemma;
      return choose(entry, upos, top, (rule) => output[start + rule]);
    },

    candidates(form, scored) {
      const { rules } = entryOf(form);
      const start = startIn(scored.scores.lemmas, scored);
      return {
        spellings: rules.map((rule) => applyLemmaRule(form, lemmaRules[rule])),
        scores: rules.map((rule) => scored.scores.lemmas[start + rule]),
      };
    },
  };
}
