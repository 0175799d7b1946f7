import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { collectCharacters, textOf } from "../../dataset/characters";
import { readLexicon } from "../../dataset/lexicon";
import { qualityOf } from "../../generate/quality";
import { DEFAULT_TEMPERATURE } from "../../generate/sample";
import { continueText } from "../../inference/generator";
import { Failure } from "../failure";
import { perplexityRows } from "../generate/run";
import { print, table } from "../print";
import { makeModelOnce, prepareOnce, readJson, requireFiles, writeRun } from "./files";
import { runPython } from "./programs";

export interface GeneratorOptions {
  readonly text: string[];
  readonly lexicon: string;
  readonly unseen: string;
}

const SAMPLE = { length: 10_000, temperature: DEFAULT_TEMPERATURE, seed: 1 };

function writeCharacters(run: string, files: readonly string[]): void {
  const texts = files.map((file) => readFileSync(file, "utf8"));
  const { alphabet, train, dev } = collectCharacters(texts);
  if (train.length === 0) throw new Failure(`${files[0]} has no text to learn from. Name another.`);
  writeRun(run, { "alphabet.json": [alphabet] });
  writeFileSync(join(run, "train.bin"), train);
  writeFileSync(join(run, "dev.bin"), dev);
}

async function sampleRows(run: string, model: string, lexicon: string): Promise<string[][]> {
  const started = performance.now();
  let sample = "";
  for await (const text of continueText("", { ...SAMPLE, model })) sample += text;
  const seconds = (performance.now() - started) / 1000;
  writeFileSync(join(run, "sample.txt"), sample);

  const forms = readLexicon(readFileSync(lexicon, "utf8")).map(({ form }) => form.toLowerCase());
  const alphabet = readJson<string[]>(join(run, "alphabet.json"));
  const training = textOf(readFileSync(join(run, "train.bin")), alphabet);
  const { words, known, repeated, longestCopy } = qualityOf(sample, new Set(forms), training);
  return [
    ["Words", String(words)],
    ["In the lexicon (%)", (100 * known).toFixed(2)],
    ["Repeated runs of four (%)", (100 * repeated).toFixed(2)],
    ["Longest copied run", String(longestCopy)],
    ["Characters a second", (SAMPLE.length / seconds).toFixed(0)],
  ];
}

/** Trains and exports a generator unless that is done already, then measures it. */
export async function runGenerator(
  preset: string,
  run: string,
  { text, lexicon, unseen }: GeneratorOptions,
): Promise<void> {
  requireFiles([...text, lexicon, unseen]);
  const files = text.map((file) => resolve(file));
  if (files.includes(resolve(unseen))) {
    throw new Failure(`${unseen} is also a training text. Keep it out of --text.`);
  }
  prepareOnce(run, { preset, text: files }, () => writeCharacters(run, files));
  const model = makeModelOnce(run, (into) => {
    runPython("train_generator.py", preset, run);
    runPython("export_generator.py", preset, run, into);
  });
  await print(`A sample\n${table(await sampleRows(run, model, lexicon), "lr")}`);
  await print(`\nThe unseen text\n${table(await perplexityRows(unseen, model), "lr")}`);
}
