import { Option, type Command } from "commander";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { formatOption } from "./format-option";

export interface SearchOptions extends EncodingOption {
  readonly count?: boolean;
  readonly by?: string;
  readonly enhanced?: boolean;
  readonly format: "text" | "json" | "conllu";
  readonly set?: string[];
  readonly write?: boolean;
  readonly diff?: boolean;
}

const EXAMPLES = `
Examples:
  albero search 'pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }' corpus/
  albero search 'pattern { V -[nsubj]-> S }' --by S.upos it_isdt-ud-dev.conllu
  albero search 'pattern { X [lemma="non"] }' --set X.Polarity=Neg --diff it_isdt-ud-dev.conllu`;

export function addSearchCommand(program: Command): void {
  addEncodingOption(program.command("search"))
    .description("Find what a request in Grew-match's language describes.")
    .argument("<pattern>", "the request")
    .argument("[paths...]", "CoNLL-U files or folders (default: standard input)")
    .option("--count", "print only the number of matches")
    .option("--by <key>", "count the matches by a key, such as S.upos, e.label or V#S#O")
    .option("--enhanced", "search DEPS and empty nodes too, even if the request names neither")
    .addOption(formatOption("json", "conllu"))
    .addOption(
      new Option(
        "--set <assignment>",
        "change every match, as in X.upos=ADV, and print the file; may be repeated",
      )
        .argParser((value, earlier: string[] = []) => [...earlier, value])
        .conflicts(["count", "by", "format"]),
    )
    .option("--write", "with --set, replace each file instead of printing it")
    .option("--diff", "with --set, print the changes as a unified diff")
    .addHelpText("after", EXAMPLES)
    .action(async (pattern: string, paths: string[], options: SearchOptions) => {
      const { search } = await import("./search/run");
      await search(pattern, paths, options);
    });
}
