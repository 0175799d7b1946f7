/** Park and Miller's generator: the same seed gives the same numbers on any machine. */
export function seeded(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}
