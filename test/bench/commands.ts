/** Each command as a whole process, and the programs of others that do the same jobs. */
import { MASS_EDIT, REQUEST, type Input, type Size } from "./inputs";
import type { Table } from "./table";
import { observeProgram, repeat } from "./timing";

interface Command {
  /** What follows the words of its name. */
  readonly args: (input: Input) => string[];
  /** The sizes that take too long for the default run, and those that it has no use for. */
  readonly long?: readonly Size[];
  readonly never?: readonly Size[];
  readonly peer?: keyof typeof PEERS;
}

export const ALBERO = [process.execPath, "dist/albero.js"];
const RUNS = 9;
/** One run of under a second is too unsteady for a ratio. */
const RUNS_FOR_A_RATIO = 5;
const NO_COMPLAINT = /^$/;
const BEYOND_SMALL = ["large", "tenfold"] as const;

const ofTreebank = ({ treebank }: Input) => [treebank];
const ofText = ({ text }: Input) => [text];
const { request, assignments } = MASS_EDIT;

/** `lsp` is timed with its requests. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  check: { args: ofTreebank, peer: "udvalidate" },
  fix: { args: ofTreebank },
  "parse --model accurate": { args: ofText, long: BEYOND_SMALL },
  "parse --model fast": { args: ofText, long: ["tenfold"] },
  eval: { args: ({ treebank, other }) => [treebank, other], long: ["tenfold"] },
  render: { args: ofTreebank, long: ["tenfold"] },
  "render --format html": { args: ofTreebank, long: BEYOND_SMALL },
  "review --model accurate": { args: ofTreebank, long: BEYOND_SMALL },
  "review --model fast": { args: ofTreebank, long: BEYOND_SMALL },
  "search --count": { args: ({ treebank }) => [REQUEST, treebank], peer: "Udapi" },
  "search --set": { args: ({ treebank }) => [assignments, request, treebank] },
  stats: { args: ofTreebank },
  "convert --to json": { args: ofTreebank },
  oracle: { args: ofTreebank, long: ["tenfold"] },
  "generate --length 500": { args: () => [], never: BEYOND_SMALL },
  "generate --perplexity": { args: ofText, long: ["large"], never: ["tenfold"] },
};

const PEERS = {
  udvalidate: ({ treebank }: Input) =>
    observeProgram(["udvalidate", "--lang", "it", "--max-err", "0", treebank], /\*\*\* FAILED/),
  Udapi: ({ treebank }: Input) =>
    observeProgram(["python3", "test/corpus/udapi_counts.py", treebank, REQUEST]),
};

/** Either the cases of the default run, or the `long` ones. */
export async function benchCommands(table: Table, inputs: readonly Input[], isLong: boolean) {
  for (const [words, { args, long = [], never = [], peer }] of Object.entries(COMMANDS)) {
    const name = `\`albero ${words}\``;
    for (const input of inputs) {
      if (never.includes(input.size) || long.includes(input.size) !== isLong) continue;
      const command = [...ALBERO, ...words.split(" "), ...args(input)];
      const least = peer && input.size === "large" ? RUNS_FOR_A_RATIO : 1;
      await table.fill(name, input.size, () =>
        repeat(RUNS, () => observeProgram(command, NO_COMPLAINT), least),
      );
      table.set(name, { peer });
    }
    for (const input of peer && !isLong ? inputs.filter(({ size }) => size !== "tenfold") : [])
      await table.fill(peer!, input.size, () => repeat(RUNS, () => PEERS[peer!](input)));
  }
}
