import { arcScores, type ArcScores } from "../decode/arcs";
import { free } from "../decode/free";
import type { KnownLemmas, ModelDescription } from "./model";
import { groupByLength, paddedLength } from "./network";
import type { Encoding, Network, Output, Scores, WordIds } from "./network";
import { windowsOver, type Window } from "./windows";

/** A model folder, loaded. */
export interface Model extends ModelDescription {
  readonly lemmas: KnownLemmas;
  readonly encoding: Encoding;
  readonly network: Network;
  /** How many pieces or words the network is given at once. */
  readonly batchSize: number;
}

/** A word's `row` among the `rows` of some scores. Its arcs are to the heads from `start` up to `end`. */
export interface ScoredWord {
  readonly scores: Scores;
  readonly rows: number;
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

/** What the network reads at once: a sentence, or a window on a long one. */
interface Stretch {
  readonly sentence: number;
  readonly window: Window;
  readonly words: readonly WordIds[];
  readonly length: number;
}

/** Far below any arc that the network has scored, and still finite. */
const OUT_OF_SIGHT = -1000;

/** Where a word's own numbers begin in one of its outputs. */
export function startIn(output: Float32Array, { rows, row }: ScoredWord): number {
  return row * (output.length / rows);
}

/** A view of a word's own numbers. The paths that every word takes use `startIn` instead. */
export function scoresOf(word: ScoredWord, name: Output): Float32Array {
  const output = word.scores[name];
  const start = startIn(output, word);
  return output.subarray(start, start + output.length / word.rows);
}

function stretchesOf(ids: readonly WordIds[], sentence: number, encoding: Encoding): Stretch[] {
  const sizes = ids.map(encoding.sizeOf);
  return windowsOver(sizes, encoding.window - encoding.margin).map((window) => {
    let places = encoding.margin;
    for (let word = window.start; word < window.end; word++) places += sizes[word];
    const words = ids.slice(window.start, window.end);
    return { sentence, window, words, length: paddedLength(places) };
  });
}

/** The windows of a long sentence share no batch, so only one such sentence is held at a time. */
function batchesOf(sentences: readonly (readonly Stretch[])[], size: number): Stretch[][] {
  const short = sentences.filter(({ length }) => length === 1).flat();
  const long = sentences.filter(({ length }) => length > 1);
  return [short, ...long].flatMap((stretches) => groupByLength(stretches, size));
}

/** Runs the network, and after each batch yields the sentences that are whole, by their indexes. */
export async function* scoreSentences(
  { encoding, network, batchSize }: Model,
  sentences: readonly (readonly string[])[],
  given?: readonly (readonly { readonly upos?: string }[] | undefined)[],
): AsyncGenerator<Map<number, ScoredWord[]>> {
  const { idsOf, withUpos } = encoding;
  const stretches = sentences.map((forms, index) => {
    let ids = forms.map(idsOf);
    if (withUpos) ids = ids.map((word, at) => withUpos(word, given?.[index]?.[at].upos));
    return stretchesOf(ids, index, encoding);
  });
  const unfinished = new Map<number, { words: ScoredWord[]; missing: number }>();
  for (const group of batchesOf(stretches, batchSize)) {
    const [{ length }] = group;
    const scores = await network(
      encoding.pad(
        group.map(({ words }) => words),
        length,
      ),
    );
    const width = length - encoding.margin;
    const rows = group.length * width;
    const finished = new Map<number, ScoredWord[]>();
    group.forEach(({ sentence, window: { start, end, ownStart, ownEnd } }, place) => {
      const size = sentences[sentence].length;
      const found = unfinished.get(sentence) ?? { words: [], missing: size };
      for (let index = ownStart; index < ownEnd; index++) {
        found.words[index] = { scores, rows, row: place * width + index - start, start, end };
      }
      found.missing -= ownEnd - ownStart;
      if (found.missing > 0) return void unfinished.set(sentence, found);
      unfinished.delete(sentence);
      finished.set(sentence, found.words);
    });
    yield finished;
  }
}

/** Frees the scores of sentences that are done with, and so those of their whole batch. */
export function release(sentences: Iterable<readonly ScoredWord[]>): void {
  const batches = new Set<Scores>();
  for (const words of sentences) for (const { scores } of words) batches.add(scores);
  for (const scores of batches) free(...Object.values(scores));
}

/** The network scores the root as a word's own head. */
export function arcsOf(words: readonly ScoredWord[]): ArcScores {
  const arcs = arcScores(words.length, OUT_OF_SIGHT);
  words.forEach((word, index) => {
    const {
      scores: { arcs: output },
      start,
      end,
    } = word;
    const from = startIn(output, word) - start;
    const row = (index + 1) * (words.length + 1);
    for (let head = start; head < end; head++) {
      arcs.scores[head === index ? row : row + head + 1] = output[from + head];
    }
  });
  return arcs;
}
