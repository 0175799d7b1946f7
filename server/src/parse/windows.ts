/** A run of words that the encoder reads at once, and those among them that it speaks for. */
export interface Window {
  readonly start: number;
  readonly end: number;
  readonly ownStart: number;
  readonly ownEnd: number;
}

/**
 * Covers a sentence, given each word's count of pieces, with windows of at most `room` pieces.
 * They overlap by half, and a word belongs to the one in which it has the most context.
 */
export function windowsOver(pieceCounts: readonly number[], room: number): Window[] {
  const runs: { start: number; end: number }[] = [];
  for (let start = 0, end = 0; end < pieceCounts.length; start = Math.ceil((start + end) / 2)) {
    end = start;
    for (let used = 0; end < pieceCounts.length && used + pieceCounts[end] <= room; end++) {
      used += pieceCounts[end];
    }
    runs.push({ start, end });
  }
  const border = (index: number): number =>
    index === 0
      ? 0
      : Math.floor(((runs[index]?.start ?? runs[index - 1].end) + runs[index - 1].end) / 2);
  return runs.map((run, index) => ({ ...run, ownStart: border(index), ownEnd: border(index + 1) }));
}
