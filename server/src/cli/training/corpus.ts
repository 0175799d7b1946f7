import { copyFileSync, createReadStream } from "node:fs";
import { join } from "node:path";
import { exampleEncoder } from "../../dataset/examples";
import { seeded } from "../../generate/random";
import { collectTraits } from "../../dataset/traits";
import { vary } from "../../dataset/variation";
import { readEncoding } from "../../inference/encoding";
import { readDescription, readSegmenter } from "../../inference/folder";
import { lemmaChoices } from "../../parse/lemma";
import { MODEL_FORMAT, type ModelDescription } from "../../parse/model";
import { encodeWords } from "../../parse/pieces";
import { streamSegments } from "../../parse/segment/stream";
import { traitEncoding } from "../../parse/traits";
import { readWords, writeRun } from "./files";

export interface CorpusOptions {
  readonly teacher: string;
  readonly text: string[];
  readonly dev: string;
  readonly treebanks: string[];
  readonly seed: number;
}

/** Longer sentences are few, and slow to label. */
const MOST_PIECES = 200;
/** The student's window, in words. */
const WINDOW = 160;

async function* sentencesOf({ teacher, text, treebanks }: CorpusOptions): AsyncGenerator<string[]> {
  for (const words of treebanks.flatMap(readWords)) yield words.map(({ form }) => form);
  const segmenter = readSegmenter(teacher);
  for (const file of text) {
    const chunks = createReadStream(file, "utf8");
    for await (const sentences of streamSegments(chunks, segmenter, { input: "paragraphs" })) {
      for (const { tokens } of sentences) yield tokens.flatMap(({ words }) => words);
    }
  }
}

/** Writes into `run` what the teacher labels and the student learns from, with forms as numbers. */
export async function writeCorpus(run: string, options: CorpusOptions): Promise<void> {
  const teacher = readDescription(options.teacher);
  const { special, labels, language } = teacher;
  if (!special || teacher.readsUpos)
    throw new Error("The teacher must be a model that reads subword pieces alone.");
  const split = readEncoding(options.teacher, teacher).idsOf;
  const random = seeded(options.seed);
  const varied: string[][] = [];
  for await (const forms of sentencesOf(options)) varied.push(vary(forms, random));

  const ids = new Map<string, number>();
  const counts = new Map<string, number>();
  const idOf = (form: string): number => ids.get(form) ?? ids.set(form, ids.size).size - 1;
  const corpus = varied
    .map((forms) => ({ forms, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ forms }) => ({ ...encodeWords(forms.map(split), special), forms: forms.map(idOf) }))
    .filter(({ pieces, forms }) => pieces.length <= MOST_PIECES && forms.length > 0);
  for (const forms of varied)
    for (const form of forms) counts.set(form, (counts.get(form) ?? 0) + 1);
  const labelsOf = exampleEncoder(labels);
  const dev = readWords(options.dev).map((words) => ({
    forms: words.map(({ form }) => idOf(form)),
    ...labelsOf(words, false),
  }));

  const traits = collectTraits(counts);
  const [traitsOf, choicesFor] = [
    traitEncoding(traits, WINDOW).idsOf,
    lemmaChoices(labels.lemmaRules),
  ];
  const description: ModelDescription = { format: MODEL_FORMAT, language, window: WINDOW, labels };
  writeRun(run, {
    "model.json": [description],
    "traits.json": [traits],
    "forms.jsonl": [...ids.keys()].map((form) => ({
      traits: traitsOf(form),
      lemmaChoices: choicesFor(form),
    })),
    "corpus.jsonl": corpus,
    "dev.jsonl": dev,
  });
  for (const name of ["segmenter.json", "lemmas.json"]) {
    copyFileSync(join(options.teacher, name), join(run, name));
  }
}
