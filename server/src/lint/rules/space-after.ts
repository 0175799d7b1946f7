import { attributesOf } from "../../conllu/attributes";
import { hasSpaceAfter, rangeOf, type Row } from "../../conllu/sentence";
import { setItem, setSpaceAfter } from "../../edit/cells";
import { removeLine } from "../../edit/edit";
import type { Analysis } from "../analysis";
import type { Statement } from "../header";
import { cell, item, safe, unsafe, whole, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, GAPPING, RAIN, SOFA, spoil } from "../samples";
import { named, quoted } from "../wording";
import { singleRule } from "./comments";
import { miscRemoval } from "./misc";
import { rebuilding } from "./text";

const NO_SPACE = "SpaceAfter=No";

function dropping(row: Row): Fix[] {
  const attribute = attributesOf(row.misc).find(({ text }) => text.includes(NO_SPACE))!;
  return [miscRemoval(row, attribute)];
}

function opening({ header }: Analysis): Statement {
  return header.newdocs.at(0) ?? header.newpars[0];
}

const missingSpaceafter = defineRule({
  code: "missing-spaceafter",
  level: 2,
  needs: "ids",
  reads: ["form"],
  why: "A token that the next one follows with no space says so, so that the text can be rebuilt.",
  example: spoil(CAT, NO_SPACE, "_"),
  scope: "sentence",
  check(analysis, report) {
    const { unspaced, mismatch, rest } = analysis.spelling;
    // If the text is off elsewhere, this token may just be cut short.
    const fix = mismatch || rest !== "" ? unsafe : safe;
    for (const row of unspaced) {
      report(
        cell(row, "misc"),
        `No space follows ${named({ row })} in the text. Add ${NO_SPACE}.`,
        () => {
          const adding = fix(`Add ${NO_SPACE}`, setSpaceAfter(row, false));
          return adding.safe ? [adding] : [adding, rebuilding(analysis)];
        },
      );
    }
  },
});

const nospaceafterYes = defineRule({
  code: "nospaceafter-yes",
  level: 2,
  onlyWithText: true,
  why: "`NoSpaceAfter=Yes` is an old spelling that tools no longer read.",
  example: spoil(CAT, NO_SPACE, "NoSpaceAfter=Yes"),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      if (!attribute.text.includes("NoSpaceAfter=Yes")) continue;
      report(
        item(row, "misc", attribute),
        `NoSpaceAfter=Yes is out of use. Write ${NO_SPACE}.`,
        () => [
          unsafe(`Change to ${NO_SPACE}`, setItem(row, "misc", attribute, NO_SPACE)),
          miscRemoval(row, attribute),
        ],
      );
    }
  },
});

const spaceafterValue = defineRule({
  code: "spaceafter-value",
  level: 2,
  onlyWithText: true,
  why: "`SpaceAfter` has the one value `No`. Unusual white space is recorded in `SpacesAfter`.",
  example: spoil(CAT, "=No", "=no"),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      const { name, value } = attribute;
      if (name !== "SpaceAfter" || value === undefined || value === "No") continue;
      const message = `SpaceAfter cannot be ${quoted(value)}. Write ${NO_SPACE}, or leave it out.`;
      report(item(row, "misc", attribute), message, () => {
        const text = value.startsWith("\\") ? `SpacesAfter=${value}` : NO_SPACE;
        const change = unsafe(`Change to ${quoted(text)}`, setItem(row, "misc", attribute, text));
        const fixes = [change, miscRemoval(row, attribute)];
        return /^yes$/i.test(value) ? fixes.reverse() : fixes;
      });
    }
  },
});

const spaceafterEmptyNode = defineRule({
  code: "spaceafter-empty-node",
  level: 2,
  onlyWithText: true,
  why: "An empty node is not in the text, so nothing follows it there.",
  example: spoil(GAPPING, "2:conj\t_", `2:conj\t${NO_SPACE}`),
  scope: "node",
  when: ({ isWord }) => !isWord,
  check({ row }, report) {
    if (!row.misc.includes(NO_SPACE)) return;
    report(cell(row, "misc"), `An empty node takes no ${NO_SPACE}. Remove it.`, () =>
      dropping(row),
    );
  },
});

const spaceafterMwtNode = defineRule({
  code: "spaceafter-mwt-node",
  level: 2,
  onlyWithText: true,
  needs: "ids",
  why: "Spacing belongs to the token in the text, and not to the words inside it.",
  example: spoil(SOFA, "case\t_\t_", `case\t_\t${NO_SPACE}`),
  scope: "sentence",
  check(analysis, report) {
    for (const range of analysis.ranges) {
      const { first, last } = rangeOf(range);
      for (let position = first; position <= last; position++) {
        const { row } = analysis.word(position);
        if (!row.misc.includes(NO_SPACE)) continue;
        const message = `${named({ row })} is inside the token ${quoted(range.form)}. Only the range line takes ${NO_SPACE}.`;
        report(cell(row, "misc"), message, () => {
          const move = [...setSpaceAfter(range, false), ...setSpaceAfter(row, true)];
          const moving = hasSpaceAfter(range) ? [unsafe("Move it to the range line", move)] : [];
          return [...moving, ...dropping(row)];
        });
      }
    }
  },
});

const multipleNewdoc = singleRule("newdocs", "newdoc", {
  code: "multiple-newdoc",
  why: "One document starts at a sentence, at most.",
  example: spoil(`# newdoc\n${RAIN}`, "# newdoc", "# newdoc\n# newdoc"),
});

const multipleNewpar = singleRule("newpars", "newpar", {
  code: "multiple-newpar",
  why: "One paragraph starts at a sentence, at most.",
  example: spoil(`# newpar\n${RAIN}`, "# newpar", "# newpar\n# newpar"),
});

const spaceafterNewdocpar = defineRule({
  code: "spaceafter-newdocpar",
  level: 2,
  why: "A paragraph or a document ends with white space, so its last token has no `SpaceAfter=No`.",
  example: spoil(`${RAIN}# newpar\n${CAT}`, "root\t_\t_", `root\t_\t${NO_SPACE}`),
  scope: "treebank",
  check: ({ opens }, earlier) =>
    opens && !earlier.endsWithSpace
      ? `The sentence before this break ends with ${NO_SPACE}. Remove that, or the break.`
      : undefined,
  place: (analysis) => whole(opening(analysis).line),
  fixes: ({ header }) => [
    unsafe(
      "Remove the break",
      [...header.newdocs, ...header.newpars].flatMap(({ line }) => removeLine(line)),
    ),
  ],
});

export const SPACE_AFTER_RULES = [
  missingSpaceafter,
  nospaceafterYes,
  spaceafterValue,
  spaceafterEmptyNode,
  spaceafterMwtNode,
  multipleNewdoc,
  multipleNewpar,
  spaceafterNewdocpar,
];
