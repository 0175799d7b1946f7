import { paragraphEnd } from "../paragraphs";
import type { TextOptions } from "../parser";
import type { SegmenterModel } from "./model";
import { segment, type SourceToken } from "./segment";
import { REACH } from "./sentences";

export interface SourceSentence {
  readonly opensParagraph: boolean;
  /** Their spans count from the start of the whole input. */
  readonly tokens: readonly SourceToken[];
  /** The same spans in code points, as `TokenRange` counts them. */
  readonly ranges: readonly string[];
}

/** A paragraph longer than this gives up its first sentences before its end has arrived. */
const LONG_PARAGRAPH = 1 << 15;
/** Room for the segmenter's reach, however many invisible characters the source has. */
const MARGIN = 10 * REACH;
const ASTRAL = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Segments a text as it arrives. The sentences do not depend on where its chunks are cut. */
export async function* streamSegments(
  chunks: Iterable<string> | AsyncIterable<string>,
  model: SegmenterModel,
  { input = "text", offsets = false }: TextOptions,
): AsyncGenerator<SourceSentence[]> {
  const ending = paragraphEnd(input !== "text");
  let buffer = "";
  let bufferStart = 0;
  let done = 0; // in the buffer: what precedes is context from the same paragraph
  let opensParagraph = true;
  let patience = LONG_PARAGRAPH;
  let counted = 0; // in the buffer: up to here, `points` code points have passed
  let points = 0;

  function pointsUpTo(end: number): number {
    points += buffer.slice(counted, end).replace(ASTRAL, " ").length;
    counted = end;
    return points;
  }

  function sentencesUpTo(end: number): SourceToken[][] {
    return segment(buffer.slice(0, end), model, { from: done, isOneSentence: input === "lines" });
  }

  function place(sentence: readonly SourceToken[]): SourceSentence {
    const placed = {
      opensParagraph,
      ranges: offsets
        ? sentence.map(({ start, end }) => `${pointsUpTo(start)}:${pointsUpTo(end)}`)
        : [],
      tokens: sentence.map(({ start, end, form, words, spaceAfter }) => ({
        start: bufferStart + start,
        end: bufferStart + end,
        form,
        words,
        spaceAfter,
      })),
    };
    opensParagraph = false;
    return placed;
  }

  function drop(count: number): void {
    if (offsets && counted < count) pointsUpTo(count);
    [buffer, bufferStart, counted] = [buffer.slice(count), bufferStart + count, counted - count];
  }

  function* settled(): Generator<SourceSentence> {
    for (;;) {
      ending.lastIndex = done;
      const gap = ending.exec(buffer);
      // A carriage return at the very end may be half of a line end.
      if (!gap || (ending.lastIndex === buffer.length && buffer.endsWith("\r"))) break;
      yield* sentencesUpTo(gap.index).map(place);
      drop(ending.lastIndex);
      [done, patience] = [0, LONG_PARAGRAPH];
      opensParagraph ||= input !== "lines";
    }
    if (buffer.length - done < patience) return;
    const sentences = sentencesUpTo(buffer.length);
    const open = sentences.findLastIndex(([first]) => first.start < buffer.length - MARGIN);
    if (open > 0) {
      yield* sentences.slice(0, open).map(place);
      const { start } = sentences[open][0];
      done = Math.min(start, MARGIN);
      drop(start - done);
    }
    // Waiting twice as long each time keeps a text with no place to cut linear.
    patience = Math.max(LONG_PARAGRAPH, 2 * (buffer.length - done));
  }

  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += LONG_PARAGRAPH) {
      buffer += chunk.slice(at, at + LONG_PARAGRAPH);
      yield [...settled()];
    }
  }
  yield sentencesUpTo(buffer.length).map(place);
}
