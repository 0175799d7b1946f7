import { isInvisible } from "../../conllu/litter";
import { BYTE_ORDER_MARK, isRow, type Line, type Sentence } from "../../conllu/sentence";
import { insertBefore, removeLine, reorder, setLine } from "../../edit/edit";
import { safe, stretch, unsafe, whole, type Fix } from "../problem";
import { defineRule } from "../rule";
import { CAT, RAIN, SOFA, spoil } from "../samples";
import { skipSpace } from "../space";
import { quoted } from "../wording";

/** A digit of any script, raised, lowered or circled. */
const DIGIT =
  /^\ufeff?[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒፩-፱\u19da\u{10a40}-\u{10a43}\u{10e60}-\u{10e68}\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}]/u;
const MAY_COMPOSE = /[^\t-\u02ff]/;

/** An unreadable line that was meant as a row. In CoNLL-U Plus, any column may come first. */
export function isBrokenRow(line: Line, { columns }: Sentence): boolean {
  if (line.kind !== "unreadable") return false;
  return columns ? !/^\s+#/.test(line.text) : DIGIT.test(line.text);
}

const invalidUtf = defineRule({
  code: "invalid-utf",
  level: 1,
  why: "U+FFFD is what a program leaves in place of bytes that it could not decode.",
  example: spoil(SOFA, "sofà\tNOUN", "sof\ufffd\tNOUN"),
  scope: "line",
  check(line, report) {
    const at = line.text.indexOf("\ufffd");
    if (at < 0) return;
    report(
      stretch(line, at, at + 1),
      "A character was lost here in a change of encoding. Type the right one in place of U+FFFD.",
    );
  },
});

const unicodeNormalization = defineRule({
  code: "unicode-normalization",
  level: 1,
  why: "Text is in Unicode's composed form, NFC, so that words which look the same are the same.",
  example: spoil(SOFA, "sofà\tNOUN", "sofa\u0300\tNOUN"),
  scope: "line",
  check(line, report, { sentence }) {
    if (!MAY_COMPOSE.test(line.text)) return;
    const composed = line.text.normalize();
    if (composed === line.text) return;
    let at = 0;
    while (line.text[at] === composed[at]) at++;
    const start = line.text.slice(0, at).search(/(?<!\S)\S*$/);
    const [word] = /^\S*./s.exec(line.text.slice(start))!;
    const end = start + Math.max(word.trimEnd().length, 1);
    report(
      stretch(line, start, end),
      `${quoted(line.text.slice(start, end))} is not in Unicode's composed form. Write it in NFC.`,
      () => [
        safe(
          "Convert the sentence to NFC",
          sentence.lines.flatMap((other) => setLine(other, other.text.normalize())),
        ),
      ],
    );
  },
});

const pseudoEmptyLine = defineRule({
  code: "pseudo-empty-line",
  level: 1,
  why: "Tools find the end of a sentence by a line that holds nothing, not even spaces.",
  example: spoil(RAIN, "\n\n", "\n \n"),
  scope: "line",
  check(line, report) {
    if (line.kind !== "blank" || line.text === "") return;
    report(whole(line), "This line holds only white space. It should be empty.", () => [
      safe("Empty the line", setLine(line, "")),
    ]);
  },
});

const invalidLine = defineRule({
  code: "invalid-line",
  level: 1,
  fatal: true,
  why: "A line is a comment, a row that starts with its id, or empty. No byte order mark comes first.",
  example: spoil(CAT, "4\t.", "Check this\n4\t."),
  scope: "line",
  check(line, report, { sentence }) {
    if (line.text.startsWith(BYTE_ORDER_MARK)) {
      report(
        stretch(line, 0, 1),
        "The line starts with a byte order mark (U+FEFF). CoNLL-U is UTF-8 without one.",
        () => [safe("Remove the byte order mark", setLine(line, line.text.slice(1)))],
      );
    } else if (isInvisible(line)) {
      report(whole(line), "This line holds only invisible characters. Remove it.", () => [
        safe("Remove the line", removeLine(line)),
      ]);
    } else if (line.kind === "unreadable" && !isBrokenRow(line, sentence)) {
      const message = `This line is neither a row nor a comment. Start it with an id or with "#".`;
      report(whole(line), message, () => {
        const text = line.text.slice(skipSpace(line.text, 0));
        const indented = /^(#|\d[^\t]*(\t[^\t]*){9}$)/.test(text);
        return indented
          ? [safe("Remove the indentation", setLine(line, text))]
          : [
              unsafe("Make it a comment", setLine(line, `# ${text}`)),
              unsafe("Delete the line", removeLine(line)),
            ];
      });
    }
  },
});

function commentFixes({ lines }: Sentence, first: Line): Fix[] {
  const [before, after] = [lines.slice(0, first.index), lines.slice(first.index)];
  const next = after.find((line) => line.kind !== "comment");
  if (before.some(isRow) && next && /^(1|1-\d+|0\.1)\s/.test(next.text)) {
    return [safe("End the sentence before this comment", insertBefore(first, ""))];
  }
  if (!before.some(isRow)) return [];
  const ordered = lines.toSorted((a, b) => +(b.kind === "comment") - +(a.kind === "comment"));
  // After the last row, a comment may as well belong to the next sentence.
  const fix = next && isRow(next) ? safe : unsafe;
  return [fix("Move the comments above the rows", reorder(lines, ordered))];
}

const misplacedComment = defineRule({
  code: "misplaced-comment",
  level: 1,
  fatal: true,
  why: "Comments come before a sentence's rows. One after them often means a lost blank line.",
  example: spoil(RAIN + CAT, "\n\n", "\n"),
  scope: "sentence",
  check({ sentence, otherLines }, report) {
    for (const line of otherLines) {
      // One report for each run of comments.
      if (line.kind !== "comment" || line.index === 0) continue;
      if (sentence.lines[line.index - 1].kind === "comment") continue;
      report(
        whole(line),
        "This comment comes after a row. Put it above the rows, or end the sentence with a blank line.",
        () => commentFixes(sentence, line),
      );
    }
  },
});

const emptySentence = defineRule({
  code: "empty-sentence",
  level: 1,
  why: "Each blank line ends a sentence, so there is one after each sentence and no other.",
  example: spoil(RAIN, "\n\n", "\n\n\n"),
  scope: "sentence",
  check({ sentence, otherLines }, report) {
    for (const line of otherLines) {
      if (line.kind !== "blank") continue;
      if (line.index === 0 || sentence.lines[line.index - 1].kind === "blank") {
        report(whole(line), "This blank line ends no sentence. Remove it.", () => [
          safe("Remove the blank line", removeLine(line)),
        ]);
      } else if (!sentence.lines.some((other) => isRow(other) || isBrokenRow(other, sentence))) {
        report(whole(line), "The sentence that ends here has no rows. It needs a word.", () => [
          unsafe("Join the comments to the next sentence", removeLine(line)),
        ]);
      }
    }
  },
});

const missingEmptyLine = defineRule({
  code: "missing-empty-line",
  level: 1,
  why: "A blank line follows every sentence, even the last, so that files can be joined.",
  example: spoil(RAIN, "\n\n", "\n"),
  scope: "sentence",
  check({ sentence: { lines, words } }, report) {
    const last = lines[lines.length - 1];
    if (last.kind === "blank") return;
    const text = last.text + (last.end || "\n").repeat(2);
    report(whole(last), "The last sentence is not closed. Add a blank line after it.", () =>
      words.length > 0 ? [safe("Add the blank line", [{ line: last.index, text }])] : [],
    );
  },
});

const nonUnixNewline = defineRule({
  code: "non-unix-newline",
  level: 1,
  oncePerFile: true,
  why: "Lines end with LF alone. A file reports this once, on the last line that ends otherwise.",
  example: spoil(RAIN, "_\n\n", "_\r\n\n"),
  scope: "sentence",
  check({ sentence: { lines } }, report) {
    const isForeign = ({ end }: Line): boolean => end !== "\n" && end !== "";
    const last = lines.findLast(isForeign);
    if (!last) return;
    const end = last.end === "\r" ? "CR" : "CR LF";
    report(whole(last), `This file has lines that end with ${end}. Use LF alone.`, () => {
      const edit = lines.filter(isForeign).map(({ index, text }) => ({
        line: index,
        text: `${text}\n`,
      }));
      return [safe("End all lines with LF", edit)];
    });
  },
});

export const LINE_RULES = [
  invalidUtf,
  unicodeNormalization,
  pseudoEmptyLine,
  invalidLine,
  misplacedComment,
  emptySentence,
  missingEmptyLine,
  nonUnixNewline,
];
