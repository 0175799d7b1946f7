import { normalise } from "./normalise";

export const CASINGS = ["lower", "keep", "title"] as const;
type Casing = (typeof CASINGS)[number];

/** Recase the form, cut one ending off it and add another. */
export type LemmaRule = readonly [casing: Casing, cut: string, add: string];

/** As in text copied from a PDF. */
const LIGATURE = /[ﬀ-ﬆ]/g;

function recase(form: string, casing: Casing): string {
  if (casing === "keep") return form;
  const lower = form.toLowerCase();
  if (casing === "lower") return lower;
  const [first = ""] = lower;
  return first.toUpperCase() + lower.slice(first.length);
}

/** The rule that turns `form` into `lemma` with the shortest cut. */
export function lemmaRuleFor(form: string, lemma: string): LemmaRule {
  const target = normalise(lemma);
  const rules = CASINGS.map((casing): LemmaRule => {
    const source = recase(normalise(form), casing);
    let shared = 0;
    while (shared < source.length && source[shared] === target[shared]) shared++;
    return [casing, source.slice(shared), target.slice(shared)];
  });
  return rules.reduce((best, rule) => (rule[1].length < best[1].length ? rule : best));
}

export function applyLemmaRule(form: string, [casing, cut, add]: LemmaRule): string {
  // A word that is its own lemma keeps the user's characters: « stays «.
  if (cut === "" && add === "") {
    const seen = form.replace(/[\xad\p{Cc}]/gu, "").replace(LIGATURE, normalise) || form;
    return recase(seen, casing).normalize("NFC");
  }
  const source = recase(normalise(form), casing);
  return (source.slice(0, source.length - cut.length) + add).normalize("NFC");
}

/** Returns a function from a form to the indexes of the rules that give it a lemma, shortest cut first. */
export function lemmaChoices(rules: readonly LemmaRule[]): (form: string) => number[] {
  const byCut = new Map(CASINGS.map((casing) => [casing, new Map<string, number[]>()]));
  rules.forEach(([casing, cut], index) => {
    // Each shorter ending has an entry too, so that a search can stop at the first that has none.
    const own = byCut.get(casing)!;
    for (let at = 0; at <= cut.length; at++)
      if (!own.has(cut.slice(at))) own.set(cut.slice(at), []);
    own.get(cut)!.push(index);
  });
  return (form) => {
    const seen = normalise(form);
    const choices: number[] = [];
    byCut.forEach((own, casing) => {
      const source = recase(seen, casing);
      for (let at = source.length; at >= 0; at--) {
        const found = own.get(source.slice(at));
        if (!found) break;
        const cutsAll = at === 0 && source !== "";
        for (const index of found) if (!cutsAll || rules[index][2] !== "") choices.push(index);
      }
    });
    return choices;
  };
}
