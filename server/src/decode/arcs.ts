/** A score for each arc among `words` words, which count from 1. Head 0 is the root. */
export interface ArcScores {
  readonly words: number;
  /** The score of an arc is at `dependent * (words + 1) + head`. Each one is finite. */
  readonly scores: Float64Array;
}

/** Returns the head of each word, the first word's at index 0. */
export type Decoder = (arcs: ArcScores) => number[];

export function arcScores(words: number, fill = 0): ArcScores {
  return { words, scores: new Float64Array((words + 1) ** 2).fill(fill) };
}

/** Each word's best head on its own, which need not make a tree. */
export const bestHeads: Decoder = ({ words, scores }) =>
  Array.from({ length: words }, (_, index) => {
    const row = (index + 1) * (words + 1);
    let best = 0;
    for (let head = 1; head <= words; head++) {
      if (head !== index + 1 && scores[row + head] > scores[row + best]) best = head;
    }
    return best;
  });
