import { readFileSync } from "node:fs";
import type { Cells } from "../../conllu/sentence";
import { exampleEncoder } from "../../dataset/examples";
import { collectLabels } from "../../dataset/labels";
import { VARIATIONS } from "../../dataset/variation";
import { pruneVocabulary, specialPieces, type TokenizerFile } from "../../dataset/vocabulary";
import { collectWords } from "../../dataset/words";
import { MODEL_FORMAT, type ModelDescription } from "../../parse/model";
import { normalise } from "../../parse/normalise";
import { encodeWords, wordSplitter, type EncodedWords } from "../../parse/pieces";
import { wordEncoder } from "../../parse/words";
import { readWords, writeRun } from "./files";

export interface ExampleOptions {
  readonly train: string;
  readonly dev: string;
  readonly extra: string[];
  readonly text: string[];
  readonly tokenizer: string;
  readonly vocabulary?: number;
  readonly lang: string;
  /** As in the thesis: each sentence only as it is written, and with the inputs that PaT reads. */
  readonly plain?: boolean;
}

/** Training words outweigh raw text, so that pruning leaves their pieces alone. */
const TRAINING_WORD_WEIGHT = 20;
const WINDOW = 512;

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
    JSON.parse(readFileSync(options.tokenizer, "utf8")) as TokenizerFile,
    countWords([...train, ...extra].flat(), options.text),
    options.vocabulary,
  );
  const special = specialPieces(tokenizer);
  const description: ModelDescription = {
    format: MODEL_FORMAT,
    language: options.lang,
    window: WINDOW,
    special,
    labels: collectLabels(train.flat()),
  };
  const [split, labelsOf] = [wordSplitter(tokenizer, special), exampleEncoder(description.labels)];
  const known = collectWords(train.flat().map(({ form }) => form));
  const { tagId, spell } = wordEncoder(known, description.labels.upos);
  const encode = (words: readonly Cells[], isExtra: boolean): EncodedWords => ({
    ...encodeWords(
      words.map(({ form }) => split(form)),
      special,
    ),
    ...labelsOf(words, isExtra),
    ...(options.plain && { words: words.map(({ form, upos }) => [tagId(upos), ...spell(form)]) }),
  });
  const fits = ({ pieces }: EncodedWords): boolean => pieces.length <= WINDOW;
  const variations = options.plain ? VARIATIONS.slice(0, 1) : VARIATIONS;
  const versions = (words: readonly Cells[], isExtra: boolean): object => ({
    extra: isExtra,
    versions: variations
      .map(({ share, apply }) => ({
        share,
        ...encode(apply(words), isExtra),
      }))
      .filter(fits),
  });

  writeRun(run, {
    "model.json": [description],
    "tokenizer.json": [tokenizer],
    "words.json": [known],
    "kept-pieces.json": [kept],
    "train.jsonl": [
      ...train.map((words) => versions(words, false)),
      ...extra.map((words) => versions(words, true)),
    ],
    "dev.jsonl": readWords(options.dev)
      .map((words) => encode(words, false))
      .filter(fits),
  });
}
