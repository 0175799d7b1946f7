/** `npm run bench [-- PART... --size SIZE]`. docs/performance.md has the method. */
import { parseArgs } from "node:util";
import { benchCommands } from "./commands";
import { SIZES, writeInput, type Input } from "./inputs";
import { benchGpu, benchModel } from "./parse";
import { benchPreview } from "./preview";
import { benchProse } from "./prose";
import { benchServer } from "./server";
import { Table } from "./table";

type Part = (table: Table, inputs: readonly Input[]) => Promise<void>;

/** VS Code shows no file above 50 MB to an extension. */
const openable = ({ size }: Input) => size !== "tenfold";

const DEFAULT_PARTS: Record<string, Part> = {
  commands: (table, inputs) => benchCommands(table, inputs, false),
  accurate: (table) => benchModel(table, "accurate"),
  fast: (table) => benchModel(table, "fast"),
  async server(table, inputs) {
    for (const input of inputs) await benchServer(table, input);
    for (const languageId of ["plaintext", "markdown"])
      for (const input of inputs.filter(openable)) await benchProse(table, input, languageId);
  },
  preview: (table, inputs) => benchPreview(table, inputs.filter(openable)),
};
const PARTS: Record<string, Part> = {
  ...DEFAULT_PARTS,
  long: (table, inputs) => benchCommands(table, inputs, true),
  gpu: benchGpu,
};

/** Those of the `known` that are named, in their own order. */
function chosen<Name extends string>(known: readonly Name[], named: readonly string[]): Name[] {
  const unknown = named.find((name) => !known.includes(name as Name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose among ${known.join(", ")}.`);
  return known.filter((name) => named.includes(name));
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { size: { type: "string", multiple: true, default: [...SIZES] } },
  });
  const named = positionals.length > 0 ? positionals : Object.keys(DEFAULT_PARTS);
  const parts = chosen(Object.keys(PARTS), named);
  const inputs = chosen(SIZES, values.size).map(writeInput);
  const table = new Table();
  try {
    for (const part of parts) await PARTS[part](table, inputs);
  } finally {
    console.log(await table.markdown());
    console.error(`This took ${(process.uptime() / 60).toFixed(1)} minutes.`);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(2);
});
