import { compareText } from "../conllu/attributes";
import { detached } from "../lint/detached";

export type Counts = Map<string, number>;

export function addCount(counts: Counts, key: string, count = 1): void {
  const known = counts.get(key);
  counts.set(known === undefined ? detached(key) : key, (known ?? 0) + count);
}

export function commonestFirst(counts: Counts): [string, number][] {
  return [...counts].sort(([a, first], [b, second]) => second - first || compareText(a, b));
}
