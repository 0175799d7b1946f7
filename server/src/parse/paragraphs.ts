import type { Span } from "../conllu/cells";

const LINE_END = String.raw`(?:\r\n|\r(?!\n)|[\n\v\f\x85\u2028])`;
/** What an empty-looking line may hold. */
const BLANK = String.raw`(?:(?!${LINE_END}|\r)[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}])*`;

/** What ends a paragraph: a blank line, or any line end where each line is one. */
export function paragraphEnd(eachLine: boolean): RegExp {
  return new RegExp(`\u2029|${eachLine ? LINE_END : LINE_END + BLANK + LINE_END}`, "gu");
}

/** The stretches of a text between its blank lines, without the space around them. */
export function paragraphSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  const add = (to: number): void => {
    const stretch = text.slice(from, to);
    const start = to - stretch.trimStart().length;
    if (start < to) spans.push({ start, end: from + stretch.trimEnd().length });
  };
  for (const gap of text.matchAll(paragraphEnd(false))) {
    add(gap.index);
    from = gap.index + gap[0].length;
  }
  add(text.length);
  return spans;
}
