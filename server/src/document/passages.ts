/** A text, cut into the passages that are parsed one at a time. */
import type { Span } from "../conllu/cells";
import { paragraphSpans } from "../parse/paragraphs";
import { sourceSpan, type MarkdownParagraph, type MarkdownReader } from "./markdown";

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

/** About 2,000 words, or twice the longest sentence in UD. */
const LONGEST_PART = 12_000;
/** As much as fits: to the end, or else to a sentence's mark, or else to a space. */
const PART = new RegExp(
  String.raw`(?=\S)(?:.{1,${LONGEST_PART}}(?:$|(?<=[.!?])(?=\s))|.{1,${LONGEST_PART}}(?=\s)|.{${LONGEST_PART}})`,
  "gsu",
);

function partOf(text: string, inSource: Passage["locate"], from: number, to: number): Passage {
  const locate = ({ start, end }: Span): Span => inSource({ start: from + start, end: from + end });
  return { ...inSource({ start: from, end: to }), text: text.slice(from, to), locate };
}

function passagesIn(text: string, inSource: Passage["locate"]): Passage[] {
  const cuts = text.length > LONGEST_WHOLE ? [...text.matchAll(BETWEEN_SENTENCES)] : [];
  const starts = [0, ...cuts.map(({ index, 0: cut }) => index + cut.length)];
  return starts.map((from, at) => {
    const to = at < cuts.length ? starts[at + 1] - cuts[at][1].length : text.length;
    return partOf(text, inSource, from, to);
  });
}

/** Cuts what has no sure end of a sentence, such as a transcript. It counts from the passage's start. */
function bounded(passage: Passage): Passage[] {
  const { text, locate } = passage;
  if (text.length <= LONGEST_PART) return [passage];
  return [...text.matchAll(PART)].map(({ index, 0: part }) =>
    partOf(text, locate, index, index + part.length),
  );
}

function markdownPassages(paragraphs: readonly MarkdownParagraph[]): Passage[] {
  return paragraphs.flatMap((paragraph) =>
    passagesIn(paragraph.text, (span) => sourceSpan(paragraph, span)),
  );
}

/** `text` stands at `offset` in the source. */
function plainPassages(text: string, offset: number): Passage[] {
  return paragraphSpans(text).flatMap(({ start: from, end: to }) =>
    passagesIn(text.slice(from, to), ({ start, end }) => ({
      start: offset + from + start,
      end: offset + from + end,
    })),
  );
}

/** Without a reader of Markdown, the source is plain text. */
export function passagesOf(source: string, markdown?: MarkdownReader): Passage[] {
  const whole = markdown
    ? markdownPassages(markdown.paragraphsOf(source))
    : plainPassages(source, 0);
  return whole.flatMap(bounded);
}

/** The one of `passagesOf` that has this offset, found without cutting up the whole text. */
export function passageAt(
  source: string,
  at: number,
  markdown?: MarkdownReader,
): Passage | undefined {
  const hasOffset = ({ start, end }: Span): boolean => start <= at && at <= end;
  if (markdown)
    return markdownPassages(markdown.paragraphsAround(source, at)).flatMap(bounded).find(hasOffset);
  for (let reach = 4 * LONGEST_WHOLE; ; reach *= 2) {
    const [from, to] = [Math.max(at - reach, 0), at + reach];
    const near = plainPassages(source.slice(from, to), from);
    const passage = near.find(hasOffset);
    // At its edges the window may have cut a passage, or made a long paragraph look short.
    const { start, end } = passage ?? { start: at, end: at };
    const startsWell = from === 0 || start - (near.at(0)?.start ?? at) > LONGEST_WHOLE;
    const endsWell = to >= source.length || (near.at(-1)?.end ?? at) - end > LONGEST_WHOLE;
    if (startsWell && endsWell) return passage && bounded(passage).find(hasOffset);
  }
}
