import { hasSpaceAfter, tokensOf, type Row, type Sentence } from "../conllu/sentence";
import type { Match } from "./search";

/** A match in its context. In `match`, each node reads `[S gatto]`. */
export interface ConcordanceLine {
  /** The index in `Sentence.lines` of the first matched word, or else of the first word. */
  readonly line: number;
  readonly before: string;
  readonly match: string;
  readonly after: string;
}

interface Piece {
  readonly row: Row;
  readonly text: string;
  readonly matched: boolean;
}

/** In tokens. */
const CONTEXT = 5;
const CUT = "… ";

function spelt(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

/** Leaves out the middle of a long stretch between two matched words. */
function abridged(pieces: readonly Piece[]): string {
  const isNear = (at: number): boolean =>
    pieces.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ matched }) => matched);
  return pieces.map(({ text }, at) => (isNear(at) ? text : isNear(at - 1) ? CUT : "")).join("");
}

/** A multiword token shows as written, unless one of its words is matched. */
export function concordance(
  sentence: Sentence,
  names: readonly string[],
  matches: readonly Match[],
): ConcordanceLine[] {
  const empties = sentence.lines.filter((line): line is Row => line.kind === "empty");
  const tokens = tokensOf(sentence);
  return matches.map(({ lines }) => {
    const isMatched = ({ index }: Row): boolean => lines.includes(index);
    const piece = (row: Row, space: boolean): Piece => {
      const matched = isMatched(row);
      const own = matched && names.filter((_, node) => lines[node] === row.index).join(",");
      const form = row.form.normalize("NFC");
      return { row, matched, text: (own ? `[${own} ${form}]` : form) + (space ? " " : "") };
    };
    const pieces = empties.filter(isMatched).map((row) => piece(row, true));
    for (const { row, words } of tokens) {
      const shown = words.some(isMatched) ? words : [row];
      for (const one of shown) pieces.push(piece(one, one !== shown.at(-1) || hasSpaceAfter(row)));
    }
    pieces.sort((a, b) => a.row.index - b.row.index);
    const start = Math.max(
      0,
      pieces.findIndex(({ matched }) => matched),
    );
    const end = pieces.findLastIndex(({ matched }) => matched) + 1;
    const stop = end + (end === 0 ? 3 : 1) * CONTEXT;
    return {
      line: pieces[start].row.index,
      before:
        (start > CONTEXT ? CUT : "") + spelt(pieces.slice(Math.max(0, start - CONTEXT), start)),
      match: abridged(pieces.slice(start, end)),
      after: (spelt(pieces.slice(end, stop)) + (stop < pieces.length ? CUT : "")).trimEnd(),
    };
  });
}
