/** The index of the last item that starts at or before a place, or else 0. The items are in order. */
export function indexAt<T>(
  items: readonly T[],
  startOf: (item: T) => number,
  place: number,
): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(items[middle]) <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}
