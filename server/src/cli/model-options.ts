import { InvalidArgumentError, Option, type Command } from "commander";
import type { Device } from "../parse/parser";

/** The options of every command that runs the parser. */
export interface ModelOptions {
  readonly model: string;
  readonly device: Device;
  readonly threads?: number;
}

const MOST_THREADS = 1024;

function threadCount(value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MOST_THREADS) return Number(value);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_THREADS}.`);
}

export function addModelOptions(command: Command): Command {
  const device = "where the network runs; auto takes a GPU for a long job, if it is the faster";
  return command
    .option("--model <name>", "accurate, fast, or a model's folder", "accurate")
    .addOption(
      new Option("--device <device>", device).choices(["auto", "cpu", "gpu"]).default("auto"),
    )
    .option("--threads <count>", "how many cores to use (default: all)", threadCount);
}

/** The one line that `--device auto` prints when a long job stays on the CPU. */
export function reportFallBack(reason: string): void {
  process.stderr.write(`albero: running on the CPU, because ${reason}.\n`);
}
