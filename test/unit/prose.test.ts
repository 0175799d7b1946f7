import { expect, test, vi } from "vitest";
import { Range, type Connection, type PublishDiagnosticsParams } from "vscode-languageserver";
import { MarkdownReader } from "../../server/src/document/markdown";
import { passageAt, passagesOf } from "../../server/src/document/passages";
import { Texts } from "../../server/src/lsp/texts";
import type { Parser } from "../../server/src/parse/parser";
import { conlluOf } from "./drawn";

/** The trees are given, since no model can be relied on to draw a crossing arc. */
const TREES: Record<string, string> = {
  Piove: "Piove/0/root",
  "Nevica forte": "Nevica/0/root forte/1/advmod",
  "Ne compra un chilo": "Ne/4/nmod compra/0/root un/4/det chilo/2/obj",
};
const uri = "untitled:a.txt";

function openText(text: string, languageId = "plaintext") {
  const parsed: string[] = [];
  const parser = {
    async *parseText([paragraph]: string[]) {
      parsed.push(paragraph);
      const words = [...paragraph.matchAll(/\S+/g)];
      const spans = words.map(({ 0: form, index }) => ({ start: index, end: index + form.length }));
      yield { conllu: conlluOf(TREES[paragraph]), spans };
    },
  } as unknown as Parser;
  const published: PublishDiagnosticsParams[] = [];
  const connection = {
    sendDiagnostics: (params: PublishDiagnosticsParams) => published.push(params),
  };
  const texts = new Texts(connection as unknown as Connection, () => parser);
  texts.open({ uri, languageId, version: 1, text });
  const next = () => vi.waitUntil(() => published.shift(), { timeout: 10_000 });
  return { texts, parsed, next };
}

test("a crossing arc is reported on its word, and only an edited paragraph is parsed again", async () => {
  const { texts, parsed, next } = openText("Piove\n\nNe compra un chilo\n");
  expect(await next()).toMatchObject({
    version: 1,
    diagnostics: [{ code: "non-projective", severity: 3, range: Range.create(2, 0, 2, 2) }],
  });
  const contentChanges = [{ range: Range.create(0, 0, 0, 5), text: "\nNevica forte" }];
  texts.change({ textDocument: { uri, version: 2 }, contentChanges });
  expect(await next()).toMatchObject({
    version: 2,
    diagnostics: [{ range: Range.create(3, 0, 3, 2) }],
  });
  expect(parsed).toEqual(["Piove", "Ne compra un chilo", "Nevica forte"]);
});

test("the diagnostics go when they are turned off, and when the text is closed", async () => {
  const { texts, next } = openText("Ne compra un chilo");
  expect((await next()).diagnostics).toHaveLength(1);
  texts.configure(false, false);
  expect((await next()).diagnostics).toEqual([]);
  texts.configure(true, false);
  expect((await next()).diagnostics).toHaveLength(1);
  texts.close(uri);
  expect((await next()).diagnostics).toEqual([]);
});

test("the lines on screen are parsed first", async () => {
  const { texts, parsed, next } = openText("Piove\n\nNe compra un chilo\n\nNevica forte");
  texts.noteVisible({ uri, from: 2, to: 2 });
  expect((await next()).diagnostics).toHaveLength(1);
  await next();
  expect(parsed).toEqual(["Ne compra un chilo", "Nevica forte", "Piove"]);
});

test("in Markdown only the prose is parsed, and its words keep their places", async () => {
  const { parsed, next } = openText(
    "```\nx\n```\n\n> **Ne** [compra](a.md) un chilo\n",
    "markdown",
  );
  expect((await next()).diagnostics).toMatchObject([{ range: Range.create(4, 4, 4, 6) }]);
  expect(parsed).toEqual(["Ne compra un chilo"]);
});

test("a long paragraph is cut only where a sentence has surely ended", () => {
  const sentences = ["Il prof. Rossi legge, ecc. E poi dorme.", "«Piove!» disse G. Verdi a casa."];
  const text = `${sentences.join(" ")}\n`.repeat(10);
  const passages = passagesOf(text);
  expect(passages.map((each) => each.text.trim())).toEqual(Array(10).fill(sentences).flat());
  for (const { start, end, text: own } of passages) expect(text.slice(start, end)).toBe(own);
});

test.each([
  ["no full stop", "e poi ".repeat(15_000), /poi ?$|e$/],
  ["no capital", "e poi piove. ".repeat(7000), /\. ?$/],
  ["no space", "😀".repeat(90_000), /😀$/],
])("a text with %s is cut into passages that a hover can wait for", (_, text, ending) => {
  const passages = passagesOf(text);
  expect(
    passages
      .map((each) => each.text)
      .join("")
      .replaceAll(" ", ""),
  ).toBe(text.replaceAll(" ", ""));
  for (const { start, end, text: own } of passages) {
    expect([...own].length).toBeLessThanOrEqual(12_000);
    expect(own).toBe(text.slice(start, end));
    expect(own.slice(-9)).toMatch(ending);
  }
  expect(passageAt(text, passages[5].start + 1)?.start).toBe(passages[5].start);
});

test.each([undefined, new MarkdownReader()])(
  "the passage at a place is the one that the whole text has there",
  (markdown) => {
    const two = "Il gatto dorme. Il *cane* corre. ";
    const paragraphs = [two, two.repeat(200), "e poi ".repeat(900), " ".repeat(5000), two, two];
    const text = paragraphs.join("\r\n\r\n").trimEnd();
    const all = passagesOf(text, markdown);
    for (let at = text.length; at >= 0; at -= 37) {
      const expected = all.find(({ start, end }) => start <= at && at <= end);
      const found = passageAt(text, at, markdown);
      expect([found?.start, found?.text]).toEqual([expected?.start, expected?.text]);
    }
  },
);
