import { existsSync } from "node:fs";
import type { Sentence } from "../../conllu/sentence";
import type { DecoderName } from "../../decode/decoders";
import { keepHeapSmall } from "../../inference/heap";
import { createParser, type CorpusParser } from "../../inference/parser";
import type { TextOptions } from "../../parse/parser";
import { givenWords, obstacle, reannotate, type Keepable } from "../../parse/reannotate";
import type { EncodingOption } from "../encoding-option";
import { cleaningUp } from "../ending";
import { Failure, reportFailure } from "../failure";
import { displayName, inputFiles, readChunks, statsOf } from "../input";
import { processesFor, reportFallBack, WORD_BYTES, type ModelOptions } from "../model-options";
import { print, PRINTS_TO_FILE } from "../print";
import { placedSentences, refuseAt } from "../treebank";
import { NoRoom, writeWhole } from "../write";
import { showProgress, type Progress } from "../progress";
import { CONLLU_NAME, planTargets, type Source } from "./plan";

export interface ParseOptions extends ModelOptions, EncodingOption {
  readonly input?: TextOptions["input"] | "conllu";
  readonly keep?: Keepable[];
  readonly decoder: DecoderName;
  readonly idPrefix?: string;
  readonly offsets?: boolean;
  readonly output?: string;
  readonly resume?: boolean;
}

function inputKind(path: string, options: ParseOptions): NonNullable<ParseOptions["input"]> {
  return options.input ?? (CONLLU_NAME.test(path) ? "conllu" : "text");
}

/** An id and nine more columns. */
const CONLLU_ROW = /^\d+(?:\t[^\t\r\n]+){9}$/m;

async function* textOnly(path: string, { encoding, input }: ParseOptions): AsyncGenerator<string> {
  let mayBeConllu = input === undefined;
  for await (const chunk of readChunks(path, encoding)) {
    if (mayBeConllu && CONLLU_ROW.test(chunk)) {
      throw new Failure(
        `${displayName(path)}: it looks like CoNLL-U. Give --input conllu, or --input text if it is prose.`,
      );
    }
    mayBeConllu = false;
    yield chunk;
  }
}

async function* readableSentences(
  path: string,
  encoding: string,
  needsUpos?: boolean,
): AsyncGenerator<Sentence[]> {
  for await (const batch of placedSentences(path, encoding)) {
    for (const placed of batch) refuseAt(path, placed, obstacle(placed.sentence, needsUpos));
    yield batch.map(({ sentence }) => sentence);
  }
}

async function* parseSources(
  sources: readonly Source[],
  parser: CorpusParser,
  options: ParseOptions,
  progress?: Progress,
): AsyncGenerator<string> {
  const { offsets, encoding } = options;
  for (const { path, documentId } of sources) {
    const input = inputKind(path, options);
    if (input === "conllu") {
      const { readsUpos } = parser.description;
      const keep = (options.keep ?? []).concat(readsUpos ? ["upos"] : []);
      const sentences = readableSentences(path, encoding, readsUpos);
      for await (const [sentence, annotations] of parser.annotate(sentences, (s) =>
        givenWords(s, keep),
      )) {
        progress?.advance(
          annotations.length,
          sentence.lines.reduce((sum, line) => sum + line.text.length + 1, 0),
        );
        yield reannotate(sentence, annotations, keep);
      }
      continue;
    }
    let reached = 0;
    const text = textOnly(path, options);
    for await (const sentences of parser.parseInBulk(text, { input, documentId, offsets })) {
      const { end } = sentences.at(-1)!.spans.at(-1)!;
      progress?.advance(
        sentences.reduce((sum, { spans }) => sum + spans.length, 0),
        end - reached,
      );
      reached = end;
      yield sentences.map(({ conllu }) => conllu).join("");
    }
  }
}

export async function runParse(paths: readonly string[], options: ParseOptions): Promise<void> {
  const files = inputFiles(paths, options.input === "conllu" ? [".conllu"] : [".txt"]);
  if (options.keep && files.some(({ path }) => inputKind(path, options) !== "conllu")) {
    throw new Failure("--keep needs CoNLL-U input. Give --input conllu, or leave --keep out.");
  }
  if (options.resume && options.output === undefined) {
    throw new Failure("--resume looks for finished files in the output. Give --output too.");
  }
  const targets = planTargets(files, options.output, options.idPrefix).filter(
    ({ path }) => !(options.resume && path && existsSync(path)),
  );
  let [bytes, expectedWords] = [0, 0];
  for (const { path } of targets.flatMap(({ sources }) => sources)) {
    const size = statsOf(path)?.size ?? 0;
    bytes += size;
    expectedWords += size / WORD_BYTES[inputKind(path, options) === "conllu" ? "conllu" : "text"];
  }

  keepHeapSmall();
  const parser = createParser({
    ...options,
    expectedWords,
    processes: processesFor(expectedWords),
    onFallBack: (reason) => aside(() => reportFallBack(reason)),
  });
  // A bar would be drawn through trees that reach the terminal, directly or at the end of a pipe.
  const toFiles = targets.every(({ path }) => path !== undefined) || PRINTS_TO_FILE;
  const progress = toFiles ? showProgress(bytes) : undefined;
  const aside = (write: () => void): void => (progress ? progress.interrupt(write) : write());
  const parseAll = async (): Promise<void> => {
    for (const { path, sources } of targets) {
      const chunks = parseSources(sources, parser, options, progress);
      try {
        if (path !== undefined) await writeWhole(path, chunks, "choose another --output");
        else for await (const chunk of chunks) await print(chunk);
      } catch (error) {
        // One bad file does not end the run. A model that fails does, and so does a full disk.
        if (!(error instanceof Failure) || error instanceof NoRoom) throw error;
        aside(() => reportFailure(error));
      }
    }
  };
  await cleaningUp(parseAll, () => {
    progress?.stop();
    parser.close();
  });
}
