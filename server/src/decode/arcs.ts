/** A score for each arc among `words` words, which count from 1. Head 0 is the root. */
export interface ArcScores {
  readonly words: number;
  /** The score of an arc is at `dependent * (words + 1) + head`. Each one is finite. */
  readonly scores: Float32Array;
}

/** Returns the head of each word, the first word's at index 0. */
export type Decoder = (arcs: ArcScores) => number[];

export function arcScores(words: number, fill = 0): ArcScores {
  return { words, scores: new Float32Array((words + 1) ** 2).fill(fill) };
}

/** Each word's best head on its own, which need not make a tree. */
export const bestHeads: Decoder = ({ words, scores }) => {
  const heads: number[] = [];
  for (let word = 1; word <= words; word++) {
    const row = word * (words + 1);
    let best = 0;
    let top = scores[row];
    for (let head = 1; head <= words; head++) {
      if (scores[row + head] <= top || head === word) continue;
      best = head;
      top = scores[row + head];
    }
    heads.push(best);
  }
  return heads;
};

/** Each word's scores as the logarithms of probabilities, which changes no tree's rank. */
export function normalised({ words, scores }: ArcScores, temperature = 1): ArcScores {
  const result = scores.map((score) => score / temperature);
  for (let word = 1; word <= words; word++) {
    const row = result.subarray(word * (words + 1), (word + 1) * (words + 1));
    const top = row.reduce((highest, score) => Math.max(highest, score));
    const total = top + Math.log(row.reduce((sum, score) => sum + Math.exp(score - top), 0));
    row.forEach((score, head) => (row[head] = score - total));
  }
  return { words, scores: result };
}
