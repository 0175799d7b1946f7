import { setTimeout } from "node:timers/promises";

/** Input that is this slow to come is not waited for: someone may be typing it. */
const PATIENCE_MS = 20;

/** Joins what arrives close together, until it is of the `wanted` size. */
export async function* gathered<T>(
  arrivals: AsyncIterable<readonly T[]> | Iterable<readonly T[]>,
  sizeOf: (item: T) => number,
  wanted: () => number,
): AsyncGenerator<T[]> {
  const source = (async function* () {
    yield* arrivals;
  })();
  let [items, size]: [T[], number] = [[], 0];
  try {
    for (;;) {
      const next = source.next();
      // A failure is thrown below, once what came before it has been handed on.
      const hasCome = next.then(() => true).catch(() => false);
      const isSoon = (): Promise<boolean> =>
        Promise.race([hasCome, setTimeout(PATIENCE_MS, false)]);
      if (items.length > 0 && (size >= wanted() || !(await isSoon()))) {
        yield items;
        [items, size] = [[], 0];
      }
      const { done, value } = await next;
      if (done) break;
      items = items.concat(value);
      for (const item of value) size += sizeOf(item);
    }
    if (items.length > 0) yield items;
  } finally {
    void source.return();
  }
}

/** Shares items out in order and evenly, so that the workers finish together. */
export function shares<T>(
  items: readonly T[],
  sizeOf: (item: T) => number,
  workers: number,
  largest: number,
): T[][] {
  const total = items.reduce((sum, item) => sum + sizeOf(item), 0);
  const share = total / (workers * Math.max(1, Math.round(total / (workers * largest))));
  const jobs: T[][] = [];
  let [start, size] = [0, 0];
  items.forEach((item, index) => {
    size += sizeOf(item);
    if (size < share && index < items.length - 1) return;
    jobs.push(items.slice(start, index + 1));
    [start, size] = [index + 1, 0];
  });
  return jobs;
}
