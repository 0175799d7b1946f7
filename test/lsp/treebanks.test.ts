import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { CodeAction, Diagnostic, TextDocumentEdit, TextEdit } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { CAT, RAIN } from "../../server/src/lint/samples";
import { folderWith } from "../cli/run-albero";
import { fixture } from "../unit/lint/texts";
import { udData } from "../unit/lint/ud-data";
import { TestClient } from "./client";

const AUXILIARY = RAIN.replace("VERB", "AUX");

let client: TestClient;
beforeAll(async () => void (client = await TestClient.start()));
afterAll(() => client.stop());

async function open(
  text: string,
  name = "it_a-ud-dev.conllu",
  folder = folderWith(),
): Promise<string> {
  const uri = pathToFileURL(join(folder, name)).href;
  await client.open(uri, text);
  onTestFinished(() => client.close(uri));
  return uri;
}

async function configure(settings: object): Promise<void> {
  await client.configure(settings);
  onTestFinished(() => client.configure({}));
}

/** Waits until the document has just these diagnostics. The test's time limit is its failure. */
async function until(uri: string, ...codes: string[]): Promise<Diagnostic[]> {
  const found = await client.diagnostics(
    uri,
    (all) => all.map(({ code }) => code).join() === codes.join(),
  );
  client.notifications.length = 0;
  return found;
}

function span(line: number, from: number, to = from) {
  return { start: { line, character: from }, end: { line, character: to } };
}

function applied(text: string, { edit }: CodeAction): string {
  const [{ edits }] = edit!.documentChanges as TextDocumentEdit[];
  return TextDocument.applyEdits(TextDocument.create("a", "conllu", 1, text), edits as TextEdit[]);
}

function tellChanged(path: string): Promise<void> {
  const changes = [{ uri: pathToFileURL(path).href, type: 2 }];
  return client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
}

test("a diagnostic follows the typing, on its cell, with a link to its rule", async () => {
  const uri = await open(RAIN);
  expect(await client.diagnostics(uri)).toEqual([]);
  await client.change(uri, "7", span(2, 25, 26));
  const [diagnostic] = await client.diagnostics(uri);
  expect(diagnostic).toMatchObject({
    code: "unknown-head",
    severity: 1,
    source: "albero",
    range: span(2, 25, 26),
  });
  const link = new URL(diagnostic.codeDescription!.href);
  expect([existsSync(fileURLToPath(link)), link.hash]).toEqual([true, "#unknown-head"]);
});

test.each([
  "cycle",
  "no-root",
  "two-roots",
  "self-loop",
  "head-past-the-end",
  "spaces-for-tabs",
  "bom",
  "crlf",
])("the first quick fix for %s gives the clean file, as an edit to this version", async (name) => {
  const uri = await open(fixture(name));
  const diagnostics = await client.diagnostics(uri);
  const [action] = await client.codeActions(uri, diagnostics[0].range, { diagnostics });
  expect(action).toMatchObject({
    kind: "quickfix",
    edit: { documentChanges: [{ textDocument: { uri, version: 1 } }] },
  });
  expect(action.diagnostics).toContainEqual(diagnostics[0]);
  expect(applied(fixture(name), action)).toBe(fixture("clean"));
});

test("line ends are reported once and fixed throughout", async () => {
  const text = (CAT + RAIN).replaceAll("\n", "\r\n");
  const uri = await open(text);
  const [{ range }] = await until(uri, "non-unix-newline");
  expect(applied(text, (await client.codeActions(uri, range))[0])).toBe(CAT + RAIN);
});

test("fix-all applies the safe fixes and no others", async () => {
  const mistagged = RAIN.replace("VERB", "VREB");
  const text = CAT.replace("Mood=Ind|VerbForm=Fin", "VerbForm=Fin|Mood=Ind") + mistagged.trimEnd();
  const actions = await client.codeActions(await open(text), span(0, 0), {
    only: ["source.fixAll"],
  });
  expect(actions.map(({ kind }) => kind)).toEqual(["source.fixAll.albero"]);
  expect(applied(text, actions[0])).toBe(CAT + mistagged);
});

test("an id is found in a file of the same treebank that is not open, until that file changes", async () => {
  const folder = folderWith({ "it_a-ud-train.conllu": CAT, "it_b-ud-train.conllu": RAIN });
  const uri = await open(CAT + RAIN, "it_a-ud-dev.conllu", folder);
  expect(await client.diagnostics(uri)).toMatchObject([
    { code: "non-unique-sent-id", message: expect.stringContaining("it_a-ud-train.conllu") },
  ]);
  rmSync(join(folder, "it_a-ud-train.conllu"));
  await tellChanged(join(folder, "it_a-ud-train.conllu"));
  await until(uri);
});

test("an open file counts by its unsaved text, and by its saved text once closed", async () => {
  const folder = folderWith({ "it_a-ud-train.conllu": RAIN });
  const dev = await open(CAT, "it_a-ud-dev.conllu", folder);
  const train = await open(RAIN, "it_a-ud-train.conllu", folder);
  await client.diagnostics(train);
  await client.change(train, "1", span(0, 13, 14));
  expect((await until(dev, "non-unique-sent-id"))[0].range).toEqual(span(0, 12, 14));
  await client.close(train);
  await until(dev);
});

test("a byte order mark that the editor hides is reported until the file is saved without it", async () => {
  const folder = folderWith({ "a.conllu": `\ufeff${CAT}` });
  const uri = await open(CAT, "a.conllu", folder);
  expect((await until(uri, "invalid-line"))[0].message).toContain("byte order mark");
  writeFileSync(join(folder, "a.conllu"), CAT);
  await tellChanged(join(folder, "a.conllu"));
  await until(uri);
});

test("the language is the one chosen, else the file name's, else the setting's", async () => {
  const unnamed = await open(AUXILIARY, "a.conllu");
  await until(unnamed);
  await configure({ language: "en" });
  expect((await until(unnamed, "aux-lemma"))[0].message).toContain('"en"');
  const named = await open(AUXILIARY);
  expect((await until(named, "aux-lemma"))[0].message).toContain('"it"');
  await client.connection.sendNotification("albero/setLanguage", { uri: named, language: "fr" });
  expect((await until(named, "aux-lemma"))[0].message).toContain('"fr"');
});

test.each([[{ nonProjective: false }], [{ ignore: ["non-projective"] }], [{ level: 1 }]])(
  "%j turns a rule off",
  async (validation) => {
    const uri = await open(fixture("crossing-arcs"));
    expect(await until(uri, "non-projective")).toMatchObject([{ severity: 3 }]);
    await configure({ validation });
    await until(uri);
  },
);

test("the data folder is read, and read again when it changes", async () => {
  const folder = folderWith(udData("essere"));
  await configure({ validation: { data: join(folder, "data") } });
  const uri = await open(AUXILIARY, "xx_a-ud-dev.conllu");
  expect((await until(uri, "aux-lemma"))[0].message).toContain("which has essere");
  writeFileSync(join(folder, "data/data.json"), udData("piovere")["data/data.json"]);
  await until(uri);
});

test("a data folder that cannot be read says so, and the built-in tables go on", async () => {
  await configure({ validation: { data: folderWith() } });
  const { message } = await client.notification<{ message: string }>("window/showMessage");
  expect(message).toContain("there is no upos.json");
  await until(await open(AUXILIARY), "aux-lemma");
});
