import { expect, test, vi } from "vitest";
import type { Connection } from "vscode-languageserver";
import type { HeadChoice, Parser } from "../../server/src/parse/parser";
import { sentence } from "../unit/lint/support";
import { Treebanks } from "../../server/src/lsp/treebanks";

const TEXT = sentence("Vede/0/root gatti/1/obj neri/9/amod/ADJ");
const BY_GUESS = 'Attach "neri" (3) to "gatti" (2)';
const CHOICES = [[], [], [{ head: 1, relation: "xcomp", probability: 0.9 }]];

async function firstFix(language: string, state: string, answer: () => Promise<HeadChoice[][]>) {
  const headChoices = vi.fn(answer);
  const parser = { status: { state }, headChoices } as unknown as Parser;
  const treebanks = new Treebanks(
    { sendDiagnostics: vi.fn() } as unknown as Connection,
    () => parser,
    { on: () => undefined, follow: () => undefined },
  );
  const uri = `untitled:/${language}_a-ud-dev.conllu`;
  await treebanks.open({ uri, languageId: "conllu", version: 1, text: TEXT });
  const cursor = { line: 4, character: 0 };
  const [{ title }] = await treebanks.codeActions({
    textDocument: { uri },
    range: { start: cursor, end: cursor },
    context: { diagnostics: [] },
  });
  return { title, asked: headChoices.mock.calls.length > 0 };
}

test("a parser that is ready ranks the fixes of an Italian file", async () => {
  const title = 'Attach "neri" (3) to "Vede" (1)';
  expect(await firstFix("it", "ready", async () => CHOICES)).toEqual({ title, asked: true });
});

test.each([
  ["it", "idle"],
  ["it", "loading"],
  ["en", "ready"],
])("in %s, a parser that is %s is not asked", async (language, state) => {
  expect(await firstFix(language, state, async () => CHOICES)).toEqual({
    title: BY_GUESS,
    asked: false,
  });
});

test.each([
  ["never answers", () => new Promise<never>(() => {})],
  ["fails", () => Promise.reject(new Error("crashed"))],
])("the fixes come although the parser %s", async (_, answer) => {
  expect(await firstFix("it", "ready", answer)).toEqual({ title: BY_GUESS, asked: true });
});
