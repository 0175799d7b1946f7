import { InvalidArgumentError, Option, type Command } from "commander";
import { DECODERS } from "../decode/decoders";
import { KEEPABLE, type Keepable } from "../parse/reannotate";
import { addEncodingOption } from "./encoding-option";
import { addModelOptions } from "./model-options";
import type { ParseOptions } from "./parse/run";

function columns(value: string): Keepable[] {
  return value.split(",").map((name) => {
    const column = KEEPABLE.find((field) => field === name.trim().toLowerCase());
    if (!column) throw new InvalidArgumentError(`Choose among ${KEEPABLE.join(", ")}.`);
    return column;
  });
}

export function addParseCommand(program: Command): void {
  const command = program
    .command("parse")
    .description("Parse Italian text into CoNLL-U.")
    .argument(
      "[paths...]",
      "files, or folders of .txt files (of .conllu files with --input conllu); none, or -, is standard input",
    )
    .addOption(
      new Option(
        "--input <kind>",
        "text: a blank line ends a paragraph (the default); paragraphs, lines: one paragraph or " +
          "one sentence a line; conllu: annotate its words anew (the default for a .conllu file)",
      ).choices(["text", "paragraphs", "lines", "conllu"]),
    )
    .option(
      "--keep <columns>",
      "columns of CoNLL-U input to leave alone, such as lemma,upos",
      columns,
    );
  addEncodingOption(addModelOptions(command))
    .addOption(
      new Option("--decoder <name>", "how scores become a tree; none may give a broken one")
        .choices(Object.keys(DECODERS))
        .default("mst"),
    )
    .option("--id-prefix <text>", "start each sent_id with this")
    .option("--offsets", "add each token's place in the input to MISC, as TokenRange")
    .option(
      "-o, --output <path>",
      "write to this file, or one file for each input into this folder",
    )
    .option("--resume", "skip the inputs whose output is already there")
    .addHelpText("after", "\nExample:\n  albero parse novel.txt --output novel.conllu")
    .action(async (paths: string[], options: ParseOptions) => {
      const { runParse } = await import("./parse/run");
      await runParse(paths, options);
    });
}
