import { Option, type Command } from "commander";
import type { Device } from "../parse/parser";
import { wholeNumber } from "./number-options";

/** The options of every command that runs the parser. */
export interface ModelOptions {
  readonly model: string;
  readonly device: Device;
  readonly threads?: number;
}

const MOST_THREADS = 1024;

export function addModelOptions(command: Command): Command {
  const device = "where the network runs; auto takes a GPU for a long job, if it is the faster";
  return command
    .option("--model <name>", "accurate, fast, or a model's folder", "accurate")
    .addOption(
      new Option("--device <device>", device).choices(["auto", "cpu", "gpu"]).default("auto"),
    )
    .option(
      "--threads <count>",
      "how many cores to use (default: all)",
      wholeNumber(1, MOST_THREADS),
    );
}

/** The one line that `--device auto` prints when a long job stays on the CPU. */
export function reportFallBack(reason: string): void {
  process.stderr.write(`albero: running on the CPU, because ${reason}.\n`);
}

/** Each process holds the model, so more of them would cost more memory than they gain time. */
const PROCESSES = 2;
/** Below this much input, loading a second process takes longer than it saves. */
const SMALL_INPUT = 50_000;

/** For input of this many bytes. A pipe has 0, and may be long. */
export function processesFor(bytes: number): number {
  return bytes > 0 && bytes < SMALL_INPUT ? 1 : PROCESSES;
}
