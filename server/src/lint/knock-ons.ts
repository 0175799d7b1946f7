import { attributesOf } from "../conllu/attributes";
import { isInvisible } from "../conllu/litter";
import type { Analysis } from "./analysis";
import type { Problem } from "./problem";
import { isMisspeltId } from "./rules/sent-id";
import { trimEnd } from "./space";

/** Whether a problem on the line of a MISC that ends with white space is only that space again. */
function restatesSpace(problem: Problem, space: Problem, { sentence }: Analysis): boolean {
  if (problem.field !== "misc" || problem.end !== space.end) return false;
  if (problem.code === "misc-extra-space") return true;
  if (problem.code !== "spaceafter-value" && problem.code !== "missing-spaceafter") return false;
  const misc = trimEnd(sentence.lines[space.line].text.slice(space.start, space.end));
  return attributesOf(misc).at(-1)?.text === "SpaceAfter=No";
}

/**
 * Leaves out the problems that go with the fix of another one here, and whose advice would mislead.
 * docs/checking.md lists them, since the official validator reports them.
 */
export function withoutKnockOns(problems: Problem[], analysis: Analysis): Problem[] {
  const spaces = new Map<number, Problem>();
  let hasId = false;
  for (const problem of problems) {
    const { code, field, line } = problem;
    if (code === "trailing-whitespace" && field === "misc") spaces.set(line, problem);
    if (code === "invalid-sent-id") hasId ||= analysis.header.brokenSentIds.some(isMisspeltId);
  }
  return problems.filter((problem) => {
    if (problem.code === "missing-sent-id") return !hasId;
    if (problem.code === "missing-empty-line") return !analysis.sentence.lines.every(isInvisible);
    const space = spaces.get(problem.line);
    return !space || !restatesSpace(problem, space, analysis);
  });
}
