import { setTimeout } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gathered, shares } from "../../server/src/inference/jobs";

async function all<T>(source: AsyncIterable<T>) {
  const found: T[] = [];
  for await (const each of source) found.push(each);
  return found;
}

const one = () => 1;

test("what arrives together is joined, up to the wanted size", async () => {
  const arrivals = [[1], [], [2, 3], [4], [5]];
  expect(await all(gathered(arrivals, one, () => 3))).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

test("input that is slow to come is not waited for", async () => {
  let release = () => {};
  async function* typed() {
    yield ["first"];
    await new Promise<void>((resolve) => (release = resolve));
    yield ["second"];
  }
  const lists = gathered(typed(), one, () => 100);
  expect((await lists.next()).value).toEqual(["first"]);
  release();
  expect(await all(lists)).toEqual([["second"]]);
});

test("a failure of the input reaches the reader, however slow the reader is", async () => {
  async function* broken() {
    yield [1];
    throw new Error("unreadable");
  }
  const lists = gathered(broken(), one, one);
  await lists.next();
  await setTimeout(5);
  await expect(lists.next()).rejects.toThrow("unreadable");
});

test("shares keep every item, in order, and none is empty", async () => {
  const sizes = fc.array(fc.nat(50), { maxLength: 80 });
  await fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 4 }), (items, workers) => {
      const jobs = shares(items, (size) => size, workers, 100);
      expect(jobs.flat()).toEqual(items);
      expect(jobs).not.toContainEqual([]);
    }),
    { seed: 3 },
  );
});
