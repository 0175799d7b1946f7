import { writeSentence } from "../../conllu/write";
import { modelFolder, readDescription } from "../../inference/folder";
import { keepHeapSmall } from "../../inference/heap";
import { createParser } from "../../inference/parser";
import { settingsFor, type Settings } from "../../lint/settings";
import { counted } from "../../lint/wording";
import { MOST_WORDS } from "../../parse/annotation";
import type { Parser } from "../../parse/parser";
import { RULED_OUT } from "../../review/disagreements";
import { formsToReview, languageObstacle, likeliestFirst, review } from "../../review/review";
import type { Finding } from "../../review/finding";
import { releaseName } from "../../ud/file-name";
import { Failure, printable, reportFailure } from "../failure";
import { displayName, statsOf } from "../input";
import { processesFor, reportFallBack, WORD_BYTES } from "../model-options";
import { showProgress, type Progress } from "../progress";
import { note, print, printJsonArray } from "../print";
import type { ReviewOptions } from "../review";
import { flawIn, placedSentences, treebankPaths, type PlacedSentence } from "../treebank";

interface Entry extends Pick<Finding, "field" | "found" | "suggested" | "confidence" | "message"> {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

interface Reviewer {
  readonly parser: Parser;
  readonly settings: Settings;
  readonly progress: Progress;
  readonly leastConfidence: number | undefined;
  readonly encoding: string;
}

interface Job extends PlacedSentence {
  readonly forms: string[];
}

/** Enough to keep the workers busy. Opinions are large, so a whole file's are never held. */
const JOB_WORDS = 10_000;

function excessIn(path: string, { sentence, start }: PlacedSentence): string | undefined {
  if (sentence.words.length <= MOST_WORDS) return undefined;
  return `${displayName(path)}:${start}: this sentence has over ${MOST_WORDS} words, and is left out.`;
}

/** Leaves out broken sentences, with a note. A file that has no others is no treebank. */
async function* jobsIn(path: string, { progress, encoding }: Reviewer): AsyncGenerator<Job[]> {
  const jobs: Job[] = [];
  let [words, whole, broken] = [0, 0, 0];
  let firstFlaw: string | undefined;
  for await (const batch of placedSentences(path, encoding)) {
    for (const placed of batch) {
      const [flaw, forms] = [flawIn(path, placed), formsToReview(placed.sentence)];
      const excess = !flaw && excessIn(path, placed);
      if (excess) progress.interrupt(() => note(excess));
      firstFlaw ??= flaw;
      if (flaw) broken++;
      else if (placed.sentence.words.length > 0) whole++;
      if (forms && !flaw) jobs.push({ ...placed, forms });
      words += forms?.length ?? 0;
    }
    if (words < JOB_WORDS) continue;
    yield jobs.splice(0);
    words = 0;
  }
  if (firstFlaw && whole === 0) throw new Failure(`${firstFlaw} albero check says why.`);
  if (jobs.length > 0) yield jobs;
  if (!firstFlaw) return;
  progress.interrupt(() => note(`${firstFlaw} Left out ${counted(broken, "broken sentence")}.`));
}

async function* entriesIn(path: string, reviewer: Reviewer): AsyncGenerator<Entry> {
  const { parser, settings, progress, leastConfidence } = reviewer;
  const file = displayName(path);
  for await (const jobs of jobsIn(path, reviewer)) {
    const opinions = await parser.opinions(
      jobs.map(({ forms }) => forms),
      undefined,
      RULED_OUT,
    );
    for (const [at, { sentence, start, forms }] of jobs.entries()) {
      progress.advance(forms.length, writeSentence(sentence).length);
      for (const finding of review(sentence, opinions[at], settings, leastConfidence)) {
        const { field, found, suggested, confidence, message } = finding;
        const [line, column] = [start + finding.line, finding.start + 1];
        // A copy lets go of the text that its strings were cut from.
        yield structuredClone({ file, line, column, field, found, suggested, confidence, message });
      }
    }
  }
}

async function printEntries(entries: Entry[], { top, format }: ReviewOptions): Promise<void> {
  const shown = entries.sort(likeliestFirst).slice(0, top);
  if (format === "json") {
    const rounded = (entry: Entry): Entry => ({
      ...entry,
      confidence: +entry.confidence.toFixed(4),
    });
    return printJsonArray([shown.map(rounded)]);
  }
  const lineOf = ({ file, line, column, message }: Entry): string =>
    `${printable(`${file}:${line}:${column}: ${message}`)}\n`;
  await print(shown.map(lineOf).join(""));
  const cut = shown.length < entries.length ? `; these are the first ${shown.length}` : "";
  note(`The parser disagrees in ${counted(entries.length, "place")}${cut}.`);
}

export async function runReview(named: readonly string[], options: ReviewOptions): Promise<void> {
  const paths = treebankPaths(named);
  const { language } = readDescription(modelFolder(options.model));
  for (const path of paths) {
    const obstacle = languageObstacle(options.lang ?? releaseName(path)?.language, language);
    if (!obstacle) continue;
    throw new Failure(
      `${displayName(path)}: ${obstacle}. Give a --model for it, or --lang ${language} if that is wrong.`,
    );
  }
  const bytes = paths.reduce((sum, path) => sum + (statsOf(path)?.size ?? 0), 0);
  const progress = showProgress(bytes);
  const onFallBack = (reason: string): void => progress.interrupt(() => reportFallBack(reason));
  keepHeapSmall();
  const processes = processesFor(bytes / WORD_BYTES.conllu);
  const parser = createParser({ ...options, processes, onFallBack });
  const settings = settingsFor(language);
  const { minConfidence: leastConfidence, encoding } = options;
  const reviewer = { parser, settings, progress, leastConfidence, encoding };
  let unread = 0;
  const entries: Entry[] = [];
  try {
    for (const path of paths) {
      try {
        for await (const entry of entriesIn(path, reviewer)) entries.push(entry);
      } catch (error) {
        // One bad file does not end the run. A model that fails does.
        if (!(error instanceof Failure)) throw error;
        progress.interrupt(() => reportFailure(error));
        unread++;
      }
    }
  } finally {
    progress.stop();
    parser.close();
  }
  if (unread < paths.length) await printEntries(entries, options);
}
