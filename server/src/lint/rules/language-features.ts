/** The rules on which features a language has registered, for which tags. */
import { attributesOf, attributeValue } from "../../conllu/attributes";
import { setItem } from "../../edit/cells";
import type { Feature as Registered, Language } from "../../ud/language";
import { foreignCode, languageOf, type Node } from "../analysis";
import type { Feature } from "../labels";
import { item, unsafe } from "../problem";
import { defineRule, type Rule } from "../rule";
import { CAT, FOREIGN, SOFA, spoil } from "../samples";
import { byLikeness, didYouMean, listed, named, nearest, quoted } from "../wording";
import { removal, respellings } from "./feats";

/** One value of one feature of a word, and what its language has registered under that name. */
interface Use {
  readonly node: Node;
  readonly feature: Feature;
  readonly value: string;
  readonly language: Language;
  readonly registered: Registered | undefined;
  /** The values that the word's tag takes. */
  readonly taken: readonly string[] | undefined;
}

type Fault = "name" | "switched off" | "value" | "tag" | "value for tag";

/** The first thing that is wrong, which alone is reported. */
function faultOf({ value, registered, taken }: Use): Fault | undefined {
  if (!registered) return "name";
  if (!registered.permitted) return "switched off";
  if (!registered.values.includes(value)) return "value";
  if (!taken) return "tag";
  return taken.includes(value) ? undefined : "value for tag";
}

function otherValues({ feature, value, taken = [] }: Use): string[] {
  return byLikeness(value, taken).map((other) => {
    const values = new Set(feature.values.map((given) => (given === value ? other : given)));
    return `${feature.name}=${[...values].sort().join()}`;
  });
}

function featureRule(
  fault: Fault,
  rule: Pick<Rule, "code" | "why" | "example" | "reads">,
  explain: (use: Use) => string,
  suggest: (use: Use) => string[] = () => [],
): Rule {
  return defineRule({
    ...rule,
    level: 4,
    scope: "labels",
    check(node, report, { settings }) {
      const own = languageOf(node.row, settings);
      if (!own) return;
      for (const feature of node.labels.wellFormed) {
        // Of a repeated feature, which is an error already, the last counts.
        if (node.feature(feature.name) !== feature.value) continue;
        // A word is foreign from the point of view of the treebank's language.
        const language = feature.name === "Foreign" ? settings.language : own;
        const registered = language.features.get(feature.name);
        const taken = registered?.valuesByTag.get(node.upos);
        const use = feature.values
          .map((value) => ({ node, feature, value, language, registered, taken }))
          .find((use) => faultOf(use) === fault);
        if (!use) continue;
        report(item(node.row, "feats", feature), explain(use), () => [
          ...respellings(node, feature, suggest(use).slice(0, 3)),
          removal(node.row, feature),
        ]);
      }
    },
  });
}

const featureUnknown = featureRule(
  "name",
  {
    code: "feature-unknown",
    why: "Each language registers the features that it uses, universal ones included.",
    example: spoil(CAT, "Gender", "Gendre"),
  },
  ({ feature, language }) =>
    `${quoted(feature.name)} is no feature of the language "${language.code}". Use one that is, or register it with UD.${didYouMean(nearest(feature.name, language.features.keys()))}`,
  ({ feature, language }) =>
    nearest(feature.name, language.features.keys()).map((name) => `${name}=${feature.value}`),
);

const featureNotPermitted = featureRule(
  "switched off",
  {
    code: "feature-not-permitted",
    why: "A feature that a language documents must also be switched on for it.",
    example: spoil(FOREIGN, "Foreign=Yes", "Emphatic=Yes|Foreign=Yes"),
  },
  ({ feature, language }) =>
    `${feature.name} is switched off for the language "${language.code}". Remove it, or have UD permit it.`,
);

const featureValueUnknown = featureRule(
  "value",
  {
    code: "feature-value-unknown",
    why: "Each language registers the values of its features.",
    example: spoil(CAT, "=Sing", "=Sign"),
  },
  ({ feature, value, language, registered }) =>
    `${quoted(value)} is no ${feature.name} in the language "${language.code}". Use ${listed(registered!.values, "or")}.`,
  otherValues,
);

const featureUposNotPermitted = featureRule(
  "tag",
  {
    code: "feature-upos-not-permitted",
    reads: ["upos"],
    why: "Each language registers the tags that a feature goes with.",
    example: spoil(CAT, "PUNCT\t_\t_", "PUNCT\t_\tMood=Ind"),
  },
  ({ node, feature, language, registered }) =>
    `In the language "${language.code}", ${quoted(node.upos)} takes no ${feature.name}. It goes with ${listed([...registered!.valuesByTag.keys()].sort(), "and")}.`,
);

const featureValueUposNotPermitted = featureRule(
  "value for tag",
  {
    code: "feature-value-upos-not-permitted",
    reads: ["upos"],
    why: "Each language registers which values of a feature go with each tag.",
    example: spoil(CAT, "PronType=Art", "ExtPos=ADV|PronType=Art"),
  },
  ({ node, feature, value, language, taken }) =>
    `In the language "${language.code}", ${node.upos} does not take ${feature.name}=${value}. It takes ${listed(taken!, "or")}.`,
  otherValues,
);

const unknownLang = defineRule({
  code: "unknown-lang",
  level: 4,
  severity: "warning",
  why: "A word's features are checked against the language in its `Lang`, so UD must know that code.",
  example: spoil(FOREIGN, "Lang=la", "Lang=lat"),
  scope: "labels",
  check({ row }, report, { settings }) {
    if (row.feats === "_" || languageOf(row, settings)) return;
    const message = `UD knows no language ${quoted(foreignCode(row)!)}, so these features go unchecked. Use its code, such as "en".`;
    const lang = attributesOf(row.misc).findLast(({ name }) => name === "Lang")!;
    report(item(row, "misc", lang), message, () =>
      nearest(lang.value ?? "", settings.registry.codes).map((code) =>
        unsafe(`Change to Lang=${code}`, setItem(row, "misc", lang, `Lang=${code}`)),
      ),
    );
  },
});

const mwtTypoRepeatedAtWord = defineRule({
  code: "mwt-typo-repeated-at-word",
  level: 4,
  needs: "ids",
  why: "A misspelt multiword token has `Typo=Yes` on the token or on a word, not on both.",
  example: spoil(
    SOFA.replace("sul\t_\t_\t_\t_", "sul\t_\t_\t_\tTypo=Yes"),
    "ADP\t_\t_",
    "ADP\t_\tTypo=Yes",
  ),
  scope: "node",
  when: ({ isWord, features }) => isWord && features.has("Typo"),
  check(word, report, analysis) {
    const range = analysis.rangeOver(word);
    const typo = word.labels.wellFormed.find(({ name }) => name === "Typo");
    if (!range || !typo || attributeValue(range.feats, "Typo") !== "Yes") return;
    if (!languageOf(word.row, analysis.settings)) return;
    const message = `The token ${quoted(range.form)} already has Typo=Yes. Remove it from ${named(word)}.`;
    report(item(word.row, "feats", typo), message, () => [removal(word.row, typo)]);
  },
});

export const LANGUAGE_FEATURE_RULES = [
  featureUnknown,
  featureNotPermitted,
  featureValueUnknown,
  featureUposNotPermitted,
  featureValueUposNotPermitted,
  unknownLang,
  mwtTypoRepeatedAtWord,
];
