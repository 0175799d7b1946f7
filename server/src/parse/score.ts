import { arcScores, type ArcScores } from "../decode/arcs";
import type { KnownLemmas, ModelDescription } from "./model";
import { groupByLength, padBatch, wordScores, type Network, type Scores } from "./network";
import { encodeWords, type WordSplitter } from "./pieces";
import { windowsOver } from "./windows";

/** A model folder, loaded. */
export interface Model extends ModelDescription {
  readonly lemmas: KnownLemmas;
  readonly split: WordSplitter;
  readonly network: Network;
}

/** A word's scores. Its `arcs` are for the heads from `start` up to `end`, counted from 0. */
export interface ScoredWord {
  readonly scores: Scores;
  readonly start: number;
  readonly end: number;
}

/** Far below any arc that the network has scored, and still finite. */
const OUT_OF_SIGHT = -1000;

/** Runs the network, and yields each sentence by its index as soon as all its words are scored. */
export async function* scoreSentences(
  model: Model,
  sentences: readonly (readonly string[])[],
): AsyncGenerator<[index: number, words: ScoredWord[]]> {
  const windows = sentences.flatMap((forms, index) => {
    const pieces = forms.map(model.split);
    const parts = windowsOver(
      pieces.map((word) => word.length),
      model.window - 2,
    );
    return parts.map((window) => ({
      ...window,
      ...encodeWords(pieces.slice(window.start, window.end), model.special),
      index,
    }));
  });
  const unfinished = new Map<number, { words: ScoredWord[]; missing: number }>();
  for (const group of groupByLength(windows)) {
    const batch = padBatch(group, model.special.padding);
    const scores = await model.network(batch);
    for (const [row, { index, start, end, ownStart, ownEnd }] of group.entries()) {
      const sentence = unfinished.get(index) ?? { words: [], missing: sentences[index].length };
      for (let word = ownStart; word < ownEnd; word++) {
        sentence.words[word] = { scores: wordScores(scores, batch, row, word - start), start, end };
      }
      sentence.missing -= ownEnd - ownStart;
      unfinished.set(index, sentence);
      if (sentence.missing > 0) continue;
      unfinished.delete(index);
      yield [index, sentence.words];
    }
  }
}

/** The logarithm of each arc's probability. The network scores the root as a word's own head. */
export function arcLogProbabilities(words: readonly ScoredWord[]): ArcScores {
  const arcs = arcScores(words.length, OUT_OF_SIGHT);
  words.forEach(({ scores, start, end }, word) => {
    const seen = scores.arcs.subarray(0, end - start);
    const top = seen.reduce((highest, score) => Math.max(highest, score));
    const total = top + Math.log(seen.reduce((sum, score) => sum + Math.exp(score - top), 0));
    const row = (word + 1) * (words.length + 1);
    seen.forEach((score, place) => {
      const head = start + place === word ? 0 : start + place + 1;
      arcs.scores[row + head] = score - total;
    });
  });
  return arcs;
}
