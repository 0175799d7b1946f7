import { eachSentence } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { writeSentence } from "../conllu/write";
import type { Checked } from "./lint";
import { offersFor, passesOver, tryEdit, type Examine, type Outcome } from "./offers";
import type { Fix, FixContext, Problem } from "./problem";
import { ruleOf, stageOf } from "./rules";
import { Sequence } from "./sequence";
import type { Settings } from "./settings";

/** Characters that may be checked again for the sake of one sentence, so that a monstrous one ends. */
const EFFORT = 30_000_000;
const FEWEST_TRIES = 10;
/** The effort for problems of one rule that turn out to have no fix: the rest are taken to have none. */
const WASTED_EFFORT = 1_000_000;

/** Whether a fix may be applied without asking. */
export type Permission = (fix: Fix, code: string) => boolean;

/** A stretch of a file that fixes have changed: as a rule, one sentence. */
export interface Repair {
  /** Where it starts. Both count from 0. */
  readonly line: number;
  readonly offset: number;
  readonly before: string;
  readonly after: string;
}

export function permitting(unsafeCodes: readonly string[]): Permission {
  return (fix, code) => fix.safe || (unsafeCodes.includes(code) && !ruleOf(code).advisory);
}

/** The ids in a text, even those of sentences that cannot be read. */
export function sentIdsIn(text: string): string[] {
  return [...text.matchAll(/#[ \t]*sent_id[ \t]*=[ \t]*(\S+)$/gm)].map(([, id]) => id);
}

/** The start of the ids that fixes give the sentences of a file. */
export function idPrefixFor(path: string): string {
  const stem = /([^/\\]*?)(\.[^./\\]*)?$/.exec(path)![1].normalize();
  return /^-?$/.test(stem) ? "s" : `${stem.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "_")}-`;
}

function isGood({ removesProblem, newErrors, uncovers }: Outcome): boolean {
  return removesProblem && (newErrors === 0 || uncovers);
}

/** The first fix of each problem, as far as they touch different lines. */
function compatibleFixes(
  problems: Problem[],
  fixOf: (problem: Problem) => Fix | undefined,
  mostMisses: number,
): Fix[] {
  const fixes: Fix[] = [];
  const touched = new Set<number>();
  let misses = 0;
  for (const problem of problems) {
    if (touched.has(problem.line)) continue;
    const fix = fixOf(problem);
    if (fix?.edit.every(({ line }) => !touched.has(line))) {
      fixes.push(fix);
      for (const { line } of fix.edit) touched.add(line);
    } else if (++misses >= mostMisses) break;
  }
  return fixes;
}

/** One step that removes a problem and adds no error, the most basic problems first. */
function improve(
  before: Checked,
  permits: Permission,
  context: FixContext,
  examine: Examine,
): Outcome | undefined {
  const mostMisses = passesOver(before, WASTED_EFFORT);
  const codes = [...new Set(before.problems.map(({ code }) => code))];
  for (const code of codes.sort((a, b) => stageOf(a) - stageOf(b))) {
    if (ruleOf(code).advisory) continue;
    const problems = before.problems.filter((problem) => problem.code === code);
    const allowed = (fix: Fix): boolean => fix.edit.length > 0 && permits(fix, code);
    if (problems.length > 1) {
      const fixes = compatibleFixes(
        problems,
        ({ fixes }) => fixes?.(context).find(allowed),
        mostMisses,
      );
      if (fixes.length === 0) continue;
      const outcome = tryEdit(
        before,
        fixes.flatMap(({ edit }) => edit),
        code,
        examine,
      );
      // Choices made blindly must prove harmless. Made one by one, each is the least harmful.
      const trusted = outcome.newErrors === 0 || fixes.every(({ safe }) => safe);
      if (trusted && isGood(outcome)) return outcome;
    }
    for (const problem of problems.slice(0, mostMisses)) {
      const offer = offersFor(before, problem, context, examine, allowed).find(isGood);
      if (offer) return offer;
    }
  }
  return undefined;
}

/** Applies the permitted fixes to the files of one treebank, until none is left that does good. */
export class Repairer {
  private readonly sequence = new Sequence();

  /** `taken` starts as every `sent_id` of the treebank. */
  constructor(
    private readonly permits: Permission,
    private readonly taken: Set<string>,
  ) {}

  *file(name: string, sentences: Iterable<Sentence>, settings: Settings): Generator<Repair> {
    const isTaken = (id: string): boolean => this.taken.has(id);
    const context = { idPrefix: idPrefixFor(name), ordinal: 1, isTaken, afterLooseComments: false };
    let stretch = { line: 0, offset: 0, before: "", after: "" };
    let line = 0;
    /** Comments that have lost their blank line, and so belong to the next sentence. */
    let unclosed = "";
    for (const sentence of sentences) {
      const before = writeSentence(sentence);
      const [joined] =
        unclosed === "" ? [sentence] : eachSentence(unclosed + before, sentence.columns);
      stretch.before += before;
      line += sentence.lines.length;
      unclosed = "";
      for (const checked of this.settle(joined, context, settings)) {
        const { sentence: result, header } = checked.analysis;
        const text = result === sentence ? before : writeSentence(result);
        if (result.lines.every(({ kind }) => kind === "comment")) {
          unclosed = text;
          continue;
        }
        this.sequence.accept(checked);
        stretch.after += text;
        if (result.words.length > 0) context.ordinal++;
        context.afterLooseComments =
          result.words.length === 0 && header.texts.length + header.sentIds.length > 0;
      }
      if (unclosed !== "") continue;
      if (stretch.after !== stretch.before) yield stretch;
      stretch = { line, offset: stretch.offset + stretch.before.length, before: "", after: "" };
    }
    stretch.after += unclosed;
    if (stretch.after !== stretch.before) yield stretch;
  }

  /** What becomes of a sentence: as a rule one sentence, but it may be split, or vanish. */
  private *settle(sentence: Sentence, context: FixContext, settings: Settings): Generator<Checked> {
    let tries = 0;
    const examine: Examine = (each) => {
      tries++;
      return this.sequence.examine(each, settings);
    };
    let checked = examine(sentence);
    while (checked.problems.length > 0 && tries < FEWEST_TRIES + passesOver(checked, EFFORT)) {
      const outcome = improve(checked, this.permits, context, examine);
      if (!outcome) break;
      for (const id of sentIdsIn(outcome.text)) this.taken.add(id);
      if (outcome.after.length !== 1) {
        for (const { analysis } of outcome.after)
          yield* this.settle(analysis.sentence, context, settings);
        return;
      }
      [checked] = outcome.after;
    }
    yield checked;
  }
}
