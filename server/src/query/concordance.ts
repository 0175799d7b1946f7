import { hasSpaceAfter, tokensOf, type Row, type Sentence, type Token } from "../conllu/sentence";
import type { Match } from "./search";

/** A match in its context. In `match`, each node reads `[S gatto]`. */
export interface ConcordanceLine {
  readonly line: number;
  readonly before: string;
  readonly match: string;
  readonly after: string;
}

/** In tokens. */
const CONTEXT = 5;
const CUT = "… ";

/** The index in `Sentence.lines` of a match's first node, or of the first word if it has none. */
export function lineOf({ lines, words }: Sentence, match: Match): number {
  const first = Math.min(...match.lines.filter((line) => line >= 0));
  return first < lines.length ? first : (words[0]?.index ?? 0);
}

function formOf({ form, plain }: Row): string {
  return plain ? form : form.normalize("NFC");
}

function spaceAfter({ row }: Token): string {
  return hasSpaceAfter(row) ? " " : "";
}

/** A token that has a matched word shows as its words. */
function opened(token: Token, nodes: readonly string[], { lines }: Match): string {
  let text = "";
  for (const word of token.words) {
    let names = "";
    for (let node = 0; node < lines.length; node++)
      if (lines[node] === word.index) names += (names && ",") + nodes[node];
    text += (text && " ") + (names ? `[${names} ${formOf(word)}]` : formOf(word));
  }
  return text + spaceAfter(token);
}

/** The tokens in their order, with each empty node as one. */
function piecesOf(sentence: Sentence): Token[] {
  const tokens = tokensOf(sentence);
  const empties = sentence.lines.filter((line): line is Row => line.kind === "empty");
  if (empties.length === 0) return tokens;
  return [...tokens, ...empties.map((row) => ({ row, words: [row] }))].sort(
    (a, b) => a.row.index - b.row.index,
  );
}

/** Around the matched words, a multiword token shows as written, and an empty node not at all. */
export function concordance(
  sentence: Sentence,
  nodes: readonly string[],
  matches: readonly Match[],
): ConcordanceLine[] {
  const tokens = piecesOf(sentence);
  // Context is sliced from one text: building it a token at a time costs more than the search.
  let text = "";
  const offsets = [0];
  const places = new Array<number>(sentence.lines.length);
  for (const token of tokens) {
    for (const { index } of token.words) places[index] = offsets.length - 1;
    if (token.row.kind !== "empty") text += formOf(token.row) + spaceAfter(token);
    offsets.push(text.length);
  }
  const stretch = (from: number, to: number): string =>
    text.slice(offsets[Math.max(0, from)], offsets[Math.min(to, tokens.length)]);
  const gap = (from: number, to: number): string =>
    to - from > 2 * CONTEXT
      ? stretch(from, from + CONTEXT) + CUT + stretch(to - CONTEXT, to)
      : stretch(from, to);

  return matches.map((match) => {
    const words = match.lines.filter((line) => line >= 0);
    const order = words.map((line) => places[line]).sort((a, b) => a - b);
    const start = order[0] ?? 0;
    let end = start;
    let spelt = "";
    for (const place of order) {
      if (place < end) continue;
      spelt += gap(end, place) + opened(tokens[place], nodes, match);
      end = place + 1;
    }
    const stop = end + (end === 0 ? 3 : 1) * CONTEXT;
    return {
      line: lineOf(sentence, match),
      before: (start > CONTEXT ? CUT : "") + stretch(start - CONTEXT, start),
      match: spelt,
      after: (stretch(end, stop) + (stop < tokens.length ? CUT : "")).trimEnd(),
    };
  });
}
