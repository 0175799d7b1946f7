/** An annotation and the parser's opinions to findings. */
import { isChecked, type Row, type Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { setLine } from "../edit/edit";
import { checkSentence, type Checked } from "../lint/lint";
import { passesOver } from "../lint/offers";
import { cell, unsafe, type Fix, type Place } from "../lint/problem";
import type { Settings } from "../lint/settings";
import { listed, named, quoted } from "../lint/wording";
import { MOST_WORDS } from "../parse/annotation";
import type { Opinion } from "../parse/parser";
import { arcDisagreements, labelDisagreements, type Disagreement } from "./disagreements";
import { remedies } from "./remedies";

export const PARSER_DISAGREES = "parser-disagrees";
export const LEAST_CONFIDENCE = 0.8;

/** Plain data that holds no rows. Its `line` is an index in `Sentence.lines`. */
export interface Finding extends Disagreement, Omit<Place, "field"> {
  readonly found: string;
  readonly message: string;
  /** Keeps a tree a tree, and adds no diagnostic. It may change other cells to that end. */
  readonly fix: Fix;
  /** The arcs that the fix makes, by id. */
  readonly arcs: readonly Pick<Row, "id" | "head" | "deprel">[];
}

/** Characters that may be checked again for the sake of one sentence. */
const EFFORT = 20_000_000;
const NOUNS = { head: "head", deprel: "relation", upos: "tag", feats: "features", lemma: "lemma" };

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

function findingOf(
  sentence: Sentence,
  revised: Sentence,
  at: number,
  disagreement: Disagreement,
): Finding {
  const { field, suggested, confidence } = disagreement;
  const [word, now] = [sentence.words[at], revised.words[at]];
  const shown = (value: string): string => {
    if (field !== "head") return field === "lemma" ? quoted(value) : value;
    const row = sentence.words[Number(value) - 1];
    return row ? named({ row }) : value === "0" ? "the root" : quoted(value);
  };
  const choice =
    shown(suggested) + (field === "head" && suggested !== "0" ? ` as ${now.deprel}` : "");
  const arcs = revised.words
    .filter(({ head, deprel }, each) => {
      const old = sentence.words[each];
      return head !== old.head || deprel !== old.deprel;
    })
    .map(({ id, head, deprel }) => ({ id, head, deprel }));
  const besides = [
    ...(["head", "deprel", "upos", "feats", "lemma"] as const)
      .filter((other) => other !== field && word[other] !== now[other])
      .filter((other) => other !== "deprel" || field !== "head")
      .map((other) => `its ${NOUNS[other]}`),
    ...arcs
      .filter(({ id }) => id !== word.id)
      .map(({ id }) => `the arc of ${named({ row: sentence.words[Number(id) - 1] })}`),
  ];
  const change =
    field === "head" ? `Attach to ${choice}` : `Change the ${NOUNS[field]} to ${choice}`;
  const title = besides.length > 0 ? `${change}, and change ${listed(besides, "and")}` : change;
  const percent = Math.min(99, Math.round(100 * confidence));
  return {
    ...cell(word, field),
    ...disagreement,
    found: word[field],
    message: `For the ${NOUNS[field]} of ${named({ row: word })}, the parser prefers ${choice} to ${shown(word[field])} (${percent}% sure).`,
    fix: unsafe(
      title,
      sentence.lines.flatMap((line) => setLine(line, revised.lines[line.index].text)),
    ),
    arcs,
  };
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
  const candidates = sentence.words.flatMap((word, at) => {
    const arc = arcDisagreements(word, opinions[at]);
    const labels = labelDisagreements(word, opinions[at], sentence);
    return [...arc, ...labels]
      .filter(({ confidence }) => confidence >= leastConfidence)
      .map((one) => ({ at, one, others: arc.includes(one) ? labels : arc }));
  });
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
