import { setFlagsFromString } from "node:v8";

/**
 * A search ends within a second, which is too soon for V8's inlining to repay its compiling, or
 * for the young heap to grow by the usual small steps.
 */
export function tuneEngine(): void {
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--semi-space-growth-factor=8");
}
