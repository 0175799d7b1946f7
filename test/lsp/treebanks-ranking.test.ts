import { expect, test, vi } from "vitest";
import { Treebank } from "../../server/src/document/treebank";
import type { CorpusParser } from "../../server/src/inference/parser";
import { HeadAdvice } from "../../server/src/lsp/advice";
import { codeActions } from "../../server/src/lsp/code-actions";
import type { Workspace } from "../../server/src/lsp/workspace";
import type { HeadChoice } from "../../server/src/parse/parser";
import { sentence } from "../unit/lint/support";

const TEXT = sentence("Vede/0/root gatti/1/obj neri/9/amod/ADJ");
const BY_GUESS = 'Attach "neri" (3) to "gatti" (2)';
const CHOICES = [[], [], [{ head: 1, relation: "xcomp", probability: 0.9 }]];

async function firstFix(language: string, state: string, answer: () => Promise<HeadChoice[][]>) {
  const headChoices = vi.fn(answer);
  const parser = {
    status: { state },
    description: { language: "it" },
    headChoices,
  } as unknown as CorpusParser;
  const uri = "untitled:/a.conllu";
  const workspace = {
    treebanks: new Map([[uri, new Treebank(uri, 1, TEXT, language)]]),
    advice: new HeadAdvice(() => parser),
    secondOpinions: { on: () => undefined },
  } as unknown as Workspace;
  const cursor = { line: 4, character: 0 };
  const [{ title }] = await codeActions(workspace, {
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
