import { hasSpaceAfter, textOf, tokensOf, type Row } from "../../conllu/sentence";
import { setCells, setSpaceAfter } from "../../edit/cells";
import { setLine } from "../../edit/edit";
import type { Analysis } from "../analysis";
import { only } from "../header";
import { cell, safe, stretch, unsafe, whole, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, RAIN, spoil } from "../samples";
import { isSpaceAt, SPACE, trimEnd } from "../space";
import { named, quoted } from "../wording";
import { adding, firstRow, singleRule, valuePlace } from "./comments";

export function rebuilding({ sentence, header }: Analysis, fix = unsafe): Fix {
  const text = `# text = ${textOf(sentence)}`;
  return fix(`Rebuild "# text" from the tokens`, setLine(header.texts[0].line, text));
}

function mismatchFixes(analysis: Analysis, token: Row, found: string): Fix[] {
  const tokens = tokensOf(analysis.sentence).map(({ row }) => row);
  const at = tokens.indexOf(token);
  if (at > 0 && isSpaceAt(found, 0)) {
    const title = `Remove SpaceAfter=No from ${named({ row: tokens[at - 1] })}`;
    return [unsafe(title, setSpaceAfter(tokens[at - 1], true)), rebuilding(analysis)];
  }
  const next = tokens.at(at + 1);
  const end = next && !hasSpaceAfter(token) ? found.indexOf(next.form, 1) : found.search(SPACE);
  const form = end < 0 ? found : found.slice(0, end);
  const change = unsafe(`Change FORM to ${quoted(form)}`, setCells(token, { form }));
  return form === "" ? [rebuilding(analysis)] : [rebuilding(analysis), change];
}

const missingText = defineRule({
  code: "missing-text",
  level: 2,
  needs: "ids",
  reads: ["form"],
  why: "Every sentence gives its text as it was written, which tokenisers learn from.",
  example: spoil(RAIN, "# text = Piove\n", ""),
  scope: "sentence",
  check(analysis, report) {
    if (analysis.header.texts.length > 0) return;
    const line = firstRow(analysis);
    report(
      whole(line),
      `The sentence has no text. Add "# text = " and its text above it.`,
      (context) =>
        adding(
          analysis,
          context,
          line,
          `Add "# text" from the tokens`,
          `# text = ${textOf(analysis.sentence)}`,
        ),
    );
  },
});

const multipleText = singleRule("texts", "text", {
  code: "multiple-text",
  why: "A sentence has one text. A translation goes in a comment such as `# text_en`.",
  example: spoil(RAIN, "Piove\n", "Piove\n# text = It rains\n"),
});

const emptyText = defineRule({
  code: "empty-text",
  level: 2,
  needs: "ids",
  why: "The text comment holds the sentence.",
  example: spoil(RAIN, "= Piove", "="),
  scope: "sentence",
  check(analysis, report) {
    const text = only(analysis.header.texts);
    if (text?.value !== "") return;
    report(whole(text.line), `"# text" is empty. Write the sentence after the "=".`, () => [
      rebuilding(analysis, safe),
    ]);
  },
});

const textTrailingWhitespace = defineRule({
  code: "text-trailing-whitespace",
  level: 2,
  needs: "columns",
  why: "The text ends with its last token. What follows is told by `SpaceAfter`.",
  example: spoil(RAIN, "Piove\n", "Piove \n"),
  scope: "sentence",
  check({ header }, report) {
    const text = only(header.texts);
    if (!text || !isSpaceAt(text.value, text.value.length - 1)) return;
    const { line } = text;
    const trimmed = trimEnd(line.text);
    report(
      stretch(line, trimmed.length, line.text.length),
      "The text ends with white space. Remove it.",
      () => [safe("Remove the white space", setLine(line, trimmed))],
    );
  },
});

const textFormMismatch = defineRule({
  code: "text-form-mismatch",
  level: 2,
  needs: "ids",
  why: "The tokens' forms, in order, spell the text.",
  example: spoil(CAT, "2\tgatto", "2\tgato"),
  scope: "sentence",
  check(analysis, report) {
    const { mismatch } = analysis.spelling;
    if (!mismatch) return;
    const { token, found } = mismatch;
    const there = found === "" ? "has ended" : `goes on with ${quoted(found)}`;
    const advice = isSpaceAt(found, 0)
      ? "The token before it should not have SpaceAfter=No"
      : "Make the two agree";
    report(
      cell(token, "form"),
      `FORM is ${quoted(token.form)}, but "# text" ${there}. ${advice}.`,
      () => mismatchFixes(analysis, token, found),
    );
  },
});

const textExtraChars = defineRule({
  code: "text-extra-chars",
  level: 2,
  needs: "ids",
  reads: ["form"],
  why: "Every character of the text, except the spaces between tokens, is in a token.",
  example: spoil(RAIN, "Piove\n", "Piove ancora\n"),
  scope: "sentence",
  check(analysis, report) {
    const { rest } = analysis.spelling;
    if (rest === "") return;
    report(
      valuePlace({ line: analysis.header.texts[0].line, value: rest }),
      `No token spells ${quoted(rest)} at the end of the text. Make the tokens and the text agree.`,
      () => [rebuilding(analysis)],
    );
  },
});

export const TEXT_RULES = [
  missingText,
  multipleText,
  emptyText,
  textTrailingWhitespace,
  textFormMismatch,
  textExtraChars,
];
