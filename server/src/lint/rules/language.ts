/** The rules on the relations, auxiliaries and words with spaces that a language has registered. */
import { universalRelation } from "../../conllu/attributes";
import { isRow } from "../../conllu/sentence";
import { setCells } from "../../edit/cells";
import type { Language } from "../../ud/language";
import { UNIVERSAL } from "../../ud/registry";
import { foreignCode, languageOf, type Analysis, type Node } from "../analysis";
import { cell, item, unsafe, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, GRAPH, LATE, MEAL, spoil } from "../samples";
import { SPACE, SPACES } from "../space";
import { didYouMean, listed, nearest, quoted } from "../wording";
import { arcRelabelling } from "./deps";
import { meant, relabelling, relationFixes, retagging } from "./labels";

/** An arc between two words of one foreign language may have a relation of that language. */
function sharedLanguage(
  node: Node,
  head: Node | undefined,
  { settings }: Analysis,
): Language | undefined {
  const code = foreignCode(node.row);
  const shared = code !== undefined && head && foreignCode(head.row) === code;
  return shared ? settings.registry.language(code) : undefined;
}

function lemmaFixes({ row }: Node, lemmas: readonly string[]): Fix[] {
  return nearest(row.lemma, lemmas).map((lemma) =>
    unsafe(`Change the lemma to ${quoted(lemma)}`, setCells(row, { lemma })),
  );
}

const invalidWordWithSpace = defineRule({
  code: "invalid-word-with-space",
  level: 4,
  why: "A FORM or a LEMMA holds a space only if its language has registered words of that shape.",
  example: spoil(CAT, "gatto\tNOUN", "gatto nero\tNOUN"),
  scope: "line",
  check(row, report, { settings }) {
    if (!isRow(row) || row.kind === "range") return;
    for (const field of ["form", "lemma"] as const) {
      const word = row[field];
      if (!SPACE.test(word) || languageOf(row, settings)?.permitsSpacesIn(word)) continue;
      const code = foreignCode(row) ?? settings.language.code;
      report(
        cell(row, field),
        `The language ${quoted(code)} permits no space in ${quoted(word)}. Split the word, or register its shape with UD.`,
        () => [unsafe("Remove the space", setCells(row, { [field]: word.replace(SPACES, "") }))],
      );
    }
  },
});

const unknownDeprel = defineRule({
  code: "unknown-deprel",
  level: 4,
  why: "Each language registers the relations and subtypes that it uses.",
  example: spoil(CAT, "nsubj", "nsubj:pas"),
  scope: "node",
  when: ({ isWord, deprel }, { language }) => isWord && !language.relations.has(deprel),
  check(word, report, analysis) {
    const { row, relation, head } = word;
    const { code, relations } = analysis.settings.language;
    if (sharedLanguage(word, head, analysis)?.relations.has(row.deprel)) return;
    // The official validator adds `ref` to the universal relations when it reads DEPS.
    if (code === UNIVERSAL && row.deprel === "ref" && analysis.enhanced) return;
    const kin = [...relations].filter((other) => universalRelation(other) === relation);
    const guess = kin.length > 0 ? "" : didYouMean(meant(row.deprel, relations));
    const advice = kin.length > 0 ? listed(kin, "or") : "one that is";
    report(
      cell(row, "deprel"),
      `${quoted(row.deprel)} is no relation of the language "${code}". Use ${advice}, or register it with UD.${guess}`,
      () => relationFixes(word, analysis),
    );
  },
});

const unknownEdeprel = defineRule({
  code: "unknown-edeprel",
  level: 4,
  why: "Each language registers the case markers that may extend a relation in DEPS.",
  example: spoil(GRAPH, "2:conj", "2:conj:ee"),
  scope: "deps",
  check(node, report, analysis) {
    const { code, enhancedRelations } = analysis.settings.language;
    for (const arc of node.deps.arcs) {
      if (arc.relation === undefined || enhancedRelations.has(arc.relation)) continue;
      const shared = sharedLanguage(node, analysis.node(arc.head), analysis);
      if (shared?.enhancedRelations.has(arc.relation)) continue;
      report(
        item(node.row, "deps", arc),
        `${quoted(arc.relation)} is no enhanced relation of the language "${code}". Use one that is, or register its marker with UD.`,
        () => arcRelabelling(node, arc, analysis),
      );
    }
  },
});

const auxLemma = defineRule({
  code: "aux-lemma",
  level: 5,
  why: "Auxiliaries are a closed class, which each language lists.",
  example: spoil(MEAL, "avere", "havere"),
  scope: "node",
  when: ({ upos }) => upos === "AUX",
  check(node, report, { settings }) {
    const { row } = node;
    const language = languageOf(row, settings);
    if (!language || row.lemma === "_" || language.auxiliaries.includes(row.lemma)) return;
    report(
      cell(row, "lemma"),
      `${quoted(row.lemma)} is no auxiliary of the language "${language.code}", which has ${listed(language.auxiliaries, "and")}.`,
      () => [...lemmaFixes(node, language.auxiliaries), ...retagging(row, ["VERB"])],
    );
  },
});

const copLemma = defineRule({
  code: "cop-lemma",
  level: 5,
  why: "A language lists its copula, usually one. Other linking verbs head their clause.",
  example: spoil(LATE, "essere", "stare"),
  scope: "node",
  when: ({ relation }) => relation === "cop",
  check(word, report, { settings }) {
    const { row } = word;
    const language = languageOf(row, settings);
    if (!language || row.lemma === "_" || language.copulas.includes(row.lemma)) return;
    report(
      cell(row, "lemma"),
      `${quoted(row.lemma)} is no copula of the language "${language.code}", which has ${listed(language.copulas, "and")}.`,
      () => [...lemmaFixes(word, language.copulas), ...relabelling(row, ["aux"])],
    );
  },
});

export const LANGUAGE_RULES = [
  invalidWordWithSpace,
  unknownDeprel,
  unknownEdeprel,
  auxLemma,
  copLemma,
];
