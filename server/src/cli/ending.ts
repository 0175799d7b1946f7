import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Cleans up after `work`, even if the process exits or is interrupted meanwhile. */
export async function cleaningUp(work: () => Promise<void>, cleanUp: () => void): Promise<void> {
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, exit);
  try {
    await work();
  } finally {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, exit);
    cleanUp();
  }
}
