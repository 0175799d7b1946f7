import { Readable } from "node:stream";
import type { DecoderName } from "../decode/decoders";
import type { Annotation } from "../parse/annotate";
import { composeSentence } from "../parse/compose";
import type { GivenWord } from "../parse/label/word";
import type { ParsedSentence, Parser, TextOptions } from "../parse/parser";
import type { SegmenterModel } from "../parse/segment/model";
import { streamSegments, type SourceSentence } from "../parse/segment/stream";
import { modelFolder, readDescription, readSegmenter } from "./folder";
import { Pool, type PoolOptions } from "./pool";

export interface ParserOptions extends PoolOptions {
  readonly decoder?: DecoderName;
}

export interface CorpusParser extends Parser {
  /** Annotates sentences that are already cut into words, and keeps their order. */
  annotate<T>(
    sentences: AsyncIterable<readonly T[]>,
    wordsOf: (sentence: T) => readonly GivenWord[],
    signal?: AbortSignal,
  ): AsyncIterable<[T, Annotation[]]>;
}

/** Enough words to fill batches of equal length, and few enough to show progress. */
const JOB_WORDS = 2500;

interface Job<T> {
  readonly sentences: T[];
  readonly words: (readonly GivenWord[])[];
}

/** Shares out what has arrived evenly, so that the workers finish together and none waits for input. */
async function* jobsOf<T>(
  arrivals: AsyncIterable<readonly T[]>,
  wordsOf: (sentence: T) => readonly GivenWord[],
  workers: number,
): AsyncGenerator<Job<T>> {
  for await (const sentences of arrivals) {
    const words = sentences.map(wordsOf);
    const total = words.reduce((sum, sentence) => sum + sentence.length, 0);
    const share = total / (workers * Math.ceil(total / (workers * JOB_WORDS)));
    let [start, size] = [0, 0];
    for (let end = 1; end <= sentences.length; end++) {
      size += words[end - 1].length;
      if (size < share && end < sentences.length) continue;
      yield { sentences: sentences.slice(start, end), words: words.slice(start, end) };
      [start, size] = [end, 0];
    }
  }
}

function wordsOfSource({ tokens }: SourceSentence): GivenWord[] {
  return tokens.flatMap((token) => token.words.map((form) => ({ form })));
}

/** Costs nothing until its first use, which loads the model in a child process. */
export function createParser(options: ParserOptions): CorpusParser {
  const pool = new Pool(options);
  const { decoder = "mst" } = options;
  let segmenter: SegmenterModel | undefined;

  function loadSegmenter(): SegmenterModel {
    // The network loads meanwhile. A failure there reaches the first call, and the status.
    pool.start().catch(() => undefined);
    if (segmenter) return segmenter;
    try {
      const folder = modelFolder(options.model);
      readDescription(folder);
      return (segmenter = readSegmenter(folder));
    } catch (error) {
      pool.fail(error as Error);
      throw error;
    }
  }

  const annotate: CorpusParser["annotate"] = async function* (arrivals, wordsOf, signal) {
    const run = async (
      { sentences, words }: Job<unknown>,
      stream?: { signal?: AbortSignal },
    ): Promise<unknown[]> => {
      const annotations = await pool.call(
        "annotate",
        { sentences: words, decoder },
        stream?.signal,
      );
      return sentences.map((sentence, index) => [sentence, annotations[index]]);
    };
    const jobs = Readable.from(jobsOf(arrivals, wordsOf, pool.size), { highWaterMark: 1 });
    yield* jobs.flatMap(run, { concurrency: pool.size + 1, signal });
  };

  async function* parseText(
    text: Iterable<string> | AsyncIterable<string>,
    textOptions: TextOptions = {},
  ): AsyncGenerator<ParsedSentence> {
    const segments = streamSegments(text, loadSegmenter(), textOptions);
    let number = 0;
    for await (const [sentence, annotations] of annotate(
      segments,
      wordsOfSource,
      textOptions.signal,
    )) {
      yield composeSentence(sentence, annotations, textOptions.documentId, ++number);
    }
  }

  return {
    get status() {
      return pool.status;
    },
    parseText,
    annotate,
    headChoices: (forms, signal) => pool.call("headChoices", forms, signal),
    close: () => pool.close(),
  };
}
