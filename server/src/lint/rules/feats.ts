import { compareFeatures, joinItems, type Attribute } from "../../conllu/attributes";
import type { Row } from "../../conllu/sentence";
import { setCells, setItem, sortedFeatures } from "../../edit/cells";
import type { Analysis, Node } from "../analysis";
import { FEATURE, type Feature } from "../labels";
import { cell, item, safe, unsafe, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, spoil } from "../samples";
import { nearest, quoted } from "../wording";

export function removal(row: Row, feature: Attribute): Fix {
  return unsafe(`Remove ${quoted(feature.text)}`, setItem(row, "feats", feature));
}

/** Rewrites a feature as each of `texts`, and keeps the cell sorted. */
export function respellings({ row, labels }: Node, feature: Attribute, texts: string[]): Fix[] {
  const others = labels.attributes.filter(({ offset }) => offset !== feature.offset);
  return texts.map((text) =>
    unsafe(`Change to ${text}`, setCells(row, { feats: sortedFeatures([...others, { text }]) })),
  );
}

function isSorted(texts: readonly string[]): boolean {
  return texts.every((text, at) => at === 0 || compareFeatures(texts[at - 1], text) <= 0);
}

function tidyValues(row: Row, feature: Feature, title: string): Fix[] {
  const values = [...new Set(feature.values)].sort(compareFeatures);
  return [safe(title, setItem(row, "feats", feature, `${feature.name}=${values.join()}`))];
}

function malformedFixes(node: Node, feature: Attribute, { settings }: Analysis): Fix[] {
  if (feature.text === "")
    return [safe("Remove the empty item", setItem(node.row, "feats", feature))];
  const known = [...settings.language.features].flatMap(([name, { valuesByTag }]) =>
    (valuesByTag.get(node.upos) ?? []).map((value) => `${name}=${value}`),
  );
  const capitalised = feature.text.replace(/(?<=^|[=,])[a-z]/g, (letter) => letter.toUpperCase());
  const texts = [...nearest(feature.text, known).slice(0, 2), capitalised];
  return [...respellings(node, feature, texts), removal(node.row, feature)];
}

const invalidFeature = defineRule({
  code: "invalid-feature",
  level: 2,
  fatal: true,
  why: "A feature is `Name=Value`, in ASCII letters and digits, each part with a capital first.",
  example: spoil(CAT, "=Masc", "=masc"),
  scope: "labels",
  check(node, report, analysis) {
    for (const feature of node.labels.attributes) {
      if (FEATURE.test(feature.text)) continue;
      report(
        item(node.row, "feats", feature),
        `${quoted(feature.text)} is not shaped like a feature. Write one like Number=Sing or Case=Acc,Dat.`,
        () => malformedFixes(node, feature, analysis),
      );
    }
  },
});

const unsortedFeatures = defineRule({
  code: "unsorted-features",
  level: 2,
  why: "Features are in alphabetical order, whatever their case, so equal sets are equal strings.",
  example: spoil(CAT, "Gender=Masc|Number=Sing", "Number=Sing|Gender=Masc"),
  scope: "labels",
  check({ row, labels }, report) {
    if (isSorted(labels.attributes.map(({ text }) => text))) return;
    const feats = sortedFeatures(labels.attributes);
    report(cell(row, "feats"), `The features are out of order. Write ${quoted(feats)}.`, () => [
      safe("Sort the features", setCells(row, { feats })),
    ]);
  },
});

const repeatedFeature = defineRule({
  code: "repeated-feature",
  level: 2,
  why: "A feature comes once. If it has several values, commas separate them.",
  example: spoil(CAT, "Gender=Masc", "Gender=Fem|Gender=Masc"),
  scope: "labels",
  check({ row, labels: { attributes } }, report) {
    const firsts = new Map<string, Attribute>();
    for (const feature of attributes) {
      const key = FEATURE.test(feature.text) ? feature.name : feature.text;
      const first = firsts.get(key);
      if (!first) {
        firsts.set(key, feature);
        continue;
      }
      const message = `${quoted(feature.name)} is given twice. Give it once, with commas between its values.`;
      report(item(row, "feats", feature), message, () => {
        if (first.text === feature.text)
          return [safe("Remove the copy", setItem(row, "feats", feature))];
        const removals = [removal(row, feature), removal(row, first)];
        if (!first.value || !feature.value) return removals;
        const values = new Set(`${first.value},${feature.value}`.split(",").sort(compareFeatures));
        const text = `${feature.name}=${[...values].join()}`;
        const merged = attributes
          .filter((other) => other !== feature)
          .map((other) => (other === first ? { text } : other));
        const merging = unsafe(`Merge into ${text}`, setCells(row, { feats: joinItems(merged) }));
        return [merging, ...removals];
      });
    }
  },
});

const repeatedFeatureValue = defineRule({
  code: "repeated-feature-value",
  level: 2,
  why: "A feature's values are a set.",
  example: spoil(CAT, "=Masc", "=Masc,Masc"),
  scope: "labels",
  check(node, report) {
    for (const feature of node.labels.wellFormed) {
      if (new Set(feature.values).size === feature.values.length) continue;
      const message = `${quoted(feature.text)} repeats a value. Give each once.`;
      report(item(node.row, "feats", feature), message, () =>
        tidyValues(node.row, feature, "Remove the copy"),
      );
    }
  },
});

const unsortedFeatureValues = defineRule({
  code: "unsorted-feature-values",
  level: 2,
  why: "A feature's values are in alphabetical order.",
  example: spoil(CAT.replace("=Masc", "=Fem,Masc"), "Fem,Masc", "Masc,Fem"),
  scope: "labels",
  check(node, report) {
    for (const feature of node.labels.wellFormed) {
      if (isSorted(feature.values)) continue;
      const message = `The values of ${quoted(feature.text)} are out of order. Sort them alphabetically.`;
      report(item(node.row, "feats", feature), message, () =>
        tidyValues(node.row, feature, "Sort the values"),
      );
    }
  },
});

export const FEATS_RULES = [
  invalidFeature,
  unsortedFeatures,
  repeatedFeature,
  repeatedFeatureValue,
  unsortedFeatureValues,
];
