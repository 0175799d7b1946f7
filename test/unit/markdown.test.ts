import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MarkdownReader, markdownParagraphs, sourceSpan } from "../../server/src/document/markdown";
import { paragraphSpans } from "../../server/src/parse/paragraphs";

const PAGE = `---
title: Appunti
---

# Il *gatto* #

Dorme sul [divano nuovo](https://example.org "un titolo"), perch&eacute; \`x = 1\` è **stanco**.[^1]
![una foto](gatto.png) Vedi <https://example.org> e <b>poi</b><code>ls</code>\\!

\`\`\`js
const codice = 1;

niente();
\`\`\`

> Prima riga\\
> e seconda.

- [x] Comprare il latte
1. Uscire

| Nome | Età |
| ---- | --- |

<div>
Solo HTML.
</div>

    rientrato

[divano]: https://example.org
`;

function prose(markdown: string) {
  return markdownParagraphs(markdown).map(({ text }) => text.replace(/\s+/g, " "));
}

test("a long run of spaces, or a line break of either kind, is only white space", () => {
  expect(prose(`uno${" ".repeat(1_000_000)}due  \ntre\\\nquattro`)).toEqual([
    "uno due tre quattro",
  ]);
});

test.each([
  ["LF", PAGE],
  ["CRLF and a byte order mark", `\ufeff${PAGE.replaceAll("\n", "\r\n")}`],
])("only prose is left, and each word keeps its place: %s", (_, page) => {
  expect(prose(page)).toEqual([
    "Il gatto",
    "Dorme sul divano nuovo, perché è stanco. Vedi e poi!",
    "Prima riga e seconda.",
    "Comprare il latte",
    "Uscire",
    "Nome",
    "Età",
  ]);
  for (const paragraph of markdownParagraphs(page)) {
    for (const { 0: word, index } of paragraph.text.matchAll(/\p{L}+/gu)) {
      const { start, end } = sourceSpan(paragraph, { start: index, end: index + word.length });
      expect(page.slice(start, end)).toBe(word === "perché" ? "perch&eacute;" : word);
    }
  }
});

test("a rule at the start is no front matter", () => {
  expect(prose("---\n\nPiove.\n\n---\n")).toEqual(["Piove."]);
});

test("in any text, a paragraph is one paragraph to the parser, and its letters are the source's", async () => {
  const parts = [..."*_`[]()<>#-|!\\ \n\r~", "\n", "è", "casa", "> ", "<br>", "`a`", "\r\n", "😀"];
  const markdown = fc
    .array(fc.constantFrom(...parts), { size: "medium" })
    .map((all) => all.join(""));
  const holds = (source: string) => {
    for (const paragraph of markdownParagraphs(source)) {
      expect(paragraphSpans(paragraph.text)).toEqual([{ start: 0, end: paragraph.text.length }]);
      for (const { 0: letter, index } of paragraph.text.matchAll(/\p{L}/gu)) {
        const { start, end } = sourceSpan(paragraph, { start: index, end: index + 1 });
        expect(source.slice(start, end)).toBe(letter);
      }
    }
  };
  await fc.assert(fc.property(markdown, holds), { seed: 6, numRuns: 500 });
});

test("after any edits, a reader finds what a fresh one finds", async () => {
  const piece = fc.constantFrom(
    ...["Piove *forte*.\n\n", "Nevica\r\n\r\n", "\n", "\n\n", "- uno\n\n", "  ", "    ", "```\n"],
    ...[
      "> due\n\n",
      "<!--",
      "-->",
      "---\n",
      "a|b\n",
      "-|-\n",
      "[x]: y\n",
      "1. tre",
      "# Titolo\n\n",
    ],
  );
  const edit = fc.tuple(fc.nat(30), fc.nat(2), fc.array(piece, { maxLength: 2 }));
  const agrees = (pieces: string[], edits: [number, number, string[]][]) => {
    const reader = new MarkdownReader();
    for (const [at, removed, added] of edits) {
      pieces = pieces.toSpliced(at, removed, ...added);
      expect(reader.paragraphsOf(pieces.join(""))).toEqual(markdownParagraphs(pieces.join("")));
    }
  };
  const text = fc.array(piece, { minLength: 10, maxLength: 30 });
  await fc.assert(fc.property(text, fc.array(edit, { minLength: 4 }), agrees), {
    seed: 6,
    numRuns: 400,
  });
});
