import { eachSentence } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { writeSentence } from "../conllu/write";
import type { Edit } from "../edit/edit";
import type { Checked } from "./lint";
import { offersFor, tryEdit, type Examine, type Outcome } from "./offers";
import type { Fix, FixContext, Problem } from "./problem";
import { ruleOf, stageOf } from "./rules";
import { Sequence } from "./sequence";
import type { Settings } from "./settings";

/** Lines that may be checked again for the sake of one sentence, so that a monstrous one ends. */
const MOST_LINES_TRIED = 3_000_000;
/** After this many problems of one rule with no fix to apply, the rest are taken to have none. */
const MOST_MISSES = 200;

/** Whether a fix may be applied without asking. */
export type Permission = (fix: Fix, code: string) => boolean;

/** A stretch of a file that fixes have changed: as a rule, one sentence. */
export interface Repair {
  /** From 0. */
  readonly line: number;
  readonly before: string;
  readonly after: string;
}

export function permitting(unsafeCodes: readonly string[]): Permission {
  return (fix, code) => fix.safe || (unsafeCodes.includes(code) && !ruleOf(code).advisory);
}

/** The ids that a text uses or nearly uses, even in sentences that cannot be read. */
export function sentIdsIn(text: string): string[] {
  return [...text.matchAll(/#[ \t]*sent_id[ \t]*=[ \t]*(\S+)/g)].map(([, id]) => id);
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
function jointEdit(problems: Problem[], context: FixContext, allowed: (fix: Fix) => boolean): Edit {
  const edits = new Map<number, Edit[number]>();
  let misses = 0;
  for (const problem of problems) {
    if (edits.has(problem.line)) continue;
    const edit = problem.fixes?.(context).find(allowed)?.edit;
    if (edit?.every(({ line }) => !edits.has(line)))
      for (const one of edit) edits.set(one.line, one);
    else if (++misses >= MOST_MISSES) break;
  }
  return [...edits.values()];
}

/** Applies the permitted fixes to the files of one treebank, until none is left that does good. */
export class Repairer {
  private readonly sequence = new Sequence();
  private linesTried = 0;

  /** `taken` starts as every `sent_id` of the treebank. */
  constructor(
    private readonly permits: Permission,
    private readonly taken: Set<string>,
  ) {}

  *file(name: string, sentences: Iterable<Sentence>, settings: Settings): Generator<Repair> {
    const idPrefix = idPrefixFor(name);
    const isTaken = (id: string): boolean => this.taken.has(id);
    let ordinal = 0;
    let afterLooseComments = false;
    const next = (): FixContext => ({
      idPrefix,
      ordinal: ordinal + 1,
      isTaken,
      afterLooseComments,
    });
    let stretch = { line: 0, before: "", after: "" };
    let line = 0;
    /** Comments that have lost their blank line, and so belong to the next sentence. */
    let unclosed = "";
    for (const sentence of sentences) {
      const before = writeSentence(sentence);
      const queue =
        unclosed === "" ? [sentence] : [...eachSentence(unclosed + before, sentence.columns)];
      queue.reverse();
      stretch.before += before;
      line += sentence.lines.length;
      unclosed = "";
      this.linesTried = 0;
      for (let current = queue.pop(); current; current = queue.pop()) {
        const checked = this.sequence.examine(current, settings);
        const outcome = this.improve(checked, next(), settings);
        if (outcome) {
          for (const id of sentIdsIn(outcome.text)) this.taken.add(id);
          for (const { analysis } of outcome.after.toReversed()) queue.push(analysis.sentence);
        } else if (current.lines.every(({ kind }) => kind === "comment")) {
          unclosed = writeSentence(current);
        } else {
          this.sequence.accept(checked);
          stretch.after += current === sentence ? before : writeSentence(current);
          if (current.words.length > 0) ordinal++;
          const { texts, sentIds } = checked.analysis.header;
          afterLooseComments = current.words.length === 0 && texts.length + sentIds.length > 0;
        }
      }
      if (unclosed !== "") continue;
      if (stretch.after !== stretch.before) yield stretch;
      stretch = { line, before: "", after: "" };
    }
    stretch.after += unclosed;
    if (stretch.after !== stretch.before) yield stretch;
  }

  /** One step that removes a problem and adds no error, the most basic problems first. */
  private improve(before: Checked, context: FixContext, settings: Settings): Outcome | undefined {
    const examine: Examine = (sentence) => {
      this.linesTried += sentence.lines.length;
      return this.sequence.examine(sentence, settings);
    };
    const codes = [...new Set(before.problems.map(({ code }) => code))];
    for (const code of codes.sort((a, b) => stageOf(a) - stageOf(b))) {
      if (this.linesTried > MOST_LINES_TRIED) break;
      if (ruleOf(code).advisory) continue;
      const problems = before.problems.filter((problem) => problem.code === code);
      const allowed = (fix: Fix): boolean => fix.edit.length > 0 && this.permits(fix, code);
      if (problems.length > 1) {
        const edit = jointEdit(problems, context, allowed);
        if (edit.length === 0) continue;
        const outcome = tryEdit(before, edit, code, examine);
        if (outcome.removesProblem && outcome.newErrors === 0) return outcome;
      }
      for (const problem of problems.slice(0, MOST_MISSES)) {
        if (this.linesTried > MOST_LINES_TRIED) break;
        const offer = offersFor(before, problem, context, examine, allowed).find(isGood);
        if (offer) return offer;
      }
    }
    return undefined;
  }
}
