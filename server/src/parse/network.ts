import type { EncodedWords } from "./pieces";

/** Sentences padded to one size, row after row. */
export interface Batch {
  readonly sentences: number;
  readonly pieces: Int32Array;
  /** 0 on a piece, and very negative on padding. */
  readonly padding_bias: Float32Array;
  /** Each word's first and last piece, as indexes into `pieces`. */
  readonly first: Int32Array;
  readonly last: Int32Array;
}

export const OUTPUTS = [
  "arcs",
  "relation_queries",
  "relation_keys",
  "upos",
  "xpos",
  "feats",
  "lemmas",
] as const;

/** The network's scores for one word, or for a batch with a row for each word. */
export type Scores = Readonly<Record<(typeof OUTPUTS)[number], Float32Array>>;

export type Network = (batch: Batch) => Promise<Scores>;

const VERY_NEGATIVE = -1e4;
const BATCH_PIECES = 512;
const PADDING_STEP = 4;

/** It depends on the sentence alone, and sets every size, so no batch changes the arithmetic. */
function paddedLength({ pieces }: EncodedWords): number {
  return Math.ceil(pieces.length / PADDING_STEP) * PADDING_STEP;
}

/** Groups of sentences with the same padded length. */
export function groupByLength<T extends EncodedWords>(sentences: readonly T[]): T[][] {
  const groups: T[][] = [];
  for (const sentence of sentences.toSorted((a, b) => a.pieces.length - b.pieces.length)) {
    const [group, length] = [groups.at(-1), paddedLength(sentence)];
    const fits = group && paddedLength(group[0]) === length && group.length * length < BATCH_PIECES;
    if (fits) group.push(sentence);
    else groups.push([sentence]);
  }
  return groups;
}

export function padBatch(group: readonly EncodedWords[], padding: number): Batch {
  const length = Math.max(...group.map(paddedLength));
  const words = length - 2;
  const batch = {
    sentences: group.length,
    pieces: new Int32Array(group.length * length).fill(padding),
    padding_bias: new Float32Array(group.length * length).fill(VERY_NEGATIVE),
    first: new Int32Array(group.length * words),
    last: new Int32Array(group.length * words),
  };
  group.forEach(({ pieces, first, last }, row) => {
    const start = row * length;
    const inBatch = (piece: number): number => start + piece;
    batch.pieces.set(pieces, start);
    batch.padding_bias.fill(0, start, start + pieces.length);
    batch.first.set(first.map(inBatch), row * words);
    batch.last.set(last.map(inBatch), row * words);
  });
  return batch;
}

/** The scores of one word of a batch, as views into the batch's. */
export function wordScores(scores: Scores, batch: Batch, sentence: number, word: number): Scores {
  const row = (sentence * batch.first.length) / batch.sentences + word;
  const of = (all: Float32Array): Float32Array => {
    const width = all.length / batch.first.length;
    return all.subarray(row * width, (row + 1) * width);
  };
  return {
    arcs: of(scores.arcs),
    relation_queries: of(scores.relation_queries),
    relation_keys: of(scores.relation_keys),
    upos: of(scores.upos),
    xpos: of(scores.xpos),
    feats: of(scores.feats),
    lemmas: of(scores.lemmas),
  };
}
