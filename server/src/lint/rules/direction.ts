/** The rules that some relations go from left to right. */
import { attach } from "../../edit/arcs";
import { LEFT_TO_RIGHT } from "../../ud/syntax";
import type { Node } from "../analysis";
import { reattachments } from "../heads";
import { cell, unsafe, type Fix } from "../problem";
import { defineRule, type Rule } from "../rule";
import { AGAIN, MEAL, NAMES, SPLIT, spoil, type Example } from "../samples";
import { named } from "../wording";

const EXAMPLES: Record<string, Example> = {
  conj: spoil(MEAL, "3\tobj", "6\tconj", "4\tconj", "3\tobj"),
  appos: spoil(NAMES, "0\troot", "4\tappos", "1\tappos", "0\troot"),
  flat: spoil(NAMES, "0\troot", "2\tflat", "1\tflat", "0\troot", "1\tappos", "2\tappos"),
  fixed: spoil(AGAIN, "1\tadvmod", "3\tfixed", "2\tfixed", "1\tadvmod"),
  goeswith: spoil(SPLIT, "1\tadvmod", "3\tgoeswith", "2\tgoeswith", "1\tadvmod"),
};

/** The first of the words takes the place of their head, and the others depend on it. */
function turning(head: Node, relation: string): Fix {
  const first = head.firstDependent(relation)!;
  // Conjuncts keep their own modifiers, but the parts of one expression have none.
  const whole = relation !== "conj" && relation !== "appos";
  const moved = head.dependents.filter(
    (word) =>
      word !== first && (whole || word.relation === relation || word.position < first.position),
  );
  return unsafe(`Make ${named(first)} the head of ${named(head)}`, [
    ...attach(first.row, head.row.head, head.row.deprel),
    ...attach(head.row, first.row.id, first.row.deprel),
    ...moved.flatMap(({ row }) => attach(row, first.row.id)),
  ]);
}

function directionRule(relation: string): Rule {
  return defineRule({
    code: `right-to-left-${relation}`,
    level: 3,
    needs: "tree",
    why: `Of words joined by \`${relation}\`, the first is the head.`,
    example: EXAMPLES[relation],
    scope: "node",
    when: (labels) => labels.relation === relation,
    check(word, report, analysis) {
      const { head } = word;
      if (!head || head.position < word.position) return;
      report(
        cell(word.row, "head"),
        `${named(word)} comes before its head ${named(head)}, but ${relation} goes from the first word to the later.`,
        (context) => [turning(head, relation), ...reattachments(analysis, [word], context)],
      );
    },
  });
}

export const DIRECTION_RULES = LEFT_TO_RIGHT.map(directionRule);
