import type { Command } from "commander";
import { addRuleOptions, type RuleOptions } from "./check";

export interface FixOptions extends RuleOptions {
  readonly unsafe?: string[];
  readonly write?: boolean;
  readonly diff?: boolean;
}

export function addFixCommand(program: Command): void {
  addRuleOptions(program.command("fix"))
    .description("Repair what needs no linguistic choice, and print the fixed file.")
    .argument("[paths...]", "CoNLL-U files or folders (default: standard input)")
    .option("--unsafe <rules...>", "also apply the likeliest fix of these rules")
    .option("--write", "replace each file instead of printing it")
    .option("--diff", "print the changes as a unified diff")
    .addHelpText(
      "after",
      "\nExamples:\n  albero fix --diff it_isdt-ud-dev.conllu\n  albero fix corpus/ --write --unsafe fixed-without-extpos",
    )
    .action(async (paths: string[], options: FixOptions) => {
      const { fix } = await import("./fix/run");
      await fix(paths, options);
    });
}
