import { setFlagsFromString } from "node:v8";

/** On a large machine V8 lets a heap grow to four times what is alive before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=60");
}
