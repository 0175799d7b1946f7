/** The little that both suites need of a test runner. One of them runs inside the editor. */

export type Tests<Context> = Record<string, (context: Context) => Promise<void>>;

export interface Result {
  readonly name: string;
  readonly seconds: number;
  readonly failure?: string;
}

export const PATIENCE_MILLISECONDS = 30_000;

/** Tries `check` until it stops throwing, and returns what it then returns. */
export async function eventually<T>(
  check: () => T | PromiseLike<T>,
  milliseconds = PATIENCE_MILLISECONDS,
): Promise<T> {
  const deadline = Date.now() + milliseconds;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** Runs, in order, the tests whose names match `only`. `around` sets each one up and runs it. */
export async function runTests<Context>(
  tests: Tests<Context>,
  only: string,
  around: (test: (context: Context) => Promise<void>, name: string) => Promise<void>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, test] of Object.entries(tests)) {
    if (!new RegExp(only).test(name)) continue;
    const started = Date.now();
    const failure = await around(test, name).then(
      () => undefined,
      (error: Error) => error.stack ?? String(error),
    );
    results.push({ name, seconds: (Date.now() - started) / 1000, failure });
  }
  return results;
}
