/** An annotation and the parser's opinions to findings. */
import { isChecked, type Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { checkSentence, type Checked } from "../lint/lint";
import { passesOver } from "../lint/offers";
import type { Settings } from "../lint/settings";
import { quoted } from "../lint/wording";
import { MOST_WORDS } from "../parse/annotation";
import type { Opinion } from "../parse/parser";
import { disagreementsOf, type Disagreement } from "./disagreements";
import { findingOf, type Finding } from "./finding";
import { remedies } from "./remedies";

const LEAST_CONFIDENCE = 0.8;

/** Characters that may be checked again for the sake of one sentence. */
const EFFORT = 20_000_000;

/** Why a model for one language cannot review a file in another, if that is known. */
export function languageObstacle(language: string | undefined, model = "it"): string | undefined {
  if (language === undefined || language === model) return undefined;
  return `its language is ${quoted(language)}, and the parser knows only ${quoted(model)}`;
}

/** The words to ask the parser about, on which alone its opinions depend. None, if it has no say. */
export function formsToReview(sentence: Sentence): string[] | undefined {
  const { lines, words } = sentence;
  if (words.length === 0 || words.length > MOST_WORDS || isChecked(sentence)) return undefined;
  if (lines.some(({ kind }) => kind === "unreadable") || !new Tree(sentence).numbered)
    return undefined;
  return words.every(({ form }) => form === "_") ? undefined : words.map(({ form }) => form);
}

/** Whether the sentence has a diagnostic of any severity that it did not have, on the same line. */
function addsProblem(before: Checked, after: Checked): boolean {
  const had = before.problems.map(({ code, line }) => `${code} ${line}`);
  return after.problems.some(({ code, line }) => {
    const at = had.indexOf(`${code} ${line}`);
    return at < 0 || had.splice(at, 1).length === 0;
  });
}

export function likeliestFirst(a: Disagreement, b: Disagreement): number {
  return b.confidence - a.confidence;
}

/** Likeliest mistake first. `opinions` are on `formsToReview`, and `settings` judge each fix. */
export function review(
  sentence: Sentence,
  opinions: readonly Opinion[],
  settings: Settings,
  leastConfidence = LEAST_CONFIDENCE,
): Finding[] {
  if (formsToReview(sentence)?.length !== opinions.length) return [];
  let before: Checked | undefined;
  let tries = 0;
  const findings = new Map<string, Finding>();
  const candidates = disagreementsOf(sentence, opinions).flatMap(({ arc, labels }, at) =>
    [...arc, ...labels]
      .filter(({ confidence }) => confidence >= leastConfidence)
      .map((one) => ({ at, one, others: arc.includes(one) ? labels : arc })),
  );
  for (const { at, one, others } of candidates.sort((a, b) => likeliestFirst(a.one, b.one))) {
    before ??= checkSentence(sentence, settings);
    if (tries++ >= passesOver(before, EFFORT)) break;
    for (const revised of remedies(sentence, opinions, at, one, others)) {
      if (addsProblem(before, checkSentence(revised, settings))) continue;
      const finding = findingOf(sentence, revised, at, one);
      // Two words that trade places are one mistake.
      const key = JSON.stringify(finding.fix.edit);
      if (!findings.has(key)) findings.set(key, finding);
      break;
    }
  }
  return [...findings.values()];
}
