import type { Cells } from "../conllu/sentence";

/** One way in which people type a sentence, and its share of training. */
interface Variation {
  readonly share: number;
  readonly apply: (words: readonly Cells[]) => readonly Cells[];
}

function respell(change: (form: string) => string): Variation["apply"] {
  return (words) => words.map((word) => ({ ...word, form: change(word.form) }));
}

function withoutFinalStop(words: readonly Cells[]): readonly Cells[] {
  const last = words[words.length - 1];
  const isLeafStop = last.form === "." && words.every((word) => word.head !== last.id);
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
