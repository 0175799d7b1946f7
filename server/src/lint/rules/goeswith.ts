/** The rules on a word that was written in parts by mistake. */
import { attributeValue, joinItems } from "../../conllu/attributes";
import { textOf, type Row } from "../../conllu/sentence";
import { setCells, setFeature, setSpaceAfter } from "../../edit/cells";
import { becoming, revise, setLine } from "../../edit/edit";
import { mergeWords } from "../../edit/merge";
import type { Analysis, Node } from "../analysis";
import { cell, unsafe, type Fix } from "../problem";
import { defineRule, type NodeRule, type Rule } from "../rule";
import { SPLIT, spoil, type Example } from "../samples";
import { named, quoted } from "../wording";

/** A rule that looks at each word attached as `goeswith`. */
function partRule(rule: Omit<NodeRule, "level" | "scope" | "when">): Rule {
  return defineRule({
    ...rule,
    level: 3,
    needs: "tree",
    scope: "node",
    when: ({ relation }) => relation === "goeswith",
  });
}

/** All the parts in word order, given to the first dependent only so that each word is judged once. */
function partsOf(part: Node): Node[] {
  const { head } = part;
  if (head?.firstDependent("goeswith") !== part) return [];
  const parts = head.dependents.filter(({ relation }) => relation === "goeswith");
  return [head, ...parts].sort((a, b) => a.position - b.position);
}

const goeswithGap = partRule({
  code: "goeswith-gap",
  why: "The parts of a broken word follow its first part, with nothing between them.",
  example: spoil(
    SPLIT,
    "2\tgoeswith",
    "1\tdep",
    "qui\tADV\t_\t_\t1\tadvmod",
    "_\tX\t_\t_\t2\tgoeswith",
  ),
  check(part, report, analysis) {
    const { head } = part;
    const stray = partsOf(part).find(({ position }, at) => position !== head!.position + at);
    if (!stray || !head) return;
    const message = `${named(stray)} does not directly follow the other parts of ${named(head)}. They must be adjacent.`;
    report(cell(stray.row, "head"), message, () => {
      const between = analysis.words.slice(head.position, stray.position - 1);
      const edit = between.flatMap(({ row }) =>
        setCells(row, {
          lemma: "_",
          upos: "X",
          feats: "_",
          head: head.row.id,
          deprel: "goeswith",
          deps: row.deps === "_" ? "_" : `${head.row.id}:goeswith`,
        }),
      );
      return [unsafe("Make the words between them parts too, and clear their annotation", edit)];
    });
  },
});

/** Makes one token of two parts. If they are the only ones, the word is no longer misspelt. */
function joining(analysis: Analysis, word: Node, next: Node, whole: boolean): Fix[] {
  const follows = next.position === word.position + 1 && next.relation === "goeswith";
  if (!follows || !next.isLeaf || analysis.rangeOver(next)) return [];
  const features = word.labels.attributes.filter(({ text }) => !whole || text !== "Typo=Yes");
  const { sentence } = analysis;
  const spelt = revise(sentence, setCells(word.row, { feats: joinItems(features) }));
  const edit = becoming(sentence, mergeWords(spelt, spelt.words[word.position - 1]));
  return [unsafe(`Join into ${quoted(word.row.form + next.row.form)}`, edit)];
}

function spacing({ sentence, header }: Analysis, word: Node): Fix[] {
  const lines = sentence.lines.with(word.row.index, { ...word.row, misc: "_" });
  const text = `# text = ${textOf({ ...sentence, lines })}`;
  const edit = [
    ...setSpaceAfter(word.row, true),
    ...header.texts.flatMap(({ line }) => setLine(line, text)),
  ];
  return [unsafe(`Put a space after ${named(word)}`, edit)];
}

const goeswithNospace = partRule({
  code: "goeswith-nospace",
  why: "`goeswith` joins parts that a space has split. Without one, they are a single token.",
  example: spoil(SPLIT, "do mani", "domani", "advmod\t_\t_", "advmod\t_\tSpaceAfter=No"),
  check(part, report, analysis) {
    const parts = partsOf(part);
    for (const [at, word] of parts.slice(0, -1).entries()) {
      if (attributeValue(word.row.misc, "SpaceAfter") !== "No" || analysis.rangeOver(word))
        continue;
      const message = `No space follows ${named(word)}, so it needs no goeswith. Make one token of the parts.`;
      report(cell(word.row, "misc"), message, () => [
        ...joining(analysis, word, parts[at + 1], parts.length === 2),
        ...spacing(analysis, word),
      ]);
    }
  },
});

const goeswithMissingTypo = partRule({
  code: "goeswith-missing-typo",
  onlyWithFeatures: true,
  why: "In a treebank with features, the first part of a broken word has `Typo=Yes`.",
  example: spoil(SPLIT, "Typo=Yes", "_"),
  check(part, report) {
    const { head } = part;
    if (head?.firstDependent("goeswith") !== part || head.feature("Typo") === "Yes") return;
    report(
      cell(head.row, "feats"),
      `${named(head)} heads a broken word, so it needs Typo=Yes.`,
      () => [unsafe("Add Typo=Yes", setFeature(head.row, "Typo", "Yes"))],
    );
  },
});

/** The rule that a later part has nothing of its own in one column. */
function bareRule(
  name: string,
  field: "lemma" | "upos" | "feats" | "deps",
  bare: (row: Row) => string,
  example: Example,
): Rule {
  const column = field.toUpperCase();
  return partRule({
    code: `goeswith-${name}`,
    why: `A broken word is annotated on its first part, so the others have no ${column} of their own.`,
    example,
    check({ row }, report) {
      const value = bare(row);
      if (row[field] === value) return;
      const message = `${named({ row })} only continues a word, so its ${column} should be ${quoted(value)}.`;
      report(cell(row, field), message, () => [
        unsafe(`Change ${column} to ${quoted(value)}`, setCells(row, { [field]: value })),
      ]);
    },
  });
}

const ENHANCED_SPLIT = SPLIT.replace(/\t(\d)\t([a-z]+)\t_/g, "\t$1\t$2\t$1:$2").replace(
  "1:advmod\t_\n\n",
  "1:advmod|2:advmod\t_\n\n",
);

export const GOESWITH_RULES = [
  goeswithGap,
  goeswithNospace,
  goeswithMissingTypo,
  bareRule("lemma", "lemma", () => "_", spoil(SPLIT, "mani\t_", "mani\tmano")),
  bareRule("upos", "upos", () => "X", spoil(SPLIT, "X", "NOUN")),
  bareRule("feats", "feats", () => "_", spoil(SPLIT, "X\t_\t_", "X\t_\tNumber=Plur")),
  bareRule(
    "edeps",
    "deps",
    ({ head, deprel, deps }) => (deps === "_" ? deps : `${head}:${deprel}`),
    spoil(ENHANCED_SPLIT, "2:goeswith", "1:obj|2:goeswith"),
  ),
];
