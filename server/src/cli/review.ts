import type { Command } from "commander";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { formatOption } from "./format-option";
import { addModelOptions, type ModelOptions } from "./model-options";
import { numberThat, wholeNumber } from "./number-options";

export interface ReviewOptions extends ModelOptions, EncodingOption {
  readonly top?: number;
  readonly minConfidence?: number;
  readonly lang?: string;
  readonly format: "text" | "json";
}

const probability = numberThat((p) => p <= 1, "a number from 0 to 1, such as 0.95");

export function addReviewCommand(program: Command): void {
  const command = program
    .command("review")
    .description("List where the parser confidently disagrees with an Italian treebank.")
    .argument("[paths...]", "CoNLL-U files or folders (default: standard input)")
    .option("--top <n>", "print only the likeliest mistakes", wholeNumber(1))
    .option("--min-confidence <p>", "how sure the parser has to be (default: 0.8)", probability)
    .option(
      "--lang <code>",
      "the files' language (default: from a name like it_isdt-ud-dev.conllu)",
    )
    .addOption(formatOption("json"));
  addEncodingOption(addModelOptions(command))
    .addHelpText("after", "\nExample:\n  albero review --top 20 it_mine-ud-train.conllu")
    .action(async (paths: string[], options: ReviewOptions) => {
      const { runReview } = await import("./review/run");
      await runReview(paths, options);
    });
}
