/** Each text has a worker process of its own, which holds the network's memory and ends with it. */
import { plainText } from "../generate/alphabet";
import { draws, type Sampling } from "../generate/sample";
import type { Surprise } from "../generate/writer";
import { WorkerProcess } from "./worker-process";

export interface GenerateOptions extends Sampling {
  /** `generator`, or a generator's folder. */
  readonly model: string;
  /** How many characters to write. */
  readonly length: number;
  readonly seed?: number;
  readonly signal?: AbortSignal;
}

/** What comes before this many characters has no bearing on the next. */
const PROMPT_CHARACTERS = 1000;
const WRITTEN_AT_ONCE = 100;
/** A worker notices that its parent has ended only between calls. */
const READ_AT_ONCE = /[^]{1,4000}/gu;

/** Streams what follows the prompt, without the prompt. */
export async function* continueText(
  prompt: string,
  { model, length, seed, signal, temperature, topK, topP }: GenerateOptions,
): AsyncGenerator<string> {
  const worker = new WorkerProcess();
  try {
    await worker.call("loadGenerator", model, signal);
    await worker.call("read", plainText(prompt.slice(-PROMPT_CHARACTERS)), signal);
    const random = draws(seed);
    for (let left = length; left > 0; left -= WRITTEN_AT_ONCE) {
      const next = Array.from({ length: Math.min(left, WRITTEN_AT_ONCE) }, random);
      yield await worker.call("write", { draws: next, temperature, topK, topP }, signal);
    }
  } finally {
    worker.end();
  }
}

/** How unexpected a whole text is, read from its start with nothing forgotten on the way. */
export async function scoreText(
  text: string,
  model: string,
  onRead: (characters: number) => void,
): Promise<Surprise> {
  const worker = new WorkerProcess();
  try {
    await worker.call("loadGenerator", model);
    const total = { bits: 0, characters: 0, unknown: 0 };
    for (const [part] of plainText(text).trim().matchAll(READ_AT_ONCE)) {
      const { bits, characters, unknown } = await worker.call("read", part);
      total.bits += bits;
      total.characters += characters;
      total.unknown += unknown;
      onRead(characters);
    }
    return total;
  } finally {
    worker.end();
  }
}
