import { hasSpaceAfter, type Token } from "../conllu/sentence";

/** A paragraph made of treebank sentences, with the right answers by offset. */
export interface LaidOut {
  readonly text: string;
  readonly tokenEnds: ReadonlySet<number>;
  readonly sentenceEnds: ReadonlySet<number>;
  readonly multiwordStarts: ReadonlySet<number>;
}

/** One way in which people lay sentences out. `random` is uniform between 0 and 1. */
type Layout = (sentences: readonly (readonly Token[])[], random: () => number) => LaidOut;

interface Style {
  /** Lines wrap at this many characters. */
  readonly width?: number;
  /** Tells whether a sentence stands on a line of its own with no final stop, as a heading does. */
  readonly isHeading?: (sentence: readonly Token[]) => boolean;
  readonly endsLine?: () => boolean;
  readonly bullet?: string;
  readonly lowerCase?: boolean;
}

function layOut(sentences: readonly (readonly Token[])[], style: Style): LaidOut {
  const [tokenEnds, sentenceEnds, multiwordStarts] = [1, 2, 3].map(() => new Set<number>());
  let text = "";
  let lineStart = 0;
  let gap = "";
  for (const sentence of sentences) {
    const isHeading = sentence.length > 1 && style.isHeading?.(sentence);
    const hasStop = /^[.:;]$/.test(sentence[sentence.length - 1].row.form);
    const tokens = isHeading && hasStop ? sentence.slice(0, -1) : sentence;
    if (isHeading && text !== "") gap = `\n${style.bullet ?? ""}`;
    tokens.forEach(({ row, words }, index) => {
      const joined = tokens.slice(
        index,
        index + 1 + tokens.slice(index).findIndex((token) => hasSpaceAfter(token.row)),
      );
      const length = joined.reduce((sum, token) => sum + token.row.form.length, 0);
      if (gap === " " && text.length - lineStart + 1 + length > (style.width ?? Infinity))
        gap = "\n";
      if (gap.startsWith("\n")) lineStart = text.length + 1;
      text += gap;
      if (words.length > 1) multiwordStarts.add(text.length);
      text += style.lowerCase ? row.form.replace(/[A-Z]/g, (c) => c.toLowerCase()) : row.form;
      tokenEnds.add(text.length);
      gap = hasSpaceAfter(row) ? " " : "";
    });
    sentenceEnds.add(text.length);
    gap = isHeading || style.endsLine?.() ? "\n" : " ";
  }
  return { text, tokenEnds, sentenceEnds, multiwordStarts };
}

const runningText: Layout = (sentences) => layOut(sentences, {});

/** Running text, wrapped lines, a paragraph a line, and lists. */
export const LAYOUTS: readonly Layout[] = [
  runningText,
  (sentences, random) =>
    layOut(sentences, {
      width: 30 + 70 * random(),
      isHeading: (sentence) => sentence.length < 12 && random() < 0.4,
      endsLine: () => random() < 0.2,
    }),
  (sentences, random) =>
    layOut(sentences, {
      isHeading: (sentence) => random() < (sentence.length < 15 ? 0.6 : 0.1),
      endsLine: () => random() < 0.6,
      bullet: random() < 0.3 ? "- " : "",
      lowerCase: random() < 0.1,
    }),
];
