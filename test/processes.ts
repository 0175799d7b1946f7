/** Watching the processes that a test has started, by Linux's /proc. */
import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, vi } from "vitest";

export const PATIENTLY = { timeout: 100_000 };

export function childrenOf({ pid }: ChildProcess): number[] {
  const listed = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8");
  return listed.split(" ").filter(Boolean).map(Number);
}

/** An orphan that has ended stays listed until something collects it. */
function isRunning(pid: number): boolean {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

export async function expectToEnd(pids: readonly number[]): Promise<void> {
  expect(pids).not.toEqual([]);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), PATIENTLY);
}
