import { homedir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  CancellationTokenSource,
  LSPErrorCodes,
  Range,
  type MarkupContent,
} from "vscode-languageserver";
import { conlluOf, figureOf } from "../../client/src/parsed";
import type { Parse, ParserStatus } from "../../server/src/protocol";
import { TestClient } from "./client";

let client: TestClient;

beforeAll(async () => void (client = await TestClient.start()));
afterAll(() => client.stop());

async function hover(uri: string, line: number, character: number) {
  const found = await client.hover(uri, line, character);
  return found && { text: (found.contents as MarkupContent).value, range: found.range };
}

test("hover gives a word's lemma, tags, head and tree, and follows edits", async () => {
  const uri = "untitled:hover.txt";
  await client.open(uri, "Piove 👍\r\n\r\nIl gatto dorme sul divano.", "plaintext");
  const word = await hover(uri, 2, 4);
  expect(word?.range).toEqual(Range.create(2, 3, 2, 8));
  expect(word?.text).toMatch(
    /lemma \*gatto\* · NOUN[^]*is the \*nsubj\* of \*\*dorme\*\*[^]*```text[^]*singular/,
  );
  expect((await hover(uri, 2, 16))?.text).toMatch(/\*\*su\*\*, lemma[^]*\*\*il\*\*, lemma/);
  expect(await hover(uri, 2, 2)).toBeNull();

  await client.change(uri, "I cani dormono", Range.create(2, 0, 2, 14));
  expect((await hover(uri, 2, 4))?.text).toContain("lemma *cane*");
  expect(await client.notification<ParserStatus>("albero/status")).toEqual({
    state: "ready",
    model: "accurate",
    device: "cpu",
  });
});

test("a parse gives CoNLL-U, and figures placed in the document", async () => {
  const params = { text: "Piove.\n\nIl gatto dorme.", start: { line: 5, character: 10 } };
  const parse = await client.connection.sendRequest<Parse>("albero/parse", params);
  const [figures, conllu] = [parse.sentences.map(figureOf), conlluOf(parse)];
  expect(figures.map(({ range }) => range)).toEqual([
    Range.create(5, 10, 5, 16),
    Range.create(7, 0, 7, 15),
  ]);
  expect(conllu).toMatch(/^3\tdorme\tdormire\tVERB\t.*\t0\troot\t/m);
});

test("a parse of Markdown skips its markup", async () => {
  const text = "# Piove\n\nIl *gatto* `x` [dorme](a.md).";
  const params = { text, start: { line: 0, character: 0 }, languageId: "markdown" };
  const parse = await client.connection.sendRequest<Parse>("albero/parse", params);
  const figures = parse.sentences.map(figureOf);
  expect(figures.map(({ diagram }) => diagram.text)).toEqual(["Piove", "Il gatto dorme."]);
  expect(figures[1].wordRanges[2]).toEqual(Range.create(2, 16, 2, 21));
});

test("a long parse reports its progress, and can be cancelled", async () => {
  const params = {
    text: "Il gatto dorme.\n\n".repeat(20_000),
    start: { line: 0, character: 0 },
    job: 7,
  };
  const cancellation = new CancellationTokenSource();
  const parse = client.connection.sendRequest("albero/parse", params, cancellation.token);
  expect(await client.notification("albero/progress")).toMatchObject({ job: 7 });
  cancellation.cancel();
  await expect(parse).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
});

test("a model that cannot load says why, until a good one is chosen", async () => {
  const uri = "untitled:failing.txt";
  await client.configure({ parser: { model: "nowhere" } });
  await client.open(uri, "Piove.", "markdown");
  expect((await hover(uri, 0, 0))?.text).toContain("nowhere is not a model");
  expect(
    await client.notification<ParserStatus>("albero/status", ({ state }) => state === "failed"),
  ).toMatchObject({
    reason: expect.stringContaining("nowhere is not a model"),
  });
  const figure = { uri, position: { line: 0, character: 0 } };
  await expect(client.connection.sendRequest("albero/figure", figure)).rejects.toThrow(
    "nowhere is not a model",
  );
  await client.configure({});
  expect((await hover(uri, 0, 0))?.text).toContain("is the root");
});

test("a tilde in a folder's setting is the home folder", async () => {
  await client.configure({ parser: { model: "~/elsewhere" } });
  const status = await client.notification<ParserStatus>("albero/status", ({ model }) =>
    model.endsWith("elsewhere"),
  );
  expect(join(status.model)).toBe(join(homedir(), "elsewhere"));
  await client.configure({});
});
