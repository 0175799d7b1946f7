import type { Command } from "commander";
import { CHART_TITLES, statisticsOf, type Bar, type Statistics } from "../query/statistics";
import { addSentence, newTally, type Tally } from "../query/tally";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { formatOption } from "./format-option";
import { displayName } from "./input";
import { print, printJson, table } from "./print";
import { readTreebank, treebankPaths } from "./treebank";

interface StatsOptions extends EncodingOption {
  readonly format: "text" | "json";
  readonly patterns?: boolean;
}

const MOST_SHARED = 10;

function sharedSection({ shared }: Statistics): string {
  const rows = shared.slice(0, MOST_SHARED).map(({ text, files }) => [files.join(", "), text]);
  const more = shared.length - rows.length;
  const rest = more > 0 ? `and ${more} more, which --format json lists\n` : "";
  return `Sentences in more than one file: ${shared.length}\n${table(rows, "ll")}${rest}`;
}

function report(statistics: Statistics, { patterns }: StatsOptions): string {
  if (statistics.sentences === 0) return "";
  const row = ({ label, count, percent, pattern }: Bar): (string | number)[] => [
    `  ${label}`,
    count,
    percent === undefined ? "" : `${percent.toFixed(2)}%`,
    patterns ? pattern : "",
  ];
  const charts = Object.entries(statistics.charts)
    .filter(([, bars]) => bars.length > 0)
    .map(([name, bars]) => {
      const title = CHART_TITLES[name as keyof typeof CHART_TITLES];
      return `${title}\n${table(bars.map(row), "lrrl")}`;
    });
  if (statistics.files.length === 1) return charts.join("\n");
  const sizes = [...statistics.files, { ...statistics, file: "total" }].map(
    ({ file, sentences, tokens, words }) => [file, sentences, tokens, words],
  );
  const files = table([["File", "Sentences", "Tokens", "Words"], ...sizes], "lrrr");
  return [files, ...charts, sharedSection(statistics)].join("\n");
}

export function addStatsCommand(program: Command): void {
  addEncodingOption(program.command("stats"))
    .description("Count a treebank's sentences, words, labels and arcs.")
    .argument("[paths...]", "CoNLL-U files or folders (default: standard input)")
    .addOption(formatOption("json"))
    .option("--patterns", "show the request for albero search that finds each row")
    .addHelpText("after", "\nExample:\n  albero stats UD_Italian-ISDT/")
    .action(async (named: string[], options: StatsOptions) => {
      const paths = treebankPaths(named);
      const tallies = new Map<string, Tally>();
      for (const path of paths) {
        const tally = newTally();
        for await (const batch of readTreebank(path, options.encoding)) {
          for (const { sentence } of batch) addSentence(tally, sentence, paths.length > 1);
        }
        tallies.set(displayName(path), tally);
      }
      const statistics = statisticsOf(tallies);
      await (options.format === "json"
        ? printJson(statistics)
        : print(report(statistics, options)));
    });
}
