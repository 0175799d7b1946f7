import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readSentences } from "../../conllu/read";
import type { Cells, Sentence } from "../../conllu/sentence";
import { Failure } from "../failure";

export function readGold(file: string): Sentence[] {
  return readSentences(readFileSync(file, "utf8")).filter(({ words }) => words.length > 0);
}

/** The words of each sentence of a treebank. */
export function readWords(file: string): (readonly Cells[])[] {
  return readGold(file).map(({ words }) => words);
}

/** Writes each file into the folder of a run, as one JSON value a line. */
export function writeRun(run: string, files: Readonly<Record<string, readonly unknown[]>>): void {
  mkdirSync(run, { recursive: true });
  for (const [name, lines] of Object.entries(files)) {
    writeFileSync(join(run, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
}

export function readJson<T>(file: string): T {
  return JSON.parse(readFileSync(file, "utf8")) as T;
}

/** A wrong path should end a run before its training does. */
export function requireFiles(files: readonly string[]): void {
  const missing = files.find((file) => !existsSync(file));
  if (missing) throw new Failure(`${missing}: there is no such file. Check the path.`);
}

/** Fills a run's folder unless that is done already, and refuses one made with other settings. */
export function prepareOnce(run: string, settings: object, fill: () => void): void {
  const file = join(run, "settings.json");
  if (!existsSync(file)) {
    fill();
    writeRun(run, { "settings.json": [settings] });
  } else if (!isDeepStrictEqual(readJson(file), settings)) {
    throw new Failure(`${file} has other settings than these. Choose a new folder.`);
  }
}

/** Returns the folder's `model`, which appears only once `make` has written all of it. */
export function makeModelOnce(folder: string, make: (into: string) => void): string {
  const [model, partial] = [join(folder, "model"), join(folder, "model.partial")];
  if (existsSync(model)) return model;
  make(partial);
  renameSync(partial, model);
  return model;
}
