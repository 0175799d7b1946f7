import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSentences } from "../../conllu/read";
import type { Cells } from "../../conllu/sentence";

/** The words of each sentence of a treebank. */
export function readWords(file: string): (readonly Cells[])[] {
  const sentences = readSentences(readFileSync(file, "utf8"));
  return sentences.map((sentence) => sentence.words).filter((words) => words.length > 0);
}

/** Writes each file into the folder of a run, as one JSON value a line. */
export function writeRun(run: string, files: Readonly<Record<string, readonly unknown[]>>): void {
  mkdirSync(run, { recursive: true });
  for (const [name, lines] of Object.entries(files)) {
    writeFileSync(join(run, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
}
