/** Writes docs/rules.md from the rules themselves. */
import { writeFileSync } from "node:fs";
import { diffLines } from "diff";
import { format, resolveConfig } from "prettier";
import { readSentences } from "../server/src/conllu/read";
import { offersFor, type Offer } from "../server/src/lint/offers";
import type { FixContext } from "../server/src/lint/problem";
import type { Rule } from "../server/src/lint/rule";
import { RULES } from "../server/src/lint/rules";
import { wrongVersion } from "../server/src/lint/samples";
import { Sequence } from "../server/src/lint/sequence";
import { settingsFor } from "../server/src/lint/settings";
import { udtools } from "../server/src/ud/release.json";

const PAGE = "docs/rules.md";
const ITALIAN = settingsFor("it");

const LEVELS: [Rule["level"], string][] = [
  [1, "Level 1: lines, columns and ids"],
  [2, "Level 2: the tree, labels and comments"],
  [3, "Level 3: the universal guidelines"],
  [4, "Level 4: each language's labels"],
  [5, "Level 5: each language's auxiliaries"],
  ["coref", "Coreference, with --coref"],
];

const INTRODUCTION = `# Rules

<!-- Written by \`npm run docs:rules\` from server/src/lint. Edit the rules, not this page. -->

Each rule has the id and the severity that it has in the official UD validator, udtools ${udtools}.
In the examples, which are Italian, a line with \`-\` is wrong and a line with \`+\` is right.
What would not show is written by its code, as in \`<U+000D>\`, and \`·\` is a space at a line's edge.
\`albero fix\` applies the safe fixes, and the others only for a rule named with \`--unsafe\`.`;

function visible(line: string): string {
  const code = (character: string): string =>
    `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  return line.replace(/[\r\ufffd\p{M}]/gu, code).replace(/^ | $/g, "·");
}

function difference(wrong: string, right: string): string {
  const lines = diffLines(wrong, right).flatMap(({ added, removed, value }) => {
    const mark = added ? "+" : removed ? "-" : " ";
    return value
      .split("\n")
      .slice(0, -1)
      .map((line) => (mark + visible(line)).trimEnd());
  });
  return `\`\`\`diff\n${lines.join("\n").trimEnd()}\n\`\`\``;
}

/** The fixes for the first problem with this code in the text. */
export function offersIn(text: string, code: string, advice?: FixContext["advice"]): Offer[] {
  const sequence = new Sequence();
  const context = {
    idPrefix: "s",
    ordinal: 1,
    isTaken: (id: string) => sequence.survey.sentIds.has(id),
    advice,
  };
  for (const sentence of readSentences(text)) {
    const checked = sequence.examine(sentence, ITALIAN);
    const problem = checked.problems.find((each) => each.code === code);
    if (problem)
      return offersFor(checked, problem, context, (other) => sequence.examine(other, ITALIAN));
    sequence.accept(checked);
  }
  return [];
}

function entry({ code, severity = "error", why, example }: Rule): string {
  const wrong = wrongVersion(example);
  const offers = offersIn(wrong, code).slice(0, 2);
  const kind = offers.at(0)?.safe ? "Safe fix" : "Quick fix";
  const fixes = offers.map(({ title }) => `\`${title}\``).join(" or ");
  return [
    `### ${code}`,
    `**${severity[0].toUpperCase()}${severity.slice(1)}.** ${why}`,
    difference(wrong, example.right),
    ...(fixes ? [`${kind}: ${fixes}`] : []),
  ].join("\n\n");
}

export async function rulesPage(): Promise<string> {
  const sections = LEVELS.flatMap(([level, title]) => [
    `## ${title}`,
    ...RULES.filter((rule) => rule.level === level).map(entry),
  ]);
  const style = await resolveConfig(PAGE);
  return format([INTRODUCTION, ...sections].join("\n\n"), { ...style, filepath: PAGE });
}

if (process.argv[1].endsWith("rules-page.ts"))
  void rulesPage().then((page) => writeFileSync(PAGE, page));
