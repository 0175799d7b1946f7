/** Reading treebanks for the commands whose figures a misread line would falsify. */
import { resolve } from "node:path";
import { flawOf, type Flaw } from "../conllu/flaw";
import { withoutLitter } from "../conllu/litter";
import { streamSentences } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { Failure } from "./failure";
import { displayName, inputFiles } from "./input";
import { treebankChunks } from "./treebank-text";

export interface PlacedSentence {
  readonly sentence: Sentence;
  /** The number of its first line in the file, from 1. */
  readonly start: number;
}

export const TREEBANK_EXTENSIONS = [".conllu", ".conllup"];

/** The CoNLL-U files that the arguments name, each once. */
export function treebankPaths(paths: readonly string[]): string[] {
  const files = inputFiles(paths, TREEBANK_EXTENSIONS);
  return [...new Map(files.map(({ path }) => [resolve(path), path])).values()];
}

function described(path: string, { start }: PlacedSentence, { line, reason }: Flaw): string {
  return `${displayName(path)}:${start + line}: ${reason}.`;
}

export function refuseAt(path: string, placed: PlacedSentence, flaw?: Flaw): void {
  if (flaw) throw new Failure(described(path, placed, flaw));
}

/** Why the sentence cannot be relied on, with the place. */
export function flawIn(path: string, placed: PlacedSentence): string | undefined {
  const flaw = flawOf(placed.sentence);
  return flaw && described(path, placed, flaw);
}

type Batches = AsyncIterable<PlacedSentence[]>;

async function* placed(
  path: string,
  encoding: string,
  revise: (sentence: Sentence) => Sentence[],
): Batches {
  let next = 1;
  for await (const sentences of streamSentences(treebankChunks(path, encoding))) {
    yield sentences.flatMap(revise).map((sentence) => {
      const start = next;
      next += sentence.lines.length;
      return { sentence, start };
    });
  }
}

/** Streams a file's sentences, flawed or not, without what an editor left there unseen. */
export function placedSentences(path: string, encoding: string): Batches {
  return placed(path, encoding, withoutLitter);
}

async function* flawless(path: string, batches: Batches): Batches {
  for await (const batch of batches) {
    for (const each of batch) {
      const flaw = flawIn(path, each);
      if (flaw) throw new Failure(`${flaw} albero check says why.`);
    }
    yield batch;
  }
}

/** As `placedSentences`, but fails at one that is not CoNLL-U. A tree may be broken. */
export function readTreebank(path: string, encoding: string): Batches {
  return flawless(path, placedSentences(path, encoding));
}

/** As `readTreebank`, for a file that is to be written back: every character is kept. */
export function readTreebankExactly(path: string, encoding: string): Batches {
  return flawless(
    path,
    placed(path, encoding, (sentence) => [sentence]),
  );
}
