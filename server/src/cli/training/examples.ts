import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSentences } from "../../conllu/read";
import type { Cells } from "../../conllu/sentence";
import { exampleEncoder } from "../../dataset/examples";
import { collectLabels } from "../../dataset/labels";
import { VARIATIONS } from "../../dataset/variation";
import { pruneVocabulary, specialPieces, type UnigramTokenizer } from "../../dataset/vocabulary";
import { MODEL_FORMAT, type ModelDescription } from "../../parse/model";
import { normalise } from "../../parse/normalise";
import { wordSplitter } from "../../parse/pieces";

export interface ExampleOptions {
  readonly train: string;
  readonly dev: string;
  readonly extra: string[];
  readonly text: string[];
  readonly tokenizer: string;
  readonly vocabulary: number;
  readonly lang: string;
}

/** Training words outweigh raw text, so that pruning leaves their pieces alone. */
const TRAINING_WORD_WEIGHT = 20;
const WINDOW = 512;

function readWords(file: string): (readonly Cells[])[] {
  const sentences = readSentences(readFileSync(file, "utf8"));
  return sentences.map((sentence) => sentence.words).filter((words) => words.length > 0);
}

function countWords(training: readonly Cells[], textFiles: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (form: string, weight: number): unknown =>
    counts.set(form, (counts.get(form) ?? 0) + weight);
  for (const word of training) add(word.form, TRAINING_WORD_WEIGHT);
  for (const file of textFiles) {
    const text = readFileSync(file, "utf8").replace(/\S+/g, normalise);
    for (const [form] of text.matchAll(/[\p{L}\p{N}]+|\S/gu)) add(form, 1);
  }
  return counts;
}

/** Writes into `run` everything that the Python training reads. */
export function writeExamples(run: string, options: ExampleOptions): void {
  const train = readWords(options.train);
  const extra = options.extra.flatMap(readWords);
  const { tokenizer, kept } = pruneVocabulary(
    JSON.parse(readFileSync(options.tokenizer, "utf8")) as UnigramTokenizer,
    countWords([...train, ...extra].flat(), options.text),
    options.vocabulary,
  );
  const description: ModelDescription = {
    format: MODEL_FORMAT,
    language: options.lang,
    window: WINDOW,
    special: specialPieces(tokenizer),
    labels: collectLabels(train.flat()),
  };
  const encode = exampleEncoder(description, wordSplitter(tokenizer, description.special));
  const versions = (words: readonly Cells[], isExtra: boolean): object => ({
    extra: isExtra,
    versions: VARIATIONS.map(({ share, apply }) => ({
      share,
      ...encode(apply(words), isExtra),
    })).filter((example) => example.pieces.length <= WINDOW),
  });

  mkdirSync(run, { recursive: true });
  const write = (name: string, lines: readonly unknown[]): void => {
    writeFileSync(join(run, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  };
  write("model.json", [description]);
  write("tokenizer.json", [tokenizer]);
  write("kept-pieces.json", [kept]);
  write("train.jsonl", [
    ...train.map((words) => versions(words, false)),
    ...extra.map((words) => versions(words, true)),
  ]);
  write(
    "dev.jsonl",
    readWords(options.dev).map((words) => encode(words, false)),
  );
}
