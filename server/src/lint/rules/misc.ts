import type { Attribute } from "../../conllu/attributes";
import type { Row } from "../../conllu/sentence";
import { setItem } from "../../edit/cells";
import { item, safe, unsafe, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, spoil } from "../samples";
import { trim } from "../space";
import { quoted } from "../wording";

/** The attributes that UD itself defines. */
const KNOWN = ["SpaceAfter", "Lang", "Translit", "LTranslit", "Gloss", "LId", "LDeriv", "Ref"];
const BY_LOWER_CASE = new Map(KNOWN.map((name) => [name.toLowerCase(), name]));
const PADDED = /^\p{White_Space}|\p{White_Space}$/u;
const GLOSSED = CAT.replace("nsubj\t_\t_", "nsubj\t_\tGloss=cat");

/** Also folds the capital "İ" of a Turkish keyboard, and the long "ſ". */
function folded(name: string): string {
  return name.replaceAll("İ", "i").replaceAll("ſ", "s").toLowerCase();
}

export function miscRemoval(row: Row, attribute: Attribute): Fix {
  return unsafe(`Remove ${quoted(attribute.text)}`, setItem(row, "misc", attribute));
}

const emptyMisc = defineRule({
  code: "empty-misc",
  level: 2,
  severity: "warning",
  why: "A bar separates the attributes of MISC, so a stray one leaves an empty attribute.",
  example: spoil(GLOSSED, "=cat", "=cat|"),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      if (attribute.text !== "") continue;
      const message = `MISC has an empty attribute. Remove the stray "|", or escape it if it is part of a value.`;
      // The bar may be the value, as in `Gloss=|`.
      const fix = /=\|/.test(row.misc) || row.form.includes("|") ? unsafe : safe;
      report(item(row, "misc", attribute), message, () => [
        fix("Remove the empty attribute", setItem(row, "misc", attribute)),
      ]);
    }
  },
});

const emptyMiscKey = defineRule({
  code: "empty-misc-key",
  level: 2,
  severity: "warning",
  why: "A value in MISC has a name before its `=`.",
  example: spoil(GLOSSED, "Gloss=", "="),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      if (attribute.name !== "" || attribute.value === undefined) continue;
      const message = `${quoted(attribute.text)} has no name. Write it as Name=Value.`;
      report(item(row, "misc", attribute), message, () => [miscRemoval(row, attribute)]);
    }
  },
});

const miscExtraSpace = defineRule({
  code: "misc-extra-space",
  level: 2,
  severity: "warning",
  why: "Space around a name or a value in MISC becomes part of it.",
  example: spoil(GLOSSED, "=cat", "= cat"),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      const { name, value } = attribute;
      if (!PADDED.test(name) && !PADDED.test(value ?? "")) continue;
      const message = `${quoted(attribute.text)} has space around its name or value. Remove it.`;
      report(item(row, "misc", attribute), message, () => {
        const text = value === undefined ? trim(name) : `${trim(name)}=${trim(value)}`;
        // The space may be all that the value says, as in `SpacesAfter= `.
        const fix = value && trim(value) === "" ? unsafe : safe;
        return [fix("Remove the space", setItem(row, "misc", attribute, text || undefined))];
      });
    }
  },
});

const miscAttrTypo = defineRule({
  code: "misc-attr-typo",
  level: 2,
  severity: "warning",
  why: `Tools know ${KNOWN.join(", ")} only by their exact spelling.`,
  example: spoil(GLOSSED, "Gloss", "gloss"),
  scope: "misc",
  check(row, report, attributes) {
    for (const attribute of attributes) {
      const known = BY_LOWER_CASE.get(folded(trim(attribute.name)));
      if (known === undefined || known === attribute.name) continue;
      const text = known + attribute.text.slice(attribute.name.length);
      report(
        item(row, "misc", attribute),
        `${quoted(attribute.name)} looks like a slip for ${known}.`,
        () => [unsafe(`Change to ${known}`, setItem(row, "misc", attribute, text))],
      );
    }
  },
});

const repeatedMisc = defineRule({
  code: "repeated-misc",
  level: 2,
  why: "Each attribute that UD defines for MISC comes once in a row.",
  example: spoil(GLOSSED, "Gloss=cat", "Gloss=cat|Gloss=tomcat"),
  scope: "misc",
  check(row, report, attributes) {
    const firsts = new Map<string, Attribute>();
    for (const attribute of attributes) {
      if (!KNOWN.includes(attribute.name)) continue;
      const first = firsts.get(attribute.name);
      if (!first) {
        firsts.set(attribute.name, attribute);
        continue;
      }
      report(item(row, "misc", attribute), `${attribute.name} is given twice. Keep one.`, () =>
        first.text === attribute.text
          ? [safe("Remove the copy", setItem(row, "misc", attribute))]
          : [miscRemoval(row, attribute), miscRemoval(row, first)],
      );
    }
  },
});

export const MISC_RULES = [emptyMisc, emptyMiscKey, miscExtraSpace, miscAttrTypo, repeatedMisc];
