import { FIELDS, type Field, type Row } from "../../conllu/sentence";
import { relabel } from "../../edit/arcs";
import { setCells } from "../../edit/cells";
import { PAIRINGS } from "../../ud/syntax";
import type { Analysis, Node } from "../analysis";
import { earlyRef } from "../facts";
import { usualRelations } from "../heads";
import { cell, safe, unsafe, type Fix } from "../problem";
import { defineRule, type TreebankRule } from "../rule";
import { CAT, GAPPING, SOFA, spoil } from "../samples";
import { didYouMean, named, nearest, quoted } from "../wording";

const DEPREL = /^[a-z]+(:[a-z]+)?$/;
const RANGE_FIELDS = FIELDS.slice(FIELDS.indexOf("lemma"), FIELDS.indexOf("misc"));

/** What version 1 of UD called the labels that version 2 renamed. */
const RENAMED = new Map([
  ["CONJ", "CCONJ"],
  ["dobj", "obj"],
  ["nsubjpass", "nsubj:pass"],
  ["csubjpass", "csubj:pass"],
  ["auxpass", "aux:pass"],
  ["mwe", "fixed"],
  ["name", "flat"],
  ["neg", "advmod"],
]);

export function meant(label: string, options: Iterable<string>): string[] {
  const renamed = RENAMED.get(label);
  return [...(renamed ? [renamed] : []), ...nearest(label, options)];
}

export function retagging(row: Row, tags: readonly string[]): Fix[] {
  return tags.map((upos) => unsafe(`Tag ${named({ row })} as ${upos}`, setCells(row, { upos })));
}

export function relabelling(row: Row, relations: readonly string[]): Fix[] {
  return relations.map((relation) =>
    unsafe(`Label ${named({ row })} as ${relation}`, relabel(row, relation)),
  );
}

export function relationFixes({ row, relation }: Node, { settings }: Analysis): Fix[] {
  const { relations } = settings.language;
  const universal = relations.has(relation) ? [relation] : [];
  return relabelling(row, [...meant(row.deprel, relations), ...universal]);
}

function clearing(row: Row, field: Field): Fix[] {
  return [unsafe(`Clear ${field.toUpperCase()}`, setCells(row, { [field]: "_" }))];
}

const mwtNonemptyField = defineRule({
  code: "mwt-nonempty-field",
  level: 2,
  why: "The annotation belongs to the words. Their token has only FORM, MISC and perhaps `Typo=Yes`.",
  example: spoil(SOFA, "sul\t_\t_", "sul\t_\tADP"),
  scope: "sentence",
  check({ ranges }, report) {
    for (const range of ranges) {
      for (const field of RANGE_FIELDS) {
        if (range[field] === "_" || (field === "feats" && range.feats === "Typo=Yes")) continue;
        const message = `A multiword token has no ${field.toUpperCase()}. Write "_", and annotate its words.`;
        report(cell(range, field), message, () => clearing(range, field));
      }
    }
  },
});

const emptyNodeNonemptyField = defineRule({
  code: "empty-node-nonempty-field",
  level: 2,
  why: "An empty node is only in the enhanced graph, so its head and relation go in DEPS.",
  example: spoil(GAPPING, "_\t_\t2:conj", "2\tconj\t2:conj"),
  scope: "node",
  when: ({ isWord }) => !isWord,
  check({ row }, report) {
    for (const field of ["head", "deprel"] as const) {
      if (row[field] === "_") continue;
      const message = `An empty node has no ${field.toUpperCase()}. Write "_", and attach it in DEPS.`;
      report(cell(row, field), message, () => clearing(row, field));
    }
  },
});

const unknownUpos = defineRule({
  code: "unknown-upos",
  level: 2,
  why: "UPOS is one of the 17 universal tags. Only an empty node may go without.",
  example: spoil(CAT, "NOUN", "NUON"),
  scope: "labels",
  check({ row, upos, relation }, report, { settings }) {
    const { tags } = settings.registry;
    if (tags.has(upos) || (upos === "_" && row.kind === "empty")) return;
    report(
      cell(row, "upos"),
      `${quoted(upos)} is no UPOS tag. Use one of ${[...tags].join(" ")}.`,
      () =>
        retagging(row, [
          ...(upos === "_" ? [] : meant(upos, tags)),
          ...(PAIRINGS.get(relation)?.takes ?? []),
        ]),
    );
  },
});

const emptyStringInXpos = defineRule({
  code: "empty-string-in-xpos",
  level: 2,
  why: "A word with no language-specific tag has `_` in XPOS.",
  example: spoil(CAT, "NOUN\t_", "NOUN\t"),
  scope: "cell",
  check({ line, field, value, place }, report) {
    if (field !== "xpos" || value !== "" || (line.kind !== "word" && line.kind !== "empty")) return;
    report(place, `XPOS is empty. Write a tag, or "_".`, () => [
      safe(`Write "_"`, setCells(line, { xpos: "_" })),
    ]);
  },
});

const invalidDeprel = defineRule({
  code: "invalid-deprel",
  level: 2,
  why: "DEPREL is a relation in lower case, with one subtype at most after a colon.",
  example: spoil(CAT, "nsubj", "Nsubj"),
  scope: "labels",
  check(node, report, analysis) {
    const { row } = node;
    if (row.kind !== "word" || DEPREL.test(row.deprel)) return;
    const message = `${quoted(row.deprel)} is not shaped like a relation. Write one like nsubj or nsubj:pass.`;
    report(cell(row, "deprel"), message, () => relationFixes(node, analysis));
  },
});

const unknownUdeprel = defineRule({
  code: "unknown-udeprel",
  level: 2,
  why: "Before any colon, DEPREL is one of the 37 universal relations.",
  example: spoil(CAT, "nsubj", "nsujb"),
  scope: "node",
  when: ({ deprel, relation }, { registry }) =>
    DEPREL.test(deprel) && relation !== "ref" && !registry.relations.has(relation),
  check(node, report, analysis) {
    report(
      cell(node.row, "deprel"),
      `${quoted(node.relation)} is no universal relation. Use one of those, with a subtype if need be.${didYouMean(meant(node.relation, analysis.settings.registry.relations))}`,
      () => relationFixes(node, analysis),
    );
  },
});

/** The case of `ref`, which the official validator takes as universal once it has read any DEPS. */
export const refBeforeDeps: TreebankRule = {
  code: unknownUdeprel.code,
  level: unknownUdeprel.level,
  why: unknownUdeprel.why,
  example: unknownUdeprel.example,
  scope: "treebank",
  check: ({ hasEarlyRef }, earlier) =>
    hasEarlyRef && !earlier.hasDeps
      ? `"ref" belongs in DEPS. In DEPREL, give the word's own role in its clause.`
      : undefined,
  place: (analysis) => cell(earlyRef(analysis)!.row, "deprel"),
  fixes(analysis) {
    const word = earlyRef(analysis)!;
    return relabelling(word.row, usualRelations(word));
  },
};

export const LABEL_RULES = [
  mwtNonemptyField,
  emptyNodeNonemptyField,
  unknownUpos,
  emptyStringInXpos,
  invalidDeprel,
  unknownUdeprel,
];
