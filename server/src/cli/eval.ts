import { Option, type Command } from "commander";
import { readSentences } from "../conllu/read";
import { annotationOf, type Annotation } from "../evaluate/annotation";
import { evaluate } from "../evaluate/metrics";
import { percentages, scoreTable } from "../evaluate/report";
import { Failure } from "./failure";
import { displayName, readText, STANDARD_INPUT } from "./input";

interface EvalOptions {
  readonly ignorePunct?: boolean;
  readonly format: "text" | "json";
}

interface AnnotatedFile extends Annotation {
  readonly name: string;
}

async function readAnnotation(path: string): Promise<AnnotatedFile> {
  const name = displayName(path);
  const sentences = readSentences(await readText(path));
  const unreadable = sentences
    .flatMap(({ lines }) => lines)
    .findIndex(({ kind }) => kind === "unreadable");
  if (unreadable >= 0) {
    throw new Failure(
      `${name}:${unreadable + 1}: this is not a line of CoNLL-U. albero check says why.`,
    );
  }
  return { ...annotationOf(sentences), name };
}

function requireSameText(gold: AnnotatedFile, system: AnnotatedFile): void {
  if (gold.characters === system.characters) return;
  let at = 0;
  while (gold.characters[at] === system.characters[at]) at++;
  const [inGold, inSystem] = [gold, system].map(({ name, words, characters }) => {
    const word = words.find(({ end }) => end > at);
    return word
      ? `${name}:${word.line} has "${characters.slice(word.start, word.end).slice(0, 40)}"`
      : `${name} ends`;
  });
  throw new Failure(
    `the texts differ: ${inGold} where ${inSystem}. Give two annotations of one text.`,
  );
}

export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("Score an annotation against a gold one, as the official UD scorer does.")
    .argument("<gold>", "the right annotation")
    .argument(
      "[system]",
      "the annotation to score; its tokens may differ, and its trees be broken",
      STANDARD_INPUT,
    )
    .option("--ignore-punct", "leave punctuation and symbols out of the scores for arcs")
    .addOption(
      new Option("--format <format>", "how to print the scores")
        .choices(["text", "json"])
        .default("text"),
    )
    .addHelpText(
      "after",
      "\nExample:\n  albero parse test.txt | albero eval it_isdt-ud-test.conllu -",
    )
    .action(async (goldPath: string, systemPath: string, options: EvalOptions) => {
      if (goldPath === STANDARD_INPUT && systemPath === STANDARD_INPUT) {
        throw new Failure("standard input can be only one of the two annotations. Name a file.");
      }
      const gold = await readAnnotation(goldPath);
      if (gold.words.length === 0) {
        throw new Failure(`${gold.name} has no words to score against. Name the gold treebank.`);
      }
      const system = await readAnnotation(systemPath);
      requireSameText(gold, system);
      const scores = percentages(evaluate(gold, system, options.ignorePunct));
      process.stdout.write(
        options.format === "json" ? `${JSON.stringify(scores, null, 2)}\n` : scoreTable(scores),
      );
    });
}
