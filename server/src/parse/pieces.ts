import { Tokenizer } from "@huggingface/tokenizers";
import { memoiseByForm } from "./memoise";
import type { Encoding } from "./network";
import { normalise } from "./normalise";

/** A longer word is seen by its two ends, which bounds what any word costs. */
const MOST_PIECES = 12;
const MOST_CHARACTERS = 64;

/** The word-start mark on its own says nothing, and running text has none before punctuation. */
const BARE_WORD_START = "▁";

export interface SpecialPieces {
  readonly start: number;
  readonly end: number;
  readonly padding: number;
  readonly unknown: number;
}

/** A sentence as the encoder reads it, with the positions of each word's first and last piece. */
export interface EncodedWords {
  readonly pieces: number[];
  readonly first: number[];
  readonly last: number[];
}

export type WordSplitter = (form: string) => readonly number[];

/** The unknown piece could be any word, so an emoji reads as a smiley, and another script as a name. */
function standIn(form: string): string {
  return /\p{L}/u.test(form) ? "Xyz" : ":)";
}

/** Returns a function from a word to its subword pieces, of which there is at least one. */
export function wordSplitter(tokenizerJson: object, special: SpecialPieces): WordSplitter {
  // With no added tokens, a literal "<s>" in the user's text is ordinary text.
  const tokenizer = new Tokenizer({ ...tokenizerJson, added_tokens: [] }, {});
  const bare = tokenizer.token_to_id(BARE_WORD_START);
  const reserved = new Set([undefined, special.start, special.end, special.padding]);
  const piecesOf = (text: string): number[] =>
    tokenizer
      .encode(text, { add_special_tokens: false })
      .ids.filter((id) => id !== bare)
      .map((id) => (reserved.has(id) ? special.unknown : id));

  return memoiseByForm((form) => {
    const seen = normalise(form);
    const half = MOST_CHARACTERS / 2;
    let pieces = piecesOf(
      seen.length > MOST_CHARACTERS ? seen.slice(0, half) + seen.slice(-half) : seen,
    );
    if (pieces.every((id) => id === special.unknown)) pieces = piecesOf(standIn(seen));
    if (pieces.length > MOST_PIECES) pieces.splice(MOST_PIECES / 2, pieces.length - MOST_PIECES);
    return pieces.length > 0 ? pieces : [special.unknown];
  });
}

export function encodeWords(
  words: readonly (readonly number[])[],
  special: SpecialPieces,
): EncodedWords {
  const encoded: EncodedWords = { pieces: [special.start], first: [], last: [] };
  for (const word of words) {
    encoded.first.push(encoded.pieces.length);
    encoded.last.push(encoded.pieces.push(...word) - 1);
  }
  encoded.pieces.push(special.end);
  return encoded;
}

const VERY_NEGATIVE = -1e4;

export function pieceEncoding(
  split: WordSplitter,
  special: SpecialPieces,
  window: number,
): Encoding {
  const margin = 2;
  return {
    window,
    margin,
    idsOf: split,
    sizeOf: (pieces) => pieces.length,
    pad(sentences, length) {
      const [count, words] = [sentences.length, length - margin];
      const pieces = new Int32Array(count * length).fill(special.padding);
      const bias = new Float32Array(count * length).fill(VERY_NEGATIVE);
      const [first, last] = [new Int32Array(count * words), new Int32Array(count * words)];
      sentences.forEach((sentence, row) => {
        const [encoded, start] = [encodeWords(sentence, special), row * length];
        const inBatch = (piece: number): number => start + piece;
        pieces.set(encoded.pieces, start);
        bias.fill(0, start, start + encoded.pieces.length);
        first.set(encoded.first.map(inBatch), row * words);
        last.set(encoded.last.map(inBatch), row * words);
      });
      return {
        pieces: { data: pieces, shape: [count, length] },
        padding_bias: { data: bias, shape: [count, length] },
        first: { data: first, shape: [count, words] },
        last: { data: last, shape: [count, words] },
      };
    },
  };
}
