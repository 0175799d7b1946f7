import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { DecoderName } from "../../decode/decoders";
import type { Percentages } from "../../evaluate/report";
import { releaseName } from "../../ud/file-name";
import { Failure } from "../failure";
import { print, table } from "../print";
import { writeExamples } from "./examples";
import { makeModelOnce, prepareOnce, readJson, readWords, requireFiles, writeRun } from "./files";
import { runAlbero, runProgram, runPython } from "./programs";
import { writeWordModels } from "./words";

export interface ExperimentOptions {
  readonly train: string;
  readonly dev: string;
  readonly test?: string;
  readonly encoder: string;
  readonly seeds: number;
  readonly epochs?: number;
  readonly decoder: DecoderName;
  readonly lang?: string;
}

/** What one model scores on one file, by the heading of its column. */
type Figures = Record<string, number>;

/** Encodes the treebank once for all the presets and seeds of a run. */
function prepare(run: string, { train, dev, encoder, lang }: ExperimentOptions): void {
  const language = lang ?? releaseName(train)?.language;
  if (!language) throw new Failure(`${train}: its name does not tell its language. Give --lang.`);
  const isFolder = existsSync(encoder);
  const settings = {
    train: resolve(train),
    dev: resolve(dev),
    encoder: isFolder ? resolve(encoder) : encoder,
    language,
  };
  prepareOnce(run, settings, () => {
    const tokenizer = isFolder
      ? join(encoder, "tokenizer.json")
      : runProgram("hf", ["download", encoder, "tokenizer.json", "--quiet"]).trim();
    writeExamples(run, { train, dev, tokenizer, lang: language, extra: [], text: [], plain: true });
    writeWordModels(run, { train, seed: 1 });
  });
}

/** Returns the seed's folder, which then has the model in `model`. */
function trainSeed(preset: string, run: string, seed: number, options: ExperimentOptions): string {
  const { encoder, epochs } = options;
  const folder = join(run, epochs ? `${preset}-${epochs}-epochs` : preset, `seed-${seed}`);
  const shared = ["--encoder", encoder, "--checkpoints", folder];
  const limit = epochs ? [`--epochs=${epochs}`] : [];
  makeModelOnce(folder, (into) => {
    runPython("train.py", preset, run, `--seed=${seed}`, ...limit, ...shared);
    runPython("export.py", preset, run, into, ...shared);
  });
  return folder;
}

function score(folder: string, gold: string, decoder: DecoderName): Figures {
  const name = `${basename(gold, ".conllu")}-${decoder}`;
  const [parsed, kept] = [join(folder, `${name}.conllu`), join(folder, `${name}.json`)];
  if (existsSync(kept)) return readJson(kept);

  const model = ["--model", join(folder, "model"), "--device", "cpu", "--decoder", decoder];
  const started = performance.now();
  runAlbero("parse", gold, "--input", "conllu", ...model, "--output", parsed);
  const seconds = (performance.now() - started) / 1000;
  const [without, all] = [["--ignore-punct"], []].map((flags) => {
    const report = runAlbero("eval", gold, parsed, "--format", "json", ...flags);
    return JSON.parse(report) as Record<string, Percentages>;
  });
  const figures = {
    LAS: without.LAS.f1,
    UAS: without.UAS.f1,
    LA: without.LA.f1,
    "LAS+punct": all.LAS.f1,
    "UAS+punct": all.UAS.f1,
    "LA+punct": all.LA.f1,
    "Words/s": readWords(gold).flat().length / seconds,
  };
  writeRun(folder, { [basename(kept)]: [figures] });
  return figures;
}

/** The mean, and for several values their sample standard deviation. */
function summary(values: readonly number[], digits: number): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  if (values.length === 1) return mean.toFixed(digits);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return `${mean.toFixed(digits)} ± ${Math.sqrt(squares / (values.length - 1)).toFixed(digits)}`;
}

/** Trains, exports and scores a preset for each seed, skipping whatever is done already. */
export async function runExperiment(
  preset: string,
  run: string,
  options: ExperimentOptions,
): Promise<void> {
  const { train, dev, test, seeds, decoder } = options;
  const golds = test ? [dev, test] : [dev];
  requireFiles([train, ...golds]);
  if (test && basename(test) === basename(dev)) {
    throw new Failure(`${dev} and ${test} have one name, and so would their scores. Rename one.`);
  }
  prepare(run, options);
  const bySeed = Array.from({ length: seeds }, (_, index) => {
    const folder = trainSeed(preset, run, index + 1, options);
    return golds.map((gold) => score(folder, gold, decoder));
  });
  const columns = Object.keys(bySeed[0][0]);
  const rows = golds.map((gold, at) => [
    preset,
    basename(gold),
    seeds,
    ...columns.map((column) =>
      summary(
        bySeed.map((figures) => figures[at][column]),
        column === "Words/s" ? 0 : 2,
      ),
    ),
  ]);
  const heading = ["Preset", "File", "Seeds", ...columns];
  await print(table([heading, ...rows], "ll".padEnd(heading.length, "r")));
}
