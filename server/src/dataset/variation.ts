import type { Cells } from "../conllu/sentence";

/** A word of a treebank, or of raw text, which has no id and no head. */
type Typed = Pick<Cells, "form"> & Partial<Pick<Cells, "id" | "head">>;

/** One way in which people type a sentence, and its share of training. */
interface Variation {
  readonly share: number;
  readonly apply: <Word extends Typed>(words: readonly Word[]) => readonly Word[];
}

function respell(change: (form: string) => string): Variation["apply"] {
  return (words) => words.map((word) => ({ ...word, form: change(word.form) }));
}

function withoutFinalStop<Word extends Typed>(words: readonly Word[]): readonly Word[] {
  const last = words[words.length - 1];
  const isLeafStop =
    last.form === "." && words.every((word) => !word.head || word.head !== last.id);
  return isLeafStop && words.length > 1 ? words.slice(0, -1) : words;
}

function accentAsApostrophe(form: string): string {
  return form.replace(/[àèéìòù]$/i, (vowel) => `${vowel.normalize("NFD")[0]}'`);
}

/** Quotes and apostrophes need no variation: `normalise` gives the network one of each. */
export const VARIATIONS: readonly Variation[] = [
  { share: 0.81, apply: (words) => words },
  { share: 0.1, apply: withoutFinalStop },
  { share: 0.045, apply: respell((form) => form.toLowerCase()) },
  { share: 0.015, apply: respell((form) => form.toUpperCase()) },
  { share: 0.03, apply: respell(accentAsApostrophe) },
];

/** One variation of a sentence that has no tree yet, drawn by its share. */
export function vary(forms: readonly string[], random: () => number): string[] {
  let rest = random();
  const { apply } = VARIATIONS.find(({ share }) => (rest -= share) < 0) ?? VARIATIONS[0];
  return apply(forms.map((form) => ({ form }))).map(({ form }) => form);
}
