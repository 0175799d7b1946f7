import type { Decoder } from "./arcs";

/** The best score of each span and where it splits, at `head * size + farEnd`. */
interface Chart {
  readonly score: Float64Array;
  readonly split: Int32Array;
}

/** Twice the longest sentence in UD. Doubling it takes eight times as long. */
const MOST_WORDS = 2000;

/** The best projective tree with exactly one root, in cubic time. */
export const eisner: Decoder = ({ words, scores }) => {
  if (words > MOST_WORDS) {
    throw new Error(
      `A sentence has ${words} words, and eisner decodes ${MOST_WORDS} at most. Choose the decoder mst.`,
    );
  }
  const size = words + 1;
  const chart = (): Chart => ({
    score: new Float64Array(size * size),
    split: new Int32Array(size * size),
  });
  // An open span ends in an arc from its head to its far end; a closed one takes no more words.
  const [open, closed] = [chart(), chart()];

  function fill(
    target: Chart,
    at: number,
    from: number,
    to: number,
    by: (k: number) => number,
  ): void {
    target.score[at] = -Infinity;
    for (let k = from; k <= to; k++) {
      const score = by(k);
      if (score > target.score[at]) [target.score[at], target.split[at]] = [score, k];
    }
  }

  for (let width = 1; width < words; width++) {
    for (let left = 1, right = 1 + width; right <= words; left++, right++) {
      const [rightward, leftward] = [left * size + right, right * size + left];
      fill(
        open,
        rightward,
        left,
        right - 1,
        (k) => closed.score[left * size + k] + closed.score[right * size + k + 1],
      );
      open.split[leftward] = open.split[rightward];
      open.score[leftward] = open.score[rightward] + scores[rightward];
      open.score[rightward] += scores[leftward];
      fill(
        closed,
        rightward,
        left + 1,
        right,
        (k) => open.score[left * size + k] + closed.score[k * size + right],
      );
      fill(
        closed,
        leftward,
        left,
        right - 1,
        (k) => open.score[right * size + k] + closed.score[k * size + left],
      );
    }
  }
  fill(
    closed,
    0,
    1,
    words,
    (k) => scores[k * size] + closed.score[k * size + 1] + closed.score[k * size + words],
  );

  const heads = new Array<number>(words).fill(0);
  const root = closed.split[0];
  const pending = [
    [root, 1],
    [root, words],
  ];
  for (const [head, end] of pending) {
    if (head === end) continue;
    const dependent = closed.split[head * size + end];
    const split = open.split[head * size + dependent];
    heads[dependent - 1] = head;
    pending.push(
      [dependent, end],
      [Math.min(head, dependent), split],
      [Math.max(head, dependent), split + 1],
    );
  }
  return words === 0 ? [] : heads;
};
