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

/** About how many bytes of a file make a word. */
export const WORD_BYTES = { text: 5, conllu: 65 };
/** Each process holds the model, so more of them would cost more memory than they gain time. */
const PROCESSES = 2;
/** Below this many words, loading a second process takes longer than it saves. */
const FEW_WORDS = 10_000;

/** A pipe counts as no words, and may have any number. */
export function processesFor(expectedWords: number): number {
  return expectedWords > 0 && expectedWords < FEW_WORDS ? 1 : PROCESSES;
}
