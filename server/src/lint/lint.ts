import type { Sentence } from "../conllu/sentence";
import type { Analysis } from "./analysis";
import { allFacts, cellFacts, NO_FACTS, type Facts } from "./facts";
import { withoutKnockOns } from "./knock-ons";
import type { Problem } from "./problem";
import type { Objection, TreebankRule } from "./rule";
import { RULES, ruleOf, STAGE, stageOf } from "./rules";
import { refBeforeDeps } from "./rules/labels";
import { problemOf, Runner, type Run } from "./runner";
import type { Settings } from "./settings";
import type { Survey } from "./survey";

export type { Problem } from "./problem";
export { settingsFor, type Settings } from "./settings";

/** A sentence as judged alone. */
export interface Checked extends Run {
  readonly facts: Facts;
}

/** What a treebank rule has against a sentence, before it is tied to a cell. */
export interface Verdict extends Objection {
  readonly rule: TreebankRule;
}

const TREEBANK_RULES = [...RULES.filter((rule) => "place" in rule), refBeforeDeps];
const runners = new WeakMap<Settings, Runner>();

export function byPlace(a: Problem, b: Problem): number {
  return a.line - b.line || a.start - b.start;
}

/**
 * Leaves out the rules that the user has turned off. If that hides why the official validator
 * gives up on the sentence, we stop where it stops, or we would fail a file that it passes.
 */
function reported({ analysis, problems, stop }: Run, settings: Settings): Problem[] {
  const wanted = problems.filter(({ code }) => settings.reports(code));
  const stopShows = wanted.some(({ code }) => ruleOf(code).fatal && stageOf(code) === stop);
  const shown = stopShows ? wanted : wanted.filter(({ code }) => stageOf(code) <= stop);
  return withoutKnockOns(shown, analysis);
}

function factsOf({ analysis, stop }: Run): Facts {
  if (stop < STAGE.formats) return NO_FACTS;
  return stop === STAGE.formats ? cellFacts(analysis) : allFacts(analysis);
}

export function checkSentence(sentence: Sentence, settings: Settings): Checked {
  let runner = runners.get(settings);
  if (!runner) runners.set(settings, (runner = new Runner(settings)));
  const run = runner.run(sentence);
  const { analysis, met, stop } = run;
  const problems = run.problems.length > 0 ? reported(run, settings).sort(byPlace) : run.problems;
  return { analysis, problems, met, stop, facts: factsOf(run) };
}

/** Whether a problem stands, given whether its treebank has features anywhere. */
export function stands(
  { code }: Pick<Problem, "code">,
  treebank: { hasFeatures: boolean },
): boolean {
  return treebank.hasFeatures || !ruleOf(code).onlyWithFeatures;
}

/** The problems of a sentence that belongs to no treebank. */
export function lintSentence(sentence: Sentence, settings: Settings): Problem[] {
  const { problems, analysis } = checkSentence(sentence, settings);
  const known = cellFacts(analysis);
  return problems.filter((problem) => stands(problem, known));
}

/** Judges a sentence against those before it, or (`"end"`) the treebank at its last sentence. */
export function verdictsOn(
  scope: TreebankRule["scope"],
  facts: Facts,
  earlier: Survey,
  settings: Settings,
): Verdict[] | undefined {
  let verdicts: Verdict[] | undefined;
  for (const rule of TREEBANK_RULES) {
    const found = rule.scope === scope ? rule.check(facts, earlier) : undefined;
    if (found === undefined || Number(rule.level) > settings.level) continue;
    const objection = typeof found === "string" ? { message: found } : found;
    if (settings.reports(rule.code)) (verdicts ??= []).push({ rule, ...objection });
  }
  return verdicts;
}

export function placeVerdict(verdict: Verdict, analysis: Analysis): Problem {
  const { rule, message } = verdict;
  return problemOf(
    rule,
    rule.place(analysis),
    message,
    rule.fixes && ((context) => rule.fixes!(analysis, context, verdict)),
  );
}
