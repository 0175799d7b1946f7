import { compareText } from "./attributes";
import { detached } from "./detached";

export type Counts = Map<string, number>;

export function addCount(counts: Counts, key: string, count = 1): void {
  const known = counts.get(key);
  counts.set(known === undefined ? detached(key) : key, (known ?? 0) + count);
}

export function commonestFirst(counts: ReadonlyMap<string, number>): [string, number][] {
  return [...counts]
    .filter(([, count]) => count > 0)
    .sort(([a, first], [b, second]) => second - first || compareText(a, b));
}
