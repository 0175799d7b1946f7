import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSentences } from "../../conllu/read";
import { tokensOf } from "../../conllu/sentence";
import { trainSegmenter, type LexiconEntry } from "../../dataset/segmenter";

export interface SegmenterOptions {
  readonly train: string;
  readonly lexicon: string;
  readonly seed: number;
}

export function writeSegmenter(run: string, { train, lexicon, seed }: SegmenterOptions): void {
  const sentences = readSentences(readFileSync(train, "utf8")).map(tokensOf);
  const entries = readFileSync(lexicon, "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter((cells): cells is [...LexiconEntry] => cells.length === 3);
  const segmenter = trainSegmenter(
    sentences.filter((tokens) => tokens.length > 0),
    entries,
    seed,
  );
  mkdirSync(run, { recursive: true });
  writeFileSync(join(run, "segmenter.json"), `${JSON.stringify(segmenter)}\n`);
}
