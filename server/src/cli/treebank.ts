/** Reading treebanks for the commands whose figures a misread line would falsify. */
import { resolve } from "node:path";
import { flawOf } from "../conllu/flaw";
import { streamSentences } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { Failure } from "./failure";
import { displayName, inputFiles, readChunks } from "./input";

export interface PlacedSentence {
  readonly sentence: Sentence;
  /** The number of its first line in the file, from 1. */
  readonly start: number;
}

/** The CoNLL-U files that the arguments name, each once. */
export function treebankPaths(paths: readonly string[]): string[] {
  const files = inputFiles(paths, [".conllu", ".conllup"]);
  return [...new Map(files.map(({ path }) => [resolve(path), path])).values()];
}

/** Why the sentence cannot be relied on, with the place. */
export function flawIn(path: string, { sentence, start }: PlacedSentence): string | undefined {
  const flaw = flawOf(sentence);
  return flaw && `${displayName(path)}:${start + flaw.line}: ${flaw.reason}.`;
}

export async function* placedSentences(path: string): AsyncGenerator<PlacedSentence[]> {
  let next = 1;
  for await (const sentences of streamSentences(readChunks(path))) {
    yield sentences.map((sentence) => {
      const start = next;
      next += sentence.lines.length;
      return { sentence, start };
    });
  }
}

/** Streams a file's sentences, and fails at one that is not CoNLL-U. A tree may be broken. */
export async function* readTreebank(path: string): AsyncGenerator<PlacedSentence[]> {
  for await (const batch of placedSentences(path)) {
    for (const placed of batch) {
      const flaw = flawIn(path, placed);
      if (flaw) throw new Failure(`${flaw} albero check says why.`);
    }
    yield batch;
  }
}
