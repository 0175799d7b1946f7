import * as fc from "fast-check";

/** A few seeded runs; with `ALBERO_FUZZ=SECONDS`, as many new ones as fit in that time. */
export function fuzzing<T>(seed: number, numRuns: number): fc.Parameters<T> {
  const seconds = Number(process.env.ALBERO_FUZZ);
  if (!seconds) return { seed, numRuns };
  return {
    numRuns: Number.MAX_SAFE_INTEGER,
    plugins: [fc.interruptAfterTimeLimit(1000 * seconds)],
  };
}

/** A text cut at `seams`, with up to three of its parts replaced, extended or removed. */
export function garbled(texts: fc.Arbitrary<string>, seams: RegExp, pieces: readonly string[]) {
  const change = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...pieces));
  return fc.noBias(fc.tuple(texts, fc.array(change, { maxLength: 3 }))).map(([text, changes]) => {
    const parts = text.split(seams);
    for (const [at, removed, piece] of changes) parts.splice(at % parts.length, removed, piece);
    return parts.join("");
  });
}
