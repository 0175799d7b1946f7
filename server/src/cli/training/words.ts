import { readFileSync } from "node:fs";
import { tokensOf } from "../../conllu/sentence";
import { collectLemmas, readLexicon } from "../../dataset/lexicon";
import { trainSegmenter } from "../../dataset/segmenter";
import { readGold, writeRun } from "./files";

export interface WordOptions {
  readonly train: string;
  readonly lexicon?: string;
  readonly seed: number;
}

/** Writes into `run` the parts of a model that know words and need no network. */
export function writeWordModels(run: string, options: WordOptions): void {
  const sentences = readGold(options.train);
  const lexicon = options.lexicon ? readLexicon(readFileSync(options.lexicon, "utf8")) : [];
  writeRun(run, {
    "segmenter.json": [trainSegmenter(sentences.map(tokensOf), lexicon, options.seed)],
    "lemmas.json": [
      collectLemmas(
        sentences.flatMap(({ words }) => words),
        lexicon,
      ),
    ],
  });
}
