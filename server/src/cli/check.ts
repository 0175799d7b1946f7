import { Option, type Command } from "commander";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { formatOption } from "./format-option";
import { wholeNumber } from "./number-options";

/** The options that `check` and `fix` share. */
export interface RuleOptions extends EncodingOption {
  readonly lang?: string;
  readonly level?: string;
  readonly udData?: string;
}

export interface CheckOptions extends RuleOptions {
  readonly coref?: boolean;
  readonly format: "text" | "json" | "sarif" | "github";
  readonly quiet?: boolean;
  readonly warnings: boolean;
  readonly maxErr: number;
  readonly exclude?: string[];
  readonly includeOnly?: string[];
}

export function addRuleOptions(command: Command): Command {
  return addEncodingOption(command)
    .option(
      "--lang <code>",
      "the UD code of the language (default: from a name like it_isdt-ud-dev.conllu)",
    )
    .addOption(
      new Option(
        "--level <1-5>",
        "the highest level of rules (default: 5, or 3 with no language)",
      ).choices([..."12345"]),
    )
    .option(
      "--ud-data <dir>",
      "the official validator's data folder, instead of the built-in tables",
    );
}

export function addCheckCommand(program: Command): void {
  addRuleOptions(program.command("check"))
    .description("Check treebanks by the rules of the official UD validator.")
    .argument("[paths...]", "CoNLL-U files or folders (default: standard input)")
    .option("--coref", "also check CorefUD annotation")
    .addOption(formatOption("json", "sarif", "github"))
    .option("-q, --quiet", "print nothing: the exit status says whether there are errors")
    .option("--no-warnings", "report only errors")
    .option(
      "--max-err <n>",
      "how many problems of each rule to print as text or annotations; 0 for all",
      wholeNumber(0),
      20,
    )
    .option("-e, --exclude <rules...>", "do not report these rules")
    .option("-i, --include-only <rules...>", "report only these rules")
    .addHelpText(
      "after",
      "\nExamples:\n  albero check it_isdt-ud-dev.conllu\n  albero check --lang it --format github corpus/",
    )
    .action(async (paths: string[], options: CheckOptions) => {
      const { check } = await import("./check/run");
      await check(paths, options);
    });
}
