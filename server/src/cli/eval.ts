import { Option, type Command } from "commander";
import { breakDown, GROUPINGS, type Breakdown, type Grouping } from "../evaluate/breakdown";
import { evaluate } from "../evaluate/metrics";
import { percentages, percentagesOf, scoreTable } from "../evaluate/report";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { readPair, type Pair } from "./eval/pair";
import { Failure } from "./failure";
import { formatOption } from "./format-option";
import { STANDARD_INPUT } from "./input";
import { print, printJson, table } from "./print";

interface EvalOptions extends EncodingOption {
  readonly ignorePunct?: boolean;
  readonly by?: Grouping;
  readonly format: "text" | "json";
}

const HEADINGS = { relation: "Relation", distance: "Arc length", length: "Sentence length" };
const MOST_CONFUSIONS = 10;

function breakdownTables({ groups, confusions }: Breakdown, by: Grouping): string {
  const scores = groups.map((counts) => {
    const { precision, recall, f1 } = percentagesOf(counts);
    const shares = [precision, recall, f1].map((share) => share.toFixed(2));
    return [counts.group, counts.gold, counts.system, ...shares];
  });
  const heading = [HEADINGS[by], "Gold", "System", "Precision", "Recall", "F1"];
  const grouped = `\n${table([heading, ...scores], "lrrrrr")}`;
  if (confusions.length === 0) return grouped;
  const commonest = confusions
    .slice(0, MOST_CONFUSIONS)
    .map(({ gold, system, count }) => [gold, system, count]);
  return `${grouped}\n${table([["Gold", "Mistaken for", "Words"], ...commonest], "llr")}`;
}

function printScores(stretches: Pair, options: EvalOptions): Promise<void> {
  const { by, ignorePunct, format } = options;
  const scores = percentages(evaluate(stretches(), ignorePunct));
  if (!by) return format === "json" ? printJson(scores) : print(scoreTable(scores));
  const breakdown = breakDown(stretches(), by, ignorePunct);
  if (format === "text") return print(scoreTable(scores) + breakdownTables(breakdown, by));
  const groups = breakdown.groups.map((counts) => ({ ...counts, ...percentagesOf(counts) }));
  return printJson({ ...scores, by, groups, confusions: breakdown.confusions });
}

export function addEvalCommand(program: Command): void {
  addEncodingOption(program.command("eval"))
    .description("Score an annotation against a gold one, as the official UD scorer does.")
    .argument("<gold>", "the right annotation")
    .argument(
      "[system]",
      "the annotation to score; its tokens may differ, and its trees be broken",
      STANDARD_INPUT,
    )
    .option("--ignore-punct", "leave punctuation and symbols out of the scores for arcs")
    .addOption(
      new Option(
        "--by <grouping>",
        "add LAS by relation, arc length or sentence length, and the commonest confusions",
      ).choices(GROUPINGS),
    )
    .addOption(formatOption("json"))
    .addHelpText(
      "after",
      "\nExample:\n  albero parse test.txt | albero eval it_isdt-ud-test.conllu -",
    )
    .action(async (goldPath: string, systemPath: string, options: EvalOptions) => {
      if (goldPath === STANDARD_INPUT && systemPath === STANDARD_INPUT) {
        throw new Failure("standard input can be only one of the two annotations. Name a file.");
      }
      await printScores(await readPair(goldPath, systemPath, options.encoding), options);
    });
}
