import { attributeValue } from "../../conllu/attributes";
import { attach } from "../../edit/arcs";
import { GAP_RELATIONS, isPlainNominal } from "../../ud/syntax";
import type { Analysis, Node } from "../analysis";
import { advisedRelation, attachment, reattachments, usualRelations } from "../heads";
import { cell, unsafe, type Fix, type FixContext } from "../problem";
import { defineRule } from "../rule";
import { AGAIN, CAT, GAPPING, MEAL, spoil, WINE } from "../samples";
import { listed, named } from "../wording";
import { relabelling } from "./labels";

/** Labels the word as the parser would under its present head. */
function advisedLabel(word: Node, context: FixContext): Fix[] {
  const relation = advisedRelation(word, word.head, context);
  return relabelling(word.row, relation === undefined ? [] : [relation]);
}

const zeroIsNotRoot = defineRule({
  code: "0-is-not-root",
  level: 3,
  needs: "ids",
  why: "The word whose head is 0 has the relation `root`.",
  example: spoil(CAT, "0\troot", "0\tparataxis"),
  scope: "sentence",
  check(analysis, report) {
    for (const position of analysis.tree.roots) {
      const word = analysis.word(position);
      if (word.relation === "root") continue;
      report(
        cell(word.row, "deprel"),
        `${named(word)} has the head 0, so its relation should be root.`,
        (context) =>
          analysis.tree.roots.length > 1
            ? reattachments(analysis, [word], context)
            : relabelling(word.row, ["root"]),
      );
    }
  },
});

const rootIsNotZero = defineRule({
  code: "root-is-not-0",
  level: 3,
  needs: "tree",
  why: "Only the word whose head is 0 has the relation `root`.",
  example: spoil(CAT, "nsubj", "root"),
  scope: "node",
  when: ({ relation }) => relation === "root",
  check(word, report) {
    if (!word.head) return;
    const message = `${named(word)} depends on ${named(word.head)}, so it needs a relation other than root.`;
    report(cell(word.row, "deprel"), message, (context) => [
      attachment(word, word.head, context),
      ...relabelling(word.row, usualRelations(word)),
    ]);
  },
});

/** Each of the words that has an earlier sibling among them, with the first such sibling. */
function extras(words: readonly Node[]): [extra: Node, first: Node][] {
  if (words.length < 2) return [];
  const firsts = new Map<Node | undefined, Node>();
  for (const word of words) if (!firsts.has(word.head)) firsts.set(word.head, word);
  return words.flatMap((word) => {
    const first = firsts.get(word.head)!;
    return first === word ? [] : [[word, first]];
  });
}

function isInnerSubject({ labels, row }: Node): boolean {
  if (!labels.isSubject) return false;
  return !/^[nc]subj:outer$/.test(row.deprel) && attributeValue(row.misc, "Subject") !== "Outer";
}

function eitherRelabelled(
  analysis: Analysis,
  pair: Node[],
  relations: string[],
  context: FixContext,
): Fix[] {
  return [
    ...pair.flatMap((word) => advisedLabel(word, context)),
    ...relations.flatMap((relation) => pair.flatMap(({ row }) => relabelling(row, [relation]))),
    ...reattachments(analysis, pair, context),
  ];
}

const tooManySubjects = defineRule({
  code: "too-many-subjects",
  level: 3,
  needs: "tree",
  why: "A predicate has one subject. That of an enclosing copular clause has the subtype `:outer`.",
  example: spoil(MEAL, "3\tobj", "3\tnsubj"),
  scope: "sentence",
  check(analysis, report) {
    for (const [extra, first] of extras(analysis.words.filter(isInnerSubject))) {
      report(
        cell(extra.row, "deprel"),
        `${named(extra.head!)} has two subjects, ${named(first)} and ${named(extra)}. Relabel one, or mark the outer with :outer.`,
        (context) => {
          const outer = relabelling(first.row, [`${first.relation}:outer`]);
          const others = eitherRelabelled(analysis, [extra, first], ["obj", "dislocated"], context);
          return extra.head!.hasDependent("cop") ? [...outer, ...others] : [...others, ...outer];
        },
      );
    }
  },
});

const tooManyObjects = defineRule({
  code: "too-many-objects",
  level: 3,
  needs: "tree",
  why: "A predicate has one direct object. A second is `iobj`, `obl` or `xcomp`.",
  example: spoil(MEAL, "nsubj", "obj"),
  scope: "sentence",
  check(analysis, report) {
    for (const [extra, first] of extras(
      analysis.words.filter(({ relation }) => relation === "obj"),
    )) {
      report(
        cell(extra.row, "deprel"),
        `${named(extra.head!)} has two objects, ${named(first)} and ${named(extra)}. Relabel one, perhaps as iobj or obl.`,
        (context) => eitherRelabelled(analysis, [first, extra], ["iobj", "obl"], context),
      );
    }
  },
});

const oblShouldBeNmod = defineRule({
  code: "obl-should-be-nmod",
  level: 3,
  needs: "tree",
  why: "A nominal that modifies another is `nmod`. It is `obl` only under a predicate.",
  example: spoil(WINE, "nmod", "obl"),
  scope: "node",
  when: ({ relation }) => relation === "obl",
  check(word, report, analysis) {
    const { head } = word;
    if (
      !head ||
      !isPlainNominal(head.upos, head.relation, (relation) => head.hasDependent(relation))
    )
      return;
    report(
      cell(word.row, "deprel"),
      `${named(word)} modifies ${named(head)}, which is a nominal and no predicate, so it should be nmod.`,
      (context) => [
        ...relabelling(word.row, ["nmod"]),
        ...reattachments(analysis, [word], context),
      ],
    );
  },
});

const orphanParent = defineRule({
  code: "orphan-parent",
  level: 3,
  severity: "warning",
  needs: "tree",
  why: "An `orphan` depends on the word that stands in for an omitted predicate, usually a `conj`.",
  example: spoil(GAPPING, "2\tconj", "2\tobl"),
  scope: "node",
  when: ({ relation }) => relation === "orphan",
  check(word, report) {
    const { head } = word;
    if (head && GAP_RELATIONS.includes(head.relation)) return;
    report(
      cell(word.row, "deprel"),
      `The head of an orphan stands for a clause, attached as ${listed(GAP_RELATIONS, "or")}. That of ${named(word)} does not.`,
      () =>
        head
          ? [...relabelling(head.row, ["conj"]), ...relabelling(word.row, usualRelations(word))]
          : [],
    );
  },
});

const fixedGap = defineRule({
  code: "fixed-gap",
  level: 3,
  severity: "warning",
  needs: "tree",
  why: "Only punctuation comes between the words of a fixed expression.",
  example: spoil(AGAIN, "2\tfixed", "4\tamod", "ADV\t_\t_\t1\tadvmod", "ADV\t_\t_\t2\tfixed"),
  scope: "node",
  when: ({ relation }) => relation === "fixed",
  check(word, report, analysis) {
    const { head } = word;
    if (!head) return;
    for (let at = word.position - 1; at > head.position; at--) {
      const between = analysis.word(at);
      if (between.relation === "fixed" && between.head === head) return;
      if (between.relation === "punct") continue;
      return report(
        cell(word.row, "head"),
        `${named(between)} stands between ${named(head)} and ${named(word)}. The words of a fixed expression are adjacent.`,
        () => [
          unsafe(
            `Add ${named(between)} to the expression`,
            attach(between.row, head.row.id, "fixed"),
          ),
        ],
      );
    }
  },
});

export const SYNTAX_RULES = [
  zeroIsNotRoot,
  rootIsNotZero,
  tooManySubjects,
  tooManyObjects,
  oblShouldBeNmod,
  orphanParent,
  fixedGap,
];
