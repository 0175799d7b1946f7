import { Option, type Command } from "commander";
import { DEFAULT_LENGTH, DEFAULT_TEMPERATURE, LARGEST_SEED } from "../generate/sample";
import { addEncodingOption } from "./encoding-option";
import type { GenerateCommandOptions } from "./generate/run";
import { numberThat, wholeNumber } from "./number-options";

const count = wholeNumber(1);
const temperature = numberThat(Number.isFinite, "a number from 0, such as 0.8");
const share = numberThat((p) => p > 0 && p <= 1, "a number above 0 and up to 1, such as 0.9");
const seed = wholeNumber(0, LARGEST_SEED);

export function addGenerateCommand(program: Command): void {
  addEncodingOption(program.command("generate"))
    .description(
      "Continue a text with a small model that imitates Italian prose and means nothing.",
    )
    .option("--prompt <text>", "the text to continue, which is printed first")
    .option("--length <characters>", "how much to add", count, DEFAULT_LENGTH)
    .option(
      "--temperature <t>",
      "higher is wilder; 0 always takes the likeliest character",
      temperature,
      DEFAULT_TEMPERATURE,
    )
    .option("--top-k <count>", "draw only among this many likeliest characters", count)
    .option(
      "--top-p <share>",
      "draw only among the likeliest that add up to this probability",
      share,
    )
    .option("--seed <number>", "the same seed repeats the output", seed)
    .option("--model <name>", "generator, or a generator's folder", "generator")
    .addOption(
      new Option(
        "--perplexity <file>",
        "score this text instead of writing one; - is standard input",
      ).conflicts(["prompt", "length", "temperature", "topK", "topP", "seed"]),
    )
    .addHelpText("after", '\nExample:\n  albero generate --prompt "Era una notte" --seed 7')
    .action(async (options: GenerateCommandOptions) => {
      const { runGenerate } = await import("./generate/run");
      await runGenerate(options);
    });
}
