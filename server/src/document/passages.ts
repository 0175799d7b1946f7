/** A text, cut into the passages that are parsed one at a time. */
import { paragraphSpans } from "../parse/paragraphs";
import type { Span } from "../parse/parser";
import { sourceSpan, type MarkdownReader } from "./markdown";

/** A paragraph's prose, or a part of a long one. Its span is in the source. */
export interface Passage extends Span {
  readonly text: string;
  /** Where a stretch of `text` stands in the source. */
  readonly locate: (span: Span) => Span;
}

/** In characters. A longer paragraph would keep a hover waiting. */
const LONGEST_WHOLE = 400;
/**
 * The space after a sentence that has surely ended: before a capital, and after a word that is no
 * abbreviation, since it ends in a vowel.
 */
const BETWEEN_SENTENCES =
  /[.!?](?<=(?:^|[\s'’])\p{Ll}{2,}[aeiouàèéìòù].)[.»”"]*(\s+)(?=[«“"—–-]?\s?\p{Lu})/gu;

function passagesIn(text: string, inSource: (span: Span) => Span): Passage[] {
  const cuts = text.length > LONGEST_WHOLE ? [...text.matchAll(BETWEEN_SENTENCES)] : [];
  const starts = [0, ...cuts.map(({ index, 0: cut }) => index + cut.length)];
  return starts.map((from, at) => {
    const to = at < cuts.length ? starts[at + 1] - cuts[at][1].length : text.length;
    const locate = ({ start, end }: Span): Span =>
      inSource({ start: from + start, end: from + end });
    return { ...inSource({ start: from, end: to }), text: text.slice(from, to), locate };
  });
}

/** Without a reader of Markdown, the source is plain text. */
export function passagesOf(source: string, markdown?: MarkdownReader): Passage[] {
  if (markdown) {
    return markdown
      .paragraphsOf(source)
      .flatMap((paragraph) => passagesIn(paragraph.text, (span) => sourceSpan(paragraph, span)));
  }
  return paragraphSpans(source).flatMap(({ start: from, end: to }) =>
    passagesIn(source.slice(from, to), ({ start, end }) => ({
      start: from + start,
      end: from + end,
    })),
  );
}
