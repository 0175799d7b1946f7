import { eachSentence } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { editedText, type Edit } from "../edit/edit";
import type { Checked } from "./lint";
import type { Fix, FixContext, Problem } from "./problem";
import { NEEDS } from "./rule";
import { ruleOf } from "./rules";

const MOST_TRIED = 16;
/** Characters that may be checked again for the sake of one problem. */
const EFFORT = 2_000_000;
/** Reporting a problem is about as much work as reading this many characters. */
const PROBLEM_COST = 100;

export type Examine = (sentence: Sentence) => Checked;

/** What an edit comes to. */
export interface Outcome {
  readonly text: string;
  /** The text, read and judged again. An edit can split a sentence in two, or leave nothing. */
  readonly after: readonly Checked[];
  readonly removesProblem: boolean;
  /** Errors that are new, whether it made them or only brought them to light. */
  readonly newErrors: number;
  /** It lets more rules judge the sentence, so the new errors were there all along. */
  readonly uncovers: boolean;
}

export interface Offer extends Fix, Outcome {}

/** How many times a sentence can be gone through with this effort: often, unless it is monstrous. */
export function passesOver({ analysis, problems }: Checked, effort: number): number {
  const size = analysis.sentence.lines.reduce((sum, { text }) => sum + text.length + 1, 0);
  return Math.ceil(effort / (size + PROBLEM_COST * problems.length));
}

function tally(checked: readonly Checked[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { code } of checked.flatMap(({ problems }) => problems)) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return counts;
}

export function tryEdit(before: Checked, edit: Edit, code: string, examine: Examine): Outcome {
  const { sentence } = before.analysis;
  const text = editedText(sentence, edit);
  const after = [...eachSentence(text, sentence.columns)].map(examine);
  const [had, has] = [tally([before]), tally(after)];
  let newErrors = 0;
  for (const [other, count] of has) {
    const isError = (ruleOf(other).severity ?? "error") === "error";
    if (isError) newErrors += Math.max(0, count - (had.get(other) ?? 0));
  }
  const wholer = ({ met }: Checked): boolean => NEEDS.indexOf(met) > NEEDS.indexOf(before.met);
  return {
    text,
    after,
    removesProblem: (has.get(code) ?? 0) < (had.get(code) ?? 0),
    newErrors,
    uncovers: before.met === "lines" ? isStructural(code) : after.some(wholer),
  };
}

function isStructural(code: string): boolean {
  return ruleOf(code).fatal === true || code === "empty-sentence";
}

/** Those of a problem's fixes that really remove it: likeliest first, but harmless before harmful. */
export function offersFor(
  before: Checked,
  problem: Problem,
  context: FixContext,
  examine: Examine,
  allowed: (fix: Fix) => boolean = () => true,
): Offer[] {
  const candidates = (problem.fixes?.(context) ?? []).filter(
    (fix) => fix.edit.length > 0 && allowed(fix),
  );
  const offers = new Map<string, Offer>();
  const most = Math.min(MOST_TRIED, passesOver(before, EFFORT));
  for (const fix of candidates.slice(0, most)) {
    const outcome = tryEdit(before, fix.edit, problem.code, examine);
    if (outcome.removesProblem && !offers.has(outcome.text))
      offers.set(outcome.text, { ...fix, ...outcome });
  }
  const fewest = Math.min(...[...offers.values()].map(({ newErrors }) => newErrors));
  const harm = ({ safe, newErrors }: Offer): number => (safe || newErrors === fewest ? 0 : 1);
  return [...offers.values()].sort((a, b) => harm(a) - harm(b));
}
