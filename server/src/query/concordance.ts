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

/** A multiword token shows as written unless one of its words is matched, and an empty node not at all. */
function spelt({ row, words }: Token, names: ReadonlyMap<number, string>): string {
  const opened = words.some(({ index }) => names.has(index));
  if (row.kind === "empty" && !opened) return "";
  const forms = (opened ? words : [row]).map(({ index, form }) =>
    names.has(index) ? `[${names.get(index)} ${form}]` : form,
  );
  return forms.join(" ").normalize("NFC") + (hasSpaceAfter(row) ? " " : "");
}

export function concordance(
  sentence: Sentence,
  nodes: readonly string[],
  matches: readonly Match[],
): ConcordanceLine[] {
  const empties = sentence.lines.filter((line): line is Row => line.kind === "empty");
  const tokens = [...tokensOf(sentence), ...empties.map((row) => ({ row, words: [row] }))];
  tokens.sort((a, b) => a.row.index - b.row.index);
  const places = new Map(tokens.flatMap(({ words }, at) => words.map(({ index }) => [index, at])));

  return matches.map((match) => {
    const names = new Map<number, string>();
    for (const [node, line] of match.lines.entries()) {
      names.set(line, names.has(line) ? `${names.get(line)},${nodes[node]}` : nodes[node]);
    }
    const stretch = (from: number, to: number): string =>
      tokens.slice(Math.max(0, from), to).reduce((text, token) => text + spelt(token, names), "");
    const upTo = (from: number, to: number): string =>
      to - from > 2 * CONTEXT + 1
        ? stretch(from, from + CONTEXT) + CUT + stretch(to - CONTEXT - 1, to)
        : stretch(from, to);
    const matched = match.lines.flatMap((line) => places.get(line) ?? []).sort((a, b) => a - b);
    const [start = 0] = matched;
    const ends = matched.map((place) => place + 1);
    const end = ends.at(-1) ?? 0;
    const stop = end + (end === 0 ? 3 : 1) * CONTEXT;
    return {
      line: lineOf(sentence, match),
      before: (start > CONTEXT ? CUT : "") + stretch(start - CONTEXT, start),
      match: ends.map((to, at) => upTo(ends[at - 1] ?? start, to)).join(""),
      after: (stretch(end, stop) + (stop < tokens.length ? CUT : "")).trimEnd(),
    };
  });
}
