import { spawnSync } from "node:child_process";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function run(command: string, args: string[]): string {
  const { status, stderr, error } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0 && status !== 1) throw error ?? new Error(stderr);
  return stderr;
}

export async function medianTime(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await milliseconds(work));
  return median(times);
}
