/** The raw counts behind a treebank's statistics. */
import { ARC_BANDS, bandOf, SENTENCE_BANDS } from "../conllu/bands";
import { commentValue, textOf, tokensOf, type Sentence } from "../conllu/sentence";
import { ROOT, Tree } from "../conllu/tree";
import { addCount, type Counts } from "../conllu/counts";
import { asSeen } from "./graph";

/** How far the offsets of Parsing as Tagging reach. */
export const REACH = 50;

const TABLES = [
  "totals",
  "upos",
  "xpos",
  "feats",
  "relations",
  "sentenceLengths",
  "arcLengths",
  "texts",
] as const;

export type Tally = Readonly<Record<(typeof TABLES)[number], Counts>>;

export type Total =
  | "sentences"
  | "tokens"
  | "words"
  | "multiwordTokens"
  | "emptyNodes"
  | "headFirst"
  | "headLast"
  | "headsWithinReach"
  | "nonProjectiveSentences"
  | "nonProjectiveArcs";

export function newTally(): Tally {
  return Object.fromEntries(TABLES.map((table) => [table, new Map()])) as Tally;
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged = newTally();
  for (const tally of tallies) {
    for (const table of TABLES) {
      for (const [key, count] of tally[table]) addCount(merged[table], key, count);
    }
  }
  return merged;
}

/** `keepsText` is needed only to find the sentences that two files share. */
export function addSentence(tally: Tally, sentence: Sentence, keepsText: boolean): void {
  const { words } = sentence;
  if (words.length === 0) return;
  const tree = new Tree(sentence);
  const deltas: number[] = [];
  for (const [index, word] of words.entries()) {
    addCount(tally.upos, word.upos);
    addCount(tally.xpos, word.xpos);
    addCount(tally.feats, word.feats);
    const head = tree.heads[index + 1];
    if (head < ROOT || head === index + 1) continue;
    addCount(tally.relations, word.deprel);
    if (head === ROOT) continue;
    deltas.push(index + 1 - head);
    addCount(tally.arcLengths, bandOf(ARC_BANDS, Math.abs(index + 1 - head)).label);
  }
  addCount(tally.sentenceLengths, bandOf(SENTENCE_BANDS, words.length).label);
  if (keepsText) {
    addCount(tally.texts, asSeen(commentValue(sentence, "text") ?? textOf(sentence)));
  }
  const totals: Record<Total, number> = {
    sentences: 1,
    tokens: tokensOf(sentence).length,
    words: words.length,
    multiwordTokens: sentence.lines.filter(({ kind }) => kind === "range").length,
    emptyNodes: sentence.lines.filter(({ kind }) => kind === "empty").length,
    headFirst: deltas.filter((delta) => delta > 0).length,
    headLast: deltas.filter((delta) => delta < 0).length,
    headsWithinReach: deltas.filter((delta) => Math.abs(delta) <= REACH).length,
    nonProjectiveSentences: Math.sign(tree.crossings.length),
    nonProjectiveArcs: tree.crossings.length,
  };
  for (const [total, count] of Object.entries(totals)) addCount(tally.totals, total, count);
}
