import { memoiseByForm } from "./memoise";
import { normalise } from "./normalise";

export const CASINGS = ["lower", "keep", "title"] as const;
type Casing = (typeof CASINGS)[number];

/** Recase the form, cut one ending off it and add another. */
export type LemmaRule = readonly [casing: Casing, cut: string, add: string];

function recase(form: string, casing: Casing): string {
  if (casing === "keep") return form;
  const lower = form.toLowerCase();
  return casing === "lower" ? lower : lower.replace(/^./u, (first) => first.toUpperCase());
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
  if (cut === "" && add === "") return recase(form, casing).normalize("NFC");
  const source = recase(normalise(form), casing);
  return (source.slice(0, source.length - cut.length) + add).normalize("NFC");
}

/** Returns a function from a form to the indexes of the rules that give it a lemma, shortest cut first. */
export function lemmaChoices(rules: readonly LemmaRule[]): (form: string) => number[] {
  const byCut = new Map<string, number[]>();
  let longestCut = 0;
  rules.forEach(([casing, cut], index) => {
    byCut.set(casing + cut, [...(byCut.get(casing + cut) ?? []), index]);
    longestCut = Math.max(longestCut, cut.length);
  });
  return memoiseByForm((form) =>
    CASINGS.flatMap((casing) => {
      const source = recase(normalise(form), casing);
      const choices: number[] = [];
      for (let length = 0; length <= Math.min(source.length, longestCut); length++) {
        for (const index of byCut.get(casing + source.slice(source.length - length)) ?? []) {
          const leavesNothing = length > 0 && length === source.length && rules[index][2] === "";
          if (!leavesNothing) choices.push(index);
        }
      }
      return choices;
    }),
  );
}
