import { best } from "../best";
import { applyLemmaRule, lemmaChoices, type LemmaRule } from "../lemma";
import { memoiseByForm } from "../memoise";
import type { KnownLemmas } from "../model";
import { normalise } from "../normalise";
import { startIn, type ScoredWord } from "../score";

export interface Lemmatiser {
  /** Undefined for an AUX that can be none of the language's auxiliaries. */
  readonly lemmaOf: (form: string, upos: string, scored: ScoredWord) => string | undefined;
  /** What each rule that applies makes of the form, and the network's score for it. */
  readonly candidates: (
    form: string,
    scored: ScoredWord,
  ) => { spellingAt: (at: number) => string; scores: Float64Array };
}

/** A form, with the rules that apply to it. */
interface Entry {
  readonly form: string;
  readonly rules: readonly number[];
  readonly isAddress: boolean;
  /** The last lemma that was the likeliest rule's own, and for what: most words get it each time. */
  lemma: string;
  rule: number;
  upos: string;
}

/** How much less likely, in log odds, a known lemma may be and still beat an unknown one. */
const KNOWN_LEMMA = 9;
const ADDRESS = /^(?:#|www\.)|@|:\/\//;

/** `citta'` and `perche'` as they are meant. A short word may be a truncation: `po'`, `fa'`. */
function accented(form: string): string {
  const seen = normalise(form);
  if (!/(?:[aeiou]\p{L}{0,30}[aeiou]|^l[ai]|^si)'$/iu.test(seen)) return form;
  const accent = /(?:ch|tr?)e'$/i.test(seen) ? "\u0301" : "\u0300";
  return (seen.slice(0, -1) + accent).normalize("NFC");
}

/** A treebank may leave a choice open, as ISDT does with `nonna|nonno`. The first is taken. */
function decided([casing, cut, add]: LemmaRule): LemmaRule {
  return [casing, cut, add.replace(/\|.+/, "")];
}

/** Takes the likeliest rule that gives a real word, then a rare rule that does, then any that suits the form. */
export function lemmatiser(
  learnt: readonly LemmaRule[],
  { byUpos, ownForms }: KnownLemmas,
  auxiliaries?: readonly string[],
): Lemmatiser {
  const lemmaRules = learnt.map(decided);
  const rulesFor = lemmaChoices(lemmaRules);
  // Most forms have one of a few lists, and sharing them keeps those in the processor's cache.
  const lists = new Map<string, readonly number[]>();
  const entryOf = memoiseByForm((typed): Entry => {
    const isAddress = ADDRESS.test(typed);
    const form = isAddress ? typed : accented(typed);
    const own = rulesFor(form);
    const key = own.join();
    if (!lists.has(key)) lists.set(key, own);
    return { form, rules: lists.get(key)!, isAddress, lemma: "", rule: -1, upos: "" };
  });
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
    const likeliest = (isGood: (rule: number) => boolean, isFinal = true): string | undefined => {
      const rule = rules.length > 0 && isGood(top) ? top : best(rules.filter(isGood), score);
      if (rule === undefined) return undefined;
      const lemma = spell(rule);
      if (rule === top && isFinal) Object.assign(entry, { lemma, rule, upos });
      return lemma;
    };
    // Rules come shortest ending first, and the longest knows the most.
    const byRareRule = (accepts: (lemma: string) => boolean): string | undefined =>
      known
        ?.rareRulesFor(form)
        .map((rule) => applyLemmaRule(form, known.rareRules[rule]))
        .findLast(accepts);

    if (upos === "AUX" && auxiliaries) {
      const isAuxiliary = (lemma: string): boolean => auxiliaries.includes(lemma);
      return likeliest((rule) => isAuxiliary(spell(rule))) ?? byRareRule(isAuxiliary);
    }
    if (entry.isAddress) return form;
    const isKnown = (lemma: string): boolean => known?.lemmas.has(lemma.toLowerCase()) ?? false;
    const floor = score(top) - KNOWN_LEMMA;
    const isReal = (rule: number): boolean =>
      !!known && score(rule) > floor && isKnown(spell(rule));
    const takesCapital = upos === "PROPN" || form !== form.toLowerCase();
    const suits = (rule: number): boolean =>
      (takesCapital || lemmaRules[rule][0] !== "title") &&
      (ownForms[rule]?.includes(normalise(form).toLowerCase()) ?? true);
    // Where there is a lexicon, other scores could lift a known lemma over this one.
    return likeliest(isReal) ?? byRareRule(isKnown) ?? likeliest(suits, !known) ?? form;
  }

  return {
    lemmaOf(form, upos, scored) {
      const entry = entryOf(form);
      const { rules } = entry;
      const { lemmas: output } = scored.scores;
      const start = startIn(output, scored);
      let top = rules[0];
      for (const rule of rules) if (output[start + rule] > output[start + top]) top = rule;
      if (entry.rule === top && entry.upos === upos) return entry.lemma;
      return choose(entry, upos, top, (rule) => output[start + rule]);
    },

    candidates(typed, scored) {
      const { form, rules } = entryOf(typed);
      const start = startIn(scored.scores.lemmas, scored);
      return {
        spellingAt: (at) => applyLemmaRule(form, lemmaRules[rules[at]]),
        scores: new Float64Array(rules.map((rule) => scored.scores.lemmas[start + rule])),
      };
    },
  };
}
