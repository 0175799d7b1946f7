import type { Span } from "../../conllu/cells";
import { writtenForm } from "../normalise";
import { cleanText, unbroken } from "./clean";
import type { SegmenterModel } from "./model";
import { multiwordParts, spellLike } from "./multiword";
import { MOST_TOKENS, splitSentences } from "./sentences";
import { tokenise, type TextToken } from "./tokens";

/** A token of the user's text, with its place in it. */
export interface SourceToken extends Span {
  readonly form: string;
  /** The forms of its words: one, unless it is a multiword token. */
  readonly words: readonly string[];
  readonly spaceAfter: boolean;
}

function inPiecesOf<T>(size: number, items: readonly T[]): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, piece) => items.slice(piece * size, (piece + 1) * size));
}

/**
 * The sentences of one paragraph, with spans in `source`. Segmenting begins at `from`: what
 * precedes it is only context. With `isOneSentence`, only a sentence past the limit is cut.
 */
export function segment(
  source: string,
  model: SegmenterModel,
  { from = 0, isOneSentence = false } = {},
): SourceToken[][] {
  const clean = cleanText(source);
  const { text, origin } = clean;
  const tokens = tokenise(text, cleanText(source.slice(0, from)).text.length, model);
  const sentences = isOneSentence
    ? inPiecesOf(MOST_TOKENS, tokens)
    : splitSentences(clean, tokens, model);

  function inSource(token: TextToken, index: number, sentence: readonly TextToken[]): SourceToken {
    const [start, end] = [origin(token.start), origin(token.end)];
    const stretch = source.slice(start, end);
    const form = writtenForm(stretch.length === token.text.length ? stretch : unbroken(stretch));
    const parts = multiwordParts(sentence, index, model);
    const words = parts ? spellLike(form, parts) : [form];
    return {
      start,
      end,
      form,
      words,
      spaceAfter: token.end === text.length || /\s/.test(text[token.end]),
    };
  }

  return sentences.map((sentence) => sentence.map(inSource));
}
