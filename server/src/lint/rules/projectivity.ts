import type { Tree } from "../../conllu/tree";
import type { Node } from "../analysis";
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

/**
 * For each mark whose head lies before it (or, with -1, after it), a crossing arc that begins
 * between the two and passes over the mark. One sweep, since there may be thousands of both.
 */
function arcsSplitBy(marks: readonly Node[], tree: Tree, side: 1 | -1): [Node, number][] {
  const { heads } = tree;
  const ahead = tree.crossings
    .map(({ dependent }) => {
      const ends = [side * dependent, side * heads[dependent]];
      return { dependent, first: Math.min(...ends), last: Math.max(...ends) };
    })
    .sort((a, b) => b.first - a.first);
  const begun: typeof ahead = [];
  return (side > 0 ? marks : marks.toReversed()).flatMap((mark): [Node, number][] => {
    const [place, host] = [side * mark.position, side * heads[mark.position]];
    while (ahead.length > 0 && ahead.at(-1)!.first < place) begun.push(ahead.pop()!);
    for (let at = begun.length - 1; at >= 0 && begun[at].first > host; at--) {
      const { dependent, last } = begun[at];
      if (last <= place) begun.splice(at, 1);
      else if (!tree.dominates(heads[dependent], mark.position)) return [[mark, dependent]];
    }
    return [];
  });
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
    const { tree, words } = analysis;
    if (tree.crossings.length === 0) return;
    const marks = words.filter(({ relation }) => relation === "punct");
    for (const [mark, split] of [...arcsSplitBy(marks, tree, 1), ...arcsSplitBy(marks, tree, -1)]) {
      report(
        cell(mark.row, "head"),
        `The punctuation ${named(mark)} lies under ${arc(analysis.word(split))}, but is attached outside it. Attach it inside.`,
        (context) => reattachments(analysis, [mark], context),
      );
    }
  },
});

export const PROJECTIVITY_RULES = [nonProjective, punctIsNonproj, punctCausesNonproj];
