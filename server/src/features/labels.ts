/** The labels that a word may take, likeliest first: by the file's own usage, and then by UD's. */
import { attributesOf, compareFeatures, universalRelation } from "../conllu/attributes";
import { ROOT } from "../conllu/tree";
import { commonestFirst } from "../conllu/counts";
import type { Row } from "../conllu/sentence";
import { cellsIn, READING, readingOf, usageOf } from "../document/usage";
import { languageOf, type Analysis } from "../lint/analysis";
import { guessedRelation, plausibility, usualRelations } from "../lint/heads";
import { checkSentence } from "../lint/lint";
import type { Language } from "../ud/language";
import { UNIVERSAL } from "../ud/registry";
import { LEFT_TO_RIGHT, PAIRINGS, takesTag } from "../ud/syntax";
import type { Advisor } from "./code-actions";
import type { Spot } from "./spot";

export type Reading = Record<(typeof READING)[number], string>;

const WITH_RELATION = [...READING, "deprel"] as const;
const OPEN_CLASSES = ["NOUN", "VERB", "ADJ", "ADV", "PROPN", "PRON"];

/** The share of each label among some counts, of which `labelsOf` reads the labels. */
function shares(
  counts: Iterable<readonly [string, number]>,
  labelsOf: (key: string) => readonly string[] = (key) => [key],
): Map<string, number> {
  const entries = [...counts];
  // One more, so that a single occurrence does not count as certain.
  const total = entries.reduce((sum, [, count]) => sum + count, 1);
  const found = new Map<string, number>();
  for (const [key, count] of entries) {
    for (const label of labelsOf(key)) found.set(label, (found.get(label) ?? 0) + count / total);
  }
  return found;
}

/** A little weight for each label of a list, the first getting most. */
function preferring(labels: readonly string[]): Map<string, number> {
  return new Map(labels.map((label, at) => [label, 0.05 / (at + 1)] as const).reverse());
}

function ranked(labels: Iterable<string>, ...evidence: ReadonlyMap<string, number>[]): string[] {
  const scored = [...new Set(labels)].map((label) => ({
    label,
    score: evidence.reduce((sum, weights) => sum + (weights.get(label) ?? 0), 0),
  }));
  return scored.sort((a, b) => b.score - a.score).map(({ label }) => label);
}

/** What the form has elsewhere in the file: its own row does not count. */
function elsewhere({ treebank, block, row }: Spot): [string, number][] {
  const counts = new Map(usageOf(treebank).ofForm(row.form));
  const own = `${readingOf(row)}\t${row.deprel}`;
  if (block.sentence.lines[row.index].kind === "word") counts.set(own, counts.get(own)! - 1);
  return commonestFirst(counts);
}

function sharesElsewhere(
  spot: Spot,
  labelsOf: (cells: Reading & { deprel: string }) => string[],
): Map<string, number> {
  return shares(elsewhere(spot), (key) => labelsOf(cellsIn(key, WITH_RELATION)));
}

/** The word's language, unless only the universal labels are known. */
export function languageAt({ treebank, row }: Spot): Language | undefined {
  const { settings, language: code = UNIVERSAL } = treebank;
  const own = settings.registry.language(code) ?? settings.language;
  const language = languageOf(row, { ...settings, language: own });
  return language?.code === UNIVERSAL ? undefined : language;
}

function analysisOf({ treebank, sentence }: Spot): Analysis {
  return checkSentence(sentence, treebank.settings).analysis;
}

export function readingsFor(spot: Spot): { reading: Reading; count: number }[] {
  const counts = new Map<string, number>();
  for (const [key, count] of elsewhere(spot)) {
    const reading = key.slice(0, key.lastIndexOf("\t"));
    if (!/^[_\t]*$/.test(reading)) counts.set(reading, (counts.get(reading) ?? 0) + count);
  }
  return commonestFirst(counts).map(([key, count]) => ({ reading: cellsIn(key, READING), count }));
}

export function tagsFor(spot: Spot): string[] {
  const suited = PAIRINGS.get(universalRelation(spot.row.deprel))?.takes ?? [];
  const ofForm = sharesElsewhere(spot, ({ upos }) => [upos]);
  return ranked(
    spot.treebank.settings.registry.tags,
    ofForm,
    preferring([...suited, ...OPEN_CLASSES]),
  );
}

export function languageTagsFor(spot: Spot): string[] {
  const { treebank, row } = spot;
  const ofForm = sharesElsewhere(spot, ({ upos, xpos }) => (upos === row.upos ? [xpos] : []));
  const ofTag = shares(usageOf(treebank).ofTag(row.upos), (key) => key.split("\t", 1));
  return ranked([...ofForm.keys(), ...ofTag.keys()], ofForm, ofTag).filter((tag) => tag !== "_");
}

/** The whole FEATS cells that the file gives this tag, with their counts. */
export function bundlesFor({ treebank, row }: Spot): [string, number][] {
  return commonestFirst(columnOfTag(treebank, row.upos, "feats"));
}

/** Each pair of a tag and an XPOS that the file has. */
export function tagPairsFor(spot: Spot): { upos: string; xpos: string }[] {
  return tagsFor(spot).flatMap((upos) =>
    commonestFirst(columnOfTag(spot.treebank, upos, "xpos")).map(([xpos]) => ({ upos, xpos })),
  );
}

function columnOfTag(
  treebank: Spot["treebank"],
  upos: string,
  field: "xpos" | "feats",
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [key, count] of usageOf(treebank).ofTag(upos)) {
    const cell = cellsIn(key, ["xpos", "feats"])[field];
    if (cell !== "_") counts.set(cell, (counts.get(cell) ?? 0) + count);
  }
  return counts;
}

/** Each as `Name=Value`. With no language, those that the file gives this tag. */
export function featuresFor(spot: Spot): string[] {
  const { treebank, row } = spot;
  const itemsOf = (feats: string): string[] => attributesOf(feats).map(({ text }) => text);
  const ofForm = sharesElsewhere(spot, ({ upos, feats }) =>
    upos === row.upos ? itemsOf(feats) : [],
  );
  const ofTag = shares(usageOf(treebank).ofTag(row.upos), (key) => itemsOf(key.split("\t")[1]));
  const language = languageAt(spot);
  const permitted = [...(language?.features ?? [])].flatMap(([name, { permitted, valuesByTag }]) =>
    permitted ? (valuesByTag.get(row.upos) ?? []).map((value) => `${name}=${value}`) : [],
  );
  return ranked((language ? permitted : [...ofTag.keys()]).sort(compareFeatures), ofForm, ofTag);
}

/** Whether UD's guidelines let a word have this relation to a head. */
function suits(relation: string, word: Row, head: Row | undefined): boolean {
  const universal = universalRelation(relation);
  if (head && head.index > word.index && LEFT_TO_RIGHT.includes(universal)) return false;
  return takesTag(universal, word.upos);
}

/** The relations that a word may have to a head, which need not be its own yet. */
export function relationsFor(spot: Spot, headId: string, advisor: Advisor): string[] {
  const { treebank, sentence, row } = spot;
  if (headId === "0") return ["root"];
  const analysis = analysisOf(spot);
  const [word, head] = [row.id, headId].map((id) =>
    analysis.nodes.find((node) => node.row.id === id),
  );
  const ofArc = shares(usageOf(treebank).ofArc(row, head?.row));
  const ofForm = sharesElsewhere(spot, ({ deprel }) => [deprel]);
  const advised = (advisor(sentence)?.[Number(row.id) - 1] ?? []).flatMap((choice) =>
    choice.head === Number(headId) ? [choice.relation] : [],
  );
  const guessed = word && head ? [guessedRelation(word, head)] : [];
  const usual = preferring([...advised, ...guessed, ...(word ? usualRelations(word) : [])]);
  const permitted = languageAt(spot)?.relations ?? [
    ...treebank.settings.registry.relations,
    ...ofArc.keys(),
  ];
  const labels = [...permitted].filter((relation) => !["root", "ref", "_"].includes(relation));
  const unsuited = labels.filter((relation) => !suits(relation, row, head?.row));
  // A form's habits only tip the scales among the relations that such an arc has.
  const ofBoth = new Map(
    [...ofForm].map(([label, share]) => [label, share * (ofArc.get(label) ?? 0.05) * 4]),
  );
  return ranked(labels, ofArc, ofBoth, usual, new Map(unsuited.map((label) => [label, -2])));
}

export function enhancedRelationsFor(spot: Spot, headId: string, advisor: Advisor): string[] {
  const { treebank, row } = spot;
  const basic = relationsFor(spot, headId, advisor);
  if (headId === "0") return basic;
  const used = shares(usageOf(treebank).ofRelation(row.deprel));
  const permitted = languageAt(spot)?.enhancedRelations ?? [...used.keys(), "ref"];
  return ranked([...basic, ...permitted], used).filter((relation) => relation !== "root");
}

/** Every other word, and the root as undefined. `below` marks those in the word's own subtree. */
export function headsFor(spot: Spot, advisor: Advisor): { head?: Row; below: boolean }[] {
  const analysis = analysisOf(spot);
  const { tree } = analysis;
  const word = analysis.words.find(({ row }) => row.index === spot.row.index);
  if (!word) return [];
  const advice = advisor(spot.sentence)?.[word.position - 1] ?? [];
  return [ROOT, ...analysis.words.map(({ position }) => position)]
    .filter((position) => position !== word.position)
    .map((position) => {
      const below = position !== ROOT && tree.dominates(word.position, position);
      const probability = advice.find(({ head }) => head === position)?.probability ?? 0;
      const score = 20 * probability + plausibility(analysis, word, position) - (below ? 100 : 0);
      return { head: tree.words[position - 1], below, score };
    })
    .sort((a, b) => b.score - a.score);
}
