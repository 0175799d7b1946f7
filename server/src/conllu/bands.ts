/** The ranges of length by which statistics and scores are broken down. Lengths are in words. */

export interface Band {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

function bandsUpTo(...ends: number[]): Band[] {
  return [...ends, Infinity].map((most, at) => {
    const least = (ends[at - 1] ?? 0) + 1;
    const label = most === Infinity ? `${least}+` : least === most ? `${most}` : `${least}-${most}`;
    return { label, least, most };
  });
}

export const SENTENCE_BANDS = bandsUpTo(5, 10, 15, 20, 25, 30, 40, 50, 100);
export const ARC_BANDS = bandsUpTo(1, 2, 3, 4, 5, 10, 20, 50);

export function bandOf(bands: readonly Band[], length: number): Band {
  return bands.find(({ most }) => length <= most)!;
}
