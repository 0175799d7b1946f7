/** What goes into a network and what comes out. */

export type WordIds = readonly number[];

export interface Input {
  readonly data: Int32Array | Float32Array;
  readonly shape: readonly number[];
}

/** Sentences padded to one length, by the names of the graph's inputs. */
export type Batch = Readonly<Record<string, Input>>;

/** How a network reads words: as subword pieces, or as traits. */
export interface Encoding {
  /** How many places the network takes at once. */
  readonly window: number;
  /** The places of a sentence that hold no word. */
  readonly margin: number;
  idsOf(this: void, form: string): WordIds;
  /** Only a network that reads a given UPOS has this, and it cannot do without one. */
  withUpos?(this: void, word: WordIds, upos?: string): WordIds;
  /** How many places a word takes. */
  sizeOf(this: void, word: WordIds): number;
  /** The network answers with `length - margin` rows for each sentence. */
  pad(sentences: readonly (readonly WordIds[])[], length: number): Batch;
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

export type Output = (typeof OUTPUTS)[number];

/** The network's scores for a batch, with a row for each word. Their reader may free them. */
export type Scores = Readonly<Record<Output, Float32Array>>;

export type Network = (batch: Batch) => Promise<Scores>;

const PADDING_STEP = 4;

/** It depends on the sentence alone, and sets every size, so no batch changes the arithmetic. */
export function paddedLength(places: number): number {
  return Math.ceil(places / PADDING_STEP) * PADDING_STEP;
}

/** Groups of one padded length, each with about `places` places. */
export function groupByLength<T extends { readonly length: number }>(
  sentences: readonly T[],
  places: number,
): T[][] {
  const groups: T[][] = [];
  for (const sentence of sentences.toSorted((a, b) => a.length - b.length)) {
    const [group, { length }] = [groups.at(-1), sentence];
    if (group?.[0].length === length && group.length * length < places) group.push(sentence);
    else groups.push([sentence]);
  }
  return groups;
}
