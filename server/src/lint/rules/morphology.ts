import { setCells, setFeature } from "../../edit/cells";
import { externalTags } from "../../ud/syntax";
import { languageOf, type Analysis, type Node } from "../analysis";
import { cell, unsafe, type Fix } from "../problem";
import { defineRule } from "../rule";
import { AGAIN, CAT, FOREIGN, spoil } from "../samples";
import { named } from "../wording";

/** Adds each of the values, or those of them that the word's language permits for its tag. */
export function additions(
  word: Node,
  { settings }: Analysis,
  name: string,
  values: readonly string[],
): Fix[] {
  const permitted = languageOf(word.row, settings)?.features.get(name)?.valuesByTag.get(word.upos);
  return values
    .filter((value) => permitted?.includes(value) ?? true)
    .map((value) => unsafe(`Add ${name}=${value}`, setFeature(word.row, name, value)));
}

const pronDetWithoutProntype = defineRule({
  code: "pron-det-without-prontype",
  level: 3,
  severity: "warning",
  onlyWithFeatures: true,
  why: "In a treebank with features, each pronoun and determiner says what kind it is.",
  example: spoil(CAT, "PronType=Art", "_"),
  scope: "node",
  when: ({ isWord, upos, features }) =>
    isWord && (upos === "PRON" || upos === "DET") && !features.has("PronType"),
  check(word, report, analysis) {
    report(
      cell(word.row, "feats"),
      `${named(word)} is a ${word.upos}, so it needs a PronType.`,
      () => {
        const personal = word.upos === "PRON" || word.feature("Poss") !== undefined;
        const kinds = [personal ? "Prs" : "Art", "Dem", "Ind", "Rel", "Int", "Tot", "Neg"];
        return additions(word, analysis, "PronType", kinds);
      },
    );
  },
});

const verbformFinWithoutMood = defineRule({
  code: "verbform-fin-without-mood",
  level: 3,
  severity: "warning",
  why: "Having a mood is what makes a verb form finite.",
  example: spoil(CAT, "Mood=Ind|", ""),
  scope: "node",
  when: ({ isWord, features }) =>
    isWord && features.get("VerbForm") === "Fin" && !features.has("Mood"),
  check(word, report, analysis) {
    report(cell(word.row, "feats"), `${named(word)} has VerbForm=Fin, so it needs a Mood.`, () =>
      additions(word, analysis, "Mood", ["Ind", "Sub", "Imp", "Cnd"]),
    );
  },
});

const fixedWithoutExtpos = defineRule({
  code: "fixed-without-extpos",
  level: 3,
  severity: "warning",
  needs: "tree",
  why: "The first word of a fixed expression gives, in `ExtPos`, the tag that the whole acts as.",
  example: spoil(AGAIN, "ExtPos=ADV", "_"),
  scope: "node",
  when: ({ relation }) => relation === "fixed",
  check(word, report, analysis) {
    const { head } = word;
    if (!head || head.feature("ExtPos") !== undefined || head.firstDependent("fixed") !== word)
      return;
    const tags = externalTags(head.relation);
    report(
      cell(head.row, "feats"),
      `${named(head)} heads a fixed expression, so it needs ExtPos, such as ExtPos=${tags[0]}.`,
      () => additions(head, analysis, "ExtPos", tags),
    );
  },
});

const flatForeignUposFeats = defineRule({
  code: "flat-foreign-upos-feats",
  level: 3,
  severity: "warning",
  needs: "tree",
  reads: ["upos", "feats"],
  why: "`flat:foreign` joins words that are left unanalysed: tagged X, with `Foreign=Yes` alone.",
  example: spoil(FOREIGN, "facto\tX", "facto\tNOUN"),
  scope: "node",
  when: ({ deprel }) => deprel === "flat:foreign",
  check(word, report) {
    const { head } = word;
    // A head in a long foreign phrase is reported with its first dependent only.
    const first = head?.dependents.find(({ labels }) => labels.deprel === "flat:foreign");
    const judged =
      head && first === word && head.labels.deprel !== "flat:foreign" ? [word, head] : [word];
    for (const { row } of judged) {
      if (row.upos === "X" && row.feats === "Foreign=Yes") continue;
      report(
        cell(row, row.upos === "X" ? "feats" : "upos"),
        `${named({ row })} is joined by flat:foreign, so it should be X with only Foreign=Yes.`,
        () => [
          unsafe("Tag as X with Foreign=Yes", setCells(row, { upos: "X", feats: "Foreign=Yes" })),
        ],
      );
    }
  },
});

export const MORPHOLOGY_RULES = [
  pronDetWithoutProntype,
  verbformFinWithoutMood,
  fixedWithoutExtpos,
  flatForeignUposFeats,
];
