import { spacedWordTest } from "./spaced-words";
import type { LanguageTable } from "./tables";

export interface Feature {
  /** False for a feature that has a page in the documentation but is switched off. */
  readonly permitted: boolean;
  readonly values: readonly string[];
  readonly valuesByTag: ReadonlyMap<string, readonly string[]>;
}

/** What UD permits in one language. */
export interface Language {
  readonly code: string;
  readonly features: ReadonlyMap<string, Feature>;
  readonly relations: ReadonlySet<string>;
  readonly enhancedRelations: ReadonlySet<string>;
  readonly auxiliaries: readonly string[];
  readonly copulas: readonly string[];
  readonly permitsSpacesIn: (word: string) => boolean;
}

function listOf(text: string, separator: string): string[] {
  return text === "" ? [] : text.split(separator);
}

function readFeature(entry: string | null): Feature {
  const [values, ...groups] = (entry ?? "").split(" ");
  const valuesByTag = new Map<string, string[]>();
  for (const group of groups) {
    const [tags, taken] = group.split("=");
    for (const tag of tags.split(",")) valuesByTag.set(tag, listOf(taken, ","));
  }
  return { permitted: entry !== null, values: listOf(values, ","), valuesByTag };
}

function enhancedForms(relation: string, markers: LanguageTable["markers"]): string[] {
  const universal = relation.split(":")[0];
  const suffixes = listOf(markers[universal] ?? "", " ");
  if (universal === "nsubj" || universal === "csubj") suffixes.push("xsubj");
  return [relation, ...suffixes.map((suffix) => `${relation}:${suffix}`)];
}

export function readLanguage(code: string, table: LanguageTable): Language {
  const relations = listOf(table.relations, " ");
  const features = Object.entries(table.features);
  return {
    code,
    features: new Map(features.map(([name, entry]) => [name, readFeature(entry)])),
    relations: new Set(relations),
    enhancedRelations: new Set([
      ...relations.flatMap((relation) => enhancedForms(relation, table.markers)),
      "ref",
    ]),
    auxiliaries: table.auxiliaries,
    copulas: table.copulas,
    permitsSpacesIn: spacedWordTest(table.spaced),
  };
}
