/** The gaps between words that an arc passes over: from `left` up to `right`. */
export interface Cover {
  readonly left: number;
  readonly right: number;
  /** It has no head to start from, as the root's has none, so it goes above all that it touches. */
  readonly upright: boolean;
}

/** Lifts each arc just above the shorter ones below it. The lowest level is 1. */
export function stack(covers: readonly Cover[], gaps: number): number[] {
  const heights = new Array<number>(gaps).fill(0);
  const levels = new Array<number>(covers.length);
  const lengths = covers.map(({ left, right, upright }) => (upright ? gaps + 1 : right - left));
  for (const index of [...covers.keys()].sort((a, b) => lengths[a] - lengths[b])) {
    const { left, right, upright } = covers[index];
    levels[index] = 1 + Math.max(0, ...heights.slice(left, right));
    if (!upright) heights.fill(levels[index], left, right);
  }
  return levels;
}

/** What an arc covers between two positions, counted from 1. An upright one covers both sides. */
export function coverOf(from: number, to: number): Cover {
  if (from === to) return { left: to - 1, right: to + 1, upright: true };
  return { left: Math.min(from, to), right: Math.max(from, to), upright: false };
}
