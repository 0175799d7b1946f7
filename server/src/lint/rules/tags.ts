/** The rules on which tags go with which relations. A word's `ExtPos` counts instead of its UPOS. */
import { PAIRINGS, type Pairing } from "../../ud/syntax";
import type { Analysis, Node } from "../analysis";
import { usualRelations } from "../heads";
import { cell, type Fix } from "../problem";
import { defineRule, type Rule } from "../rule";
import { AGAIN, CAT, LATE, MEAL, spoil, WINE, type Example } from "../samples";
import { listed, named } from "../wording";
import { relabelling, retagging } from "./labels";
import { additions } from "./morphology";

function tagged(word: Node): string {
  return `${named(word)} ${word.feature("ExtPos") ? "acts as" : "is tagged"} ${word.labels.actsAs}`;
}

function fixes(word: Node, analysis: Analysis, tag: string): Fix[] {
  const external = word.feature("ExtPos") !== undefined || word.hasDependent("fixed");
  return [
    ...(external ? additions(word, analysis, "ExtPos", [tag]) : retagging(word.row, [tag])),
    ...relabelling(word.row, usualRelations(word)),
  ];
}

/** Of several values in `ExtPos` the first decides, except for these relations, which take only one. */
const SINGLE_TAG = ["nummod", "expl", "punct"];

const EXAMPLES: Record<string, Example> = {
  det: spoil(CAT, "DET", "ADJ"),
  nummod: spoil(WINE, "NUM", "ADJ"),
  advmod: spoil(LATE, "già\tADV", "già\tNOUN"),
  expl: spoil(LATE, "PRON", "ADV"),
  aux: spoil(MEAL, "AUX", "VERB"),
  cop: spoil(LATE, "AUX", "VERB"),
  case: spoil(WINE, "ADP", "ADJ"),
  mark: spoil(LATE, "SCONJ", "ADJ"),
  cc: spoil(MEAL, "CCONJ", "VERB"),
  punct: spoil(CAT, "PUNCT", "SYM"),
};

function pairingRule([relation, { takes, refuses }]: [string, Pairing]): Rule {
  const tags = refuses ?? takes;
  const single = SINGLE_TAG.includes(relation);
  const isListed = (tag: string): boolean =>
    single ? tags.includes(tag) : tags.some((known) => tag.startsWith(known));
  const demand = refuses
    ? `is usually ${takes[0]}, and never ${listed(tags, "or")}`
    : `is ${listed(tags, "or")}`;
  return defineRule({
    code: `rel-upos-${relation}`,
    level: 3,
    why: `A word attached as \`${relation}\` ${demand}.`,
    example: EXAMPLES[relation],
    scope: "node",
    when: (labels) =>
      labels.relation === relation && isListed(labels.actsAs) === (refuses !== undefined),
    check(word, report, analysis) {
      // The first part of a broken word may carry the tag of only that part.
      if (relation === "advmod" && word.hasDependent("goeswith")) return;
      report(
        cell(word.row, "upos"),
        `${tagged(word)}, but a word attached as ${relation} ${demand}.`,
        () => fixes(word, analysis, takes[0]),
      );
    },
  });
}

const uposRelPunct = defineRule({
  code: "upos-rel-punct",
  level: 3,
  why: "Punctuation is attached as `punct`, unless it is the root.",
  example: spoil(CAT, "punct", "dep"),
  scope: "node",
  when: ({ isWord, actsAs, relation }) =>
    isWord && actsAs === "PUNCT" && !/^(punct|root)/.test(relation),
  check(word, report) {
    report(cell(word.row, "deprel"), `${tagged(word)}, so its relation should be punct.`, () => [
      ...relabelling(word.row, ["punct"]),
      ...retagging(word.row, ["SYM"]),
    ]);
  },
});

const relUposFixed = defineRule({
  code: "rel-upos-fixed",
  level: 3,
  why: "`fixed` is for expressions that act as function words. The words of a name are joined by `flat`.",
  example: spoil(AGAIN, "ADJ", "PROPN"),
  scope: "node",
  when: ({ isWord, actsAs }) => isWord && actsAs === "PROPN",
  check(word, report) {
    const part = word.relation === "fixed" ? word : word.firstDependent("fixed");
    if (!part) return;
    const message = `${tagged(word)}, but is in a fixed expression. Join a name with flat.`;
    report(cell(word.row, "upos"), message, () => relabelling(part.row, ["flat"]));
  },
});

export const TAG_RULES = [...[...PAIRINGS].map(pairingRule), uposRelPunct, relUposFixed];
