import { Option, type Command } from "commander";
import { fromConllx, toConllu, toConllx, toJson, toText, type Drop } from "../conllu/convert";
import { readSentences } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { counted, listed } from "../lint/wording";
import { addCount, type Counts } from "../conllu/counts";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { displayName, STANDARD_INPUT } from "./input";
import { note, print, printJsonArray } from "./print";
import { readTreebank } from "./treebank";

interface ConvertOptions extends EncodingOption {
  readonly from?: "conllu" | "conllx";
  readonly to: "conllu" | "conllx" | "text" | "json";
}

/** The sentences as CoNLL-U, whatever the file's format. */
async function* sentencesIn(
  path: string,
  { from, encoding }: ConvertOptions,
  drop: Drop,
): AsyncGenerator<Sentence[]> {
  const conllx = from ? from === "conllx" : /\.conllx$/i.test(path);
  let number = 0;
  for await (const batch of readTreebank(path, encoding)) {
    const sentences = batch
      .map(({ sentence }) => sentence)
      .filter(({ lines }) => lines.some(({ kind }) => kind !== "blank"));
    if (!conllx) yield sentences;
    else yield sentences.flatMap((each) => readSentences(fromConllx(each, `${++number}`, drop)));
  }
}

async function convert(path: string, options: ConvertOptions, drop: Drop): Promise<void> {
  const { to } = options;
  const batches = sentencesIn(path, options, drop);
  async function* objects(): AsyncGenerator<object[]> {
    for await (const batch of batches) yield batch.map((sentence) => toJson(sentence, drop));
  }
  if (to === "json") return printJsonArray(objects());
  let count = 0;
  const write = {
    conllu: toConllu,
    conllx: toConllx,
    text: (sentence: Sentence) => toText(sentence, count++ === 0, drop),
  }[to];
  for await (const batch of batches) await print(batch.map((each) => write(each, drop)).join(""));
}

export function addConvertCommand(program: Command): void {
  addEncodingOption(program.command("convert"))
    .description("Write a treebank in another format, and say what that drops.")
    .argument("[file]", "a treebank, or - for standard input", STANDARD_INPUT)
    .addOption(
      new Option(
        "--from <format>",
        "its format (default: conllu, unless it ends in .conllx)",
      ).choices(["conllu", "conllx"]),
    )
    .addOption(
      new Option("--to <format>", "what to write")
        .choices(["conllu", "conllx", "text", "json"])
        .default("conllu"),
    )
    .addHelpText(
      "after",
      "\nExample:\n  albero convert it_isdt-ud-dev.conllu --to conllx > dev.conllx",
    )
    .action(async (path: string, options: ConvertOptions) => {
      const dropped: Counts = new Map();
      await convert(path, options, (what, count) => count > 0 && addCount(dropped, what, count));
      if (dropped.size === 0) return;
      const losses = listed([...dropped], "and", ([what, count]) => counted(count, what));
      note(`${displayName(path)}: the conversion dropped ${losses}.`);
    });
}
