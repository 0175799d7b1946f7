import type { Cells } from "../conllu/sentence";
import { lemmaRuleFor, type LemmaRule } from "../parse/lemma";
import type { Labels } from "../parse/model";

function distinct(values: readonly string[]): string[] {
  return [...new Set(values)].sort();
}

export function ruleKey(rule: LemmaRule): string {
  return JSON.stringify(rule);
}

export function collectLemmaRules(words: readonly Pick<Cells, "form" | "lemma">[]): LemmaRule[] {
  const rules = words.map(({ form, lemma }) => lemmaRuleFor(form, lemma));
  const byKey = new Map(rules.map((rule) => [ruleKey(rule), rule]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}

/** Every label that occurs on the given words. */
export function collectLabels(words: readonly Cells[]): Labels {
  const upos = distinct(words.map((word) => word.upos));
  const xpos = distinct(words.map((word) => word.xpos));
  const feats = distinct(words.map((word) => word.feats));
  const tags = distinct(words.map((word) => `${word.upos}\t${word.xpos}\t${word.feats}`));
  return {
    upos,
    xpos,
    feats,
    relations: distinct(words.map((word) => word.deprel)),
    tags: tags
      .map((tag) => tag.split("\t"))
      .map(([u, x, f]) => [upos.indexOf(u), xpos.indexOf(x), feats.indexOf(f)]),
    lemmaRules: collectLemmaRules(words),
  };
}
