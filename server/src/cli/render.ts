import { Option, type Command } from "commander";
import { salvage } from "../conllu/salvage";
import { commentValue } from "../conllu/sentence";
import { diagramOf, refusal, type Diagram } from "../draw/diagram";
import { FORMATS, renderAll, type RenderOptions } from "../draw/formats";
import { addEncodingOption, type EncodingOption } from "./encoding-option";
import { Failure } from "./failure";
import { displayName, STANDARD_INPUT } from "./input";
import { numberThat } from "./number-options";
import { note, print } from "./print";
import { placedSentences } from "./treebank";

interface Options extends RenderOptions, EncodingOption {
  readonly sentence?: string;
}

const pixels = numberThat((n) => Number.isInteger(n) && n > 0, "a number of pixels, such as 800");

async function* diagramsIn(
  path: string,
  { sentence: id, encoding }: Options,
): AsyncGenerator<Diagram> {
  const name = displayName(path);
  let drawn = false;
  /** The first line that no drawing shows. */
  let lost: string | undefined;
  for await (const batch of placedSentences(path, encoding)) {
    for (const { sentence, start } of batch) {
      if (id !== undefined && commentValue(sentence, "sent_id") !== id) continue;
      const line = salvage(sentence).lines.find(({ kind }) => kind === "unreadable");
      if (line) lost ??= `${name}:${start + line.index}: this is not a line of CoNLL-U`;
      const diagram = diagramOf(sentence);
      if (diagram.words.length === 0) continue;
      const reason = refusal(diagram);
      if (reason) throw new Failure(`${[name, diagram.id].filter(Boolean).join(", ")}: ${reason}`);
      drawn = true;
      yield diagram;
    }
  }
  if (drawn) return lost ? note(`${lost}, and no such line is drawn.`) : undefined;
  if (id !== undefined) {
    throw new Failure(`${name} has no sentence to draw with the id "${id}". Give a sent_id in it.`);
  }
  if (lost) throw new Failure(`${lost}. albero check says why.`);
}

export function addRenderCommand(program: Command): void {
  addEncodingOption(program.command("render"))
    .description("Draw the trees of a CoNLL-U file.")
    .argument("[file]", "a CoNLL-U file, or - for standard input", STANDARD_INPUT)
    .addOption(new Option("--format <format>", "what to write").choices(FORMATS).default("text"))
    .option("--sentence <id>", "draw only the sentence with this sent_id")
    .option("--width <pixels>", "wrap svg and html into rows of this width", pixels)
    .option("--top-down", "in svg and html, hang each word below its head")
    .option("--features", "show each word's features")
    .option("--enhanced", "show the enhanced arcs and the empty nodes")
    .addHelpText(
      "after",
      "\nExample:\n  albero render treebank.conllu --sentence s1 --format svg > tree.svg",
    )
    .action(async (path: string, options: Options) => {
      if (options.topDown && !["svg", "html"].includes(options.format)) {
        throw new Failure(`${options.format} has no top-down tree. Give --format svg or html.`);
      }
      const diagrams = diagramsIn(path, options);
      for await (const piece of renderAll(diagrams, options, displayName(path))) {
        await print(piece);
      }
    });
}
