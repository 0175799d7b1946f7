import type { Sampling } from "../generate/sample";
import type { Surprise } from "../generate/writer";
import type { AnnotatedSentence, AnnotationOptions, GivenSentence } from "../parse/annotation";
import type { Opinion } from "../parse/parser";
import type { RuntimeOptions } from "./runtime";

/** What a worker process can be asked, and what it answers. No score matrix is among them. */
export interface Calls {
  /** Why the GPU is no use beside this many threads of the CPU, or null if it is the faster. */
  raceGpu: [number, string | null];
  load: [RuntimeOptions, null];
  annotate: [{ sentences: readonly GivenSentence[] } & AnnotationOptions, AnnotatedSentence[]];
  opinions: [{ sentences: readonly (readonly string[])[]; leastShare?: number }, Opinion[][]];
  /** Starts a text, which `read` and `write` then add to. */
  loadGenerator: [string, null];
  read: [string, Surprise];
  write: [{ draws: readonly number[] } & Sampling, string];
}

export type Call = { [Name in keyof Calls]: { name: Name; argument: Calls[Name][0] } }[keyof Calls];

export type Request = { id: number } & (Call | { name: "cancel" });

export type Response = { id: number; result: unknown } | { id: number; error: string };
