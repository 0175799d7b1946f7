import { Readable } from "node:stream";
import type { DecoderName } from "../decode/decoders";
import {
  annotationsOf,
  MOST_WORDS,
  type Annotation,
  type GivenSentence,
} from "../parse/annotation";
import { composeSentence, draftSentence, type Draft } from "../parse/compose";
import type { GivenWord } from "../parse/label/word";
import type { ModelDescription } from "../parse/model";
import type { Opinion, ParsedSentence, Parser, TextOptions } from "../parse/parser";
import type { SegmenterModel } from "../parse/segment/model";
import { streamSegments, type SourceSentence } from "../parse/segment/stream";
import { Devices, type DeviceOptions } from "./devices";
import { modelFolder, readDescription, readSegmenter } from "./folder";
import { gathered, shares } from "./jobs";
import type { Pool } from "./pool";

export interface ParserOptions extends DeviceOptions {
  readonly decoder?: DecoderName;
  /** About how many words will come, if that is known. `auto` then chooses its device at the start. */
  readonly expectedWords?: number;
}

type Text = Iterable<string> | AsyncIterable<string>;

export interface CorpusParser extends Parser {
  /** Read on first use, which throws if the folder is no model. */
  readonly description: ModelDescription;
  /** As `parseText`, with the sentences that are ready together in one list. */
  parseInBulk(text: Text, options?: TextOptions): AsyncIterable<ParsedSentence[]>;
  /** Annotates sentences that are already cut into words, and keeps their order. */
  annotate<T>(
    sentences: AsyncIterable<readonly T[]> | Iterable<readonly T[]>,
    wordsOf: (sentence: T) => readonly GivenWord[],
    signal?: AbortSignal,
  ): AsyncIterable<[T, Annotation[]]>;
}

/** Rough words a second on one core, and the words in a job: enough to fill batches of equal length. */
export const PACE = {
  pieces: { speed: 2000, cpu: 2500, gpu: 20_000 },
  traits: { speed: 40_000, cpu: 8000, gpu: 20_000 },
};

type Pace = (typeof PACE)[keyof typeof PACE];

async function* drafts(segments: AsyncIterable<SourceSentence[]>): AsyncGenerator<Draft[]> {
  for await (const sentences of segments) yield sentences.map(draftSentence);
}

function givenCells(words: readonly GivenWord[]): GivenSentence {
  return { forms: words.map(({ form }) => form).join("\t"), cells: words };
}

/** Costs nothing until its first use, which loads the model in a child process. */
export function createParser(options: ParserOptions): CorpusParser {
  const devices = new Devices(options);
  const { decoder = "mst" } = options;
  let description: ModelDescription | undefined;
  let announced = options.expectedWords ?? 0;
  let segmenter: SegmenterModel | undefined;

  function reading<T>(read: (folder: string) => T): T {
    try {
      return read(modelFolder(options.model));
    } catch (error) {
      devices.pool.fail(error as Error);
      throw error;
    }
  }

  const describe = (): ModelDescription => (description ??= reading(readDescription));

  function begin(): Pace {
    const pace = PACE[describe().special ? "pieces" : "traits"];
    devices.warmUp(announced / pace.speed);
    return pace;
  }

  /** Spreads items over the workers, and yields each job's results in the items' order. */
  async function* spread<T, Result>(
    arrivals: AsyncIterable<readonly T[]> | Iterable<readonly T[]>,
    sizeOf: (item: T) => number,
    work: (pool: Pool, items: T[], signal?: AbortSignal) => Promise<Result>,
    signal?: AbortSignal,
  ): AsyncGenerator<Result> {
    const own = begin();
    async function* jobs(): AsyncGenerator<[Pool, T[]]> {
      const wanted = (): number => devices.pool.size * own[devices.pool.device];
      for await (const items of gathered(arrivals, sizeOf, wanted)) {
        const words = items.reduce((sum, item) => sum + sizeOf(item), 0);
        const pool = await devices.poolFor(Math.max(words, announced) / own.speed);
        announced = 0;
        for (const job of shares(items, sizeOf, pool.size, own[pool.device])) yield [pool, job];
      }
    }
    const run = ([pool, items]: [Pool, T[]], stream?: { signal?: AbortSignal }): Promise<Result> =>
      work(pool, items, stream?.signal).finally(() => devices.noteWork());
    const concurrency = devices.pool.size + 1;
    yield* Readable.from(jobs(), { highWaterMark: 1 }).map(run, { concurrency, signal });
  }

  async function* parseInBulk(
    text: Text,
    asked: TextOptions = {},
  ): AsyncGenerator<ParsedSentence[]> {
    const { documentId, confidence, signal } = asked;
    // The network loads while the segmenter is read.
    begin();
    segmenter ??= reading(readSegmenter);
    const annotated = spread(
      drafts(streamSegments(text, segmenter, asked)),
      ({ bounds }) => bounds.length / 2,
      async (pool, sources, signal) => {
        const job = { sentences: sources.map(({ forms }) => ({ forms })), decoder, confidence };
        return { sources, results: await pool.call("annotate", job, signal) };
      },
      signal,
    );
    let number = 0;
    for await (const { sources, results } of annotated) {
      yield sources.map((source, at) => composeSentence(source, results[at], documentId, ++number));
    }
  }

  const opinions: Parser["opinions"] = async (sentences, signal, leastShare) => {
    if (sentences.some((forms) => forms.length > MOST_WORDS)) {
      throw new Error(`A sentence has more than ${MOST_WORDS} words.`);
    }
    const found: Opinion[][][] = [];
    const ask = (
      pool: Pool,
      job: (readonly string[])[],
      signal?: AbortSignal,
    ): Promise<Opinion[][]> => pool.call("opinions", { sentences: job, leastShare }, signal);
    for await (const each of spread([sentences], ({ length }) => length, ask, signal))
      found.push(each);
    return found.flat();
  };

  return {
    get status() {
      return devices.status;
    },
    get description() {
      return describe();
    },
    parseInBulk,
    async *parseText(text, asked) {
      for await (const sentences of parseInBulk(text, asked)) {
        for (const sentence of sentences) {
          asked?.signal?.throwIfAborted();
          yield sentence;
        }
      }
    },
    async *annotate(arrivals, wordsOf, signal) {
      const annotated = spread(
        arrivals,
        (sentence) => wordsOf(sentence).length,
        async (pool, sources, signal) => {
          const sentences = sources.map((source) => givenCells(wordsOf(source)));
          return { sources, results: await pool.call("annotate", { sentences, decoder }, signal) };
        },
        signal,
      );
      for await (const { sources, results } of annotated) {
        for (const [at, source] of sources.entries()) yield [source, annotationsOf(results[at])];
      }
    },
    opinions,
    async headChoices(forms, signal) {
      const [words] = await opinions([forms], signal);
      return words.map(({ heads }) =>
        heads.map(({ head, probability, relations }) => ({
          head,
          probability,
          relation: relations[0].value,
        })),
      );
    },
    close: () => devices.close(),
  };
}
