import type { Decoder } from "./arcs";

/** Parsing as Tagging's decoder: takes arcs best first, unless one makes a cycle or a second root. */
export const greedy: Decoder = ({ words, scores }) => {
  const size = words + 1;
  const heads = new Array<number>(words).fill(-1);
  const topOf = Array.from({ length: size }, (_, word) => word);
  const ranked = new Int32Array(scores.length)
    .map((_, arc) => arc)
    .sort((a, b) => scores[b] - scores[a]);
  let hasRoot = false;
  for (const arc of ranked) {
    const [dependent, head] = [Math.floor(arc / size), arc % size];
    if (heads[dependent - 1] !== -1 || topOf[head] === dependent || (head === 0 && hasRoot))
      continue;
    heads[dependent - 1] = head;
    hasRoot ||= head === 0;
    for (let word = 1; word <= words; word++)
      if (topOf[word] === dependent) topOf[word] = topOf[head];
  }
  return heads;
};
