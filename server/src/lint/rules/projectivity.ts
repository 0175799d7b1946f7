import type { Analysis, Node } from "../analysis";
import { attachment, reattachments } from "../heads";
import { cell, type Fix, type FixContext } from "../problem";
import { defineRule } from "../rule";
import { CAT, MEAL, NAMES, spoil } from "../samples";
import { named } from "../wording";

const MOST_LIFTS = 4;

function arc(word: Node): string {
  return `the arc from ${word.head ? named(word.head) : "the root"} to ${named(word)}`;
}

/** Attaches the word to each of its head's ancestors in turn. */
function lifts(word: Node, context: FixContext): Fix[] {
  const fixes: Fix[] = [];
  for (let above = word.head?.head; above && fixes.length < MOST_LIFTS; above = above.head) {
    fixes.push(attachment(word, above, context));
  }
  return fixes;
}

/** Whether the word's arc passes over the mark, and has its other end under the mark's own arc. */
function isSplitBy({ tree }: Analysis, word: number, mark: number): boolean {
  const head = tree.heads[word];
  const host = tree.heads[mark];
  const [first, last] = word < head ? [word, head] : [head, word];
  if (mark <= first || mark >= last || tree.dominates(head, mark)) return false;
  return host < mark ? host < first : last < host;
}

const nonProjective = defineRule({
  code: "non-projective",
  level: 2,
  severity: "information",
  advisory: true,
  needs: "tree",
  why: "UD allows arcs to cross, but they are rare enough to deserve a second look. It is Albero's own rule, and never fails a check.",
  example: spoil(MEAL, "3\taux", "4\taux"),
  scope: "sentence",
  check(analysis, report) {
    for (const { dependent, crossed } of analysis.tree.crossings) {
      const word = analysis.word(dependent);
      report(
        cell(word.row, "head"),
        `Non-projective: ${arc(word)} crosses ${arc(analysis.word(crossed))}.`,
        (context) => {
          const others = reattachments(analysis, [word], context);
          return context.advice
            ? [...others.slice(0, 1), ...lifts(word, context), ...others]
            : [...lifts(word, context), ...others];
        },
      );
    }
  },
});

const punctIsNonproj = defineRule({
  code: "punct-is-nonproj",
  level: 3,
  needs: "tree",
  why: "Punctuation can always be attached without crossing an arc, so it must be.",
  example: spoil(CAT, "3\tpunct", "2\tpunct"),
  scope: "sentence",
  check(analysis, report) {
    for (const { dependent, crossed } of analysis.tree.crossings) {
      const mark = analysis.word(dependent);
      if (mark.relation !== "punct") continue;
      report(
        cell(mark.row, "head"),
        `The punctuation ${named(mark)} is attached across ${arc(analysis.word(crossed))}. Give it a nearer head.`,
        (context) => reattachments(analysis, [mark], context),
      );
    }
  },
});

const punctCausesNonproj = defineRule({
  code: "punct-causes-nonproj",
  level: 3,
  needs: "tree",
  why: "Punctuation inside a phrase is attached inside it, so that no other arc has to cross its own.",
  example: spoil(NAMES, "4\tpunct", "1\tpunct", "1\tappos", "2\tappos"),
  scope: "sentence",
  check(analysis, report) {
    const { crossings } = analysis.tree;
    if (crossings.length === 0) return;
    for (const mark of analysis.words) {
      if (mark.relation !== "punct") continue;
      const split = crossings.find(({ dependent }) =>
        isSplitBy(analysis, dependent, mark.position),
      );
      if (!split) continue;
      report(
        cell(mark.row, "head"),
        `The punctuation ${named(mark)} lies under ${arc(analysis.word(split.dependent))}, but is attached outside it. Attach it inside.`,
        (context) => reattachments(analysis, [mark], context),
      );
    }
  },
});

export const PROJECTIVITY_RULES = [nonProjective, punctIsNonproj, punctCausesNonproj];
