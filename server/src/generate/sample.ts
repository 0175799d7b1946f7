import { seeded } from "./random";

export interface Sampling {
  /** Scores are divided by it. With 0, the likeliest choice always wins. */
  readonly temperature: number;
  /** Only this many of the likeliest choices can be drawn. */
  readonly topK?: number;
  /** Of those, only the fewest whose probabilities add up to this share. */
  readonly topP?: number;
}

export const DEFAULT_TEMPERATURE = 0.7;
export const DEFAULT_LENGTH = 500;
export const LARGEST_SEED = 2 ** 31 - 3;

/** Numbers between 0 and 1. The same seed, from 0 to `LARGEST_SEED`, gives the same ones. */
export function draws(seed = Math.floor(Math.random() * LARGEST_SEED)): () => number {
  const random = seeded(seed + 1);
  // The first is near 0 for every small seed.
  random();
  return random;
}

/** The index of the score that a `draw` between 0 and 1 falls on. */
export function sample(scores: Float32Array, sampling: Sampling, draw: number): number {
  const { temperature, topK, topP = 1 } = sampling;
  const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, topK);
  if (temperature === 0) return ranked[0];
  let total = 0;
  const reached = ranked.map(
    (index) => (total += Math.exp((scores[index] - scores[ranked[0]]) / temperature)),
  );
  const nucleus = reached.find((sum) => sum >= topP * total)!;
  return ranked[reached.findIndex((sum) => sum >= draw * nucleus)];
}
