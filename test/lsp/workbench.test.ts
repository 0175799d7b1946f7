import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type * as lsp from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Change, Figure, Menu, Outcome, Question } from "../../server/src/protocol";
import { sentence } from "../unit/lint/support";
import { TestClient } from "./client";

const TEXT = readFileSync("test/fixtures/workbench.conllu", "utf8");
const CAT = sentence("Il/2/det gatto/3/nsubj dorme/0/root");
const folder = mkdtempSync(join(tmpdir(), "albero-"));
let client: TestClient;
let opened = 0;

beforeAll(
  async () => void (client = await TestClient.start({ rootUri: pathToFileURL(folder).href })),
);
afterAll(async () => {
  await client.stop();
  rmSync(folder, { recursive: true });
});

/** An open document, in which `‸` marks the cursor. */
async function open(marked: string, language = "it") {
  const uri = `untitled:/${language}_t${++opened}-ud-dev.conllu`;
  const text = marked.replace("‸", "");
  const document = TextDocument.create(uri, "conllu", 1, text);
  const position = document.positionAt(Math.max(marked.indexOf("‸"), 0));
  const source = { uri, version: 1, line: position.line };
  await client.open(uri, text);
  const send = <T>(method: string, params: object) =>
    client.connection.sendRequest<T>(method, params);
  const apply = (edits: readonly lsp.TextEdit[]) => TextDocument.applyEdits(document, [...edits]);
  const result = (outcome: Outcome) =>
    "edits" in outcome ? apply(outcome.edits) : outcome.refusal;
  return {
    uri,
    position,
    apply,
    send,
    textAt: ({ range }: { range: lsp.Range }) => document.getText(range),
    ask: <T>(method: string, params = {}) =>
      send<T>(`textDocument/${method}`, { textDocument: { uri }, position, ...params }),
    menu: (question: Question) => send<Menu>("albero/menu", { ...source, question }),
    change: async (change: Change) => result(await send("albero/change", { ...source, change })),
    append: async (conllu: string) =>
      result(await send("albero/append", { uri, conllu, opensDocument: false })),
    actions: (context: object = { only: ["refactor"] }) =>
      client.codeActions(uri, { start: position, end: position }, context),
  };
}

const at = (before: string, text = TEXT) => text.replace(before, "$&‸");
const editsOf = (edit?: lsp.WorkspaceEdit) =>
  (edit!.documentChanges![0] as lsp.TextDocumentEdit).edits as lsp.TextEdit[];

describe("code actions", () => {
  test("a word splits at the cursor, by an edit for this version", async () => {
    const file = await open(at("5\ttor"));
    const split = (await file.actions()).find(({ title }) => title === 'Split into "tor" + "ta"')!;
    expect(split).toMatchObject({
      kind: "refactor.rewrite",
      edit: { documentChanges: [{ textDocument: { version: 1 } }] },
    });
    expect(file.apply(editsOf(split.edit))).toMatch(
      /^5\ttor\t.*\n6\tta\t.*\n7\t,\t.*\t9\.1:punct\t/m,
    );
  });

  test("a form becomes the multiword token that it is elsewhere", async () => {
    const file = await open(TEXT + at("2\t", sentence("Parla/0/root della/3/case/ADP zia/1/obl")));
    const action = (await file.actions()).find(({ title }) => title.includes('"di" + "la"'))!;
    expect(file.apply(editsOf(action.edit))).toMatch(
      /2-3\tdella.*\n2\tdi\tdi\tADP.*\t4\tcase.*\n3\tla\til\tDET.*\t4\tdet.*\n4\tzia/,
    );
  });

  test("every kind of edit is offered where it applies, and none unasked", async () => {
    const titles = async (text: string) =>
      (await (await open(text)).actions()).map(({ title }) => title).join("\n");
    const onWord = await titles(at("\n11\t"));
    for (const title of [
      "Merge",
      "Make one multiword",
      "Insert",
      "Delete",
      "Add an empty",
      "Start a new",
      "with the next",
      "Reparse",
    ])
      expect(onWord).toContain(title);
    expect(await titles(at("\n8.1"))).toContain("Remove the empty node");
    expect(await titles(at("\n3-4"))).toContain("Dissolve");
    expect(await (await open(at("\n11\t"))).actions({ triggerKind: 2 })).toEqual([]);
  });

  test("a source action gives a file DEPS", async () => {
    const file = await open(CAT);
    const [{ edit }] = await file.actions({ only: ["source.fillDeps"] });
    expect(file.apply(editsOf(edit))).toContain("\t3\tnsubj\t3:nsubj\t");
  });

  test("renaming a form changes the text too", async () => {
    const file = await open(at("2\tga", CAT));
    const edit = await file.ask<lsp.WorkspaceEdit>("rename", { newName: "cane" });
    expect(file.apply(editsOf(edit))).toBe(CAT.replaceAll("gatto", "cane"));
  });
});

describe("completion", () => {
  async function complete(text: string, label?: string) {
    const file = await open(text);
    const { items } = await file.ask<lsp.CompletionList>("completion");
    const chosen = items.find((item) => item.label === label);
    return {
      labels: items.map((item) => item.label),
      text: chosen && file.apply([chosen.textEdit as lsp.TextEdit]),
    };
  }

  test("a half-typed line gets the analysis that its form has elsewhere", async () => {
    const { text } = await complete(`${TEXT}1\tTorta\t‸\n`, "torta");
    expect(text).toBe(`${TEXT}1\tTorta\ttorta\tNOUN\tS\tGender=Fem|Number=Sing\n`);
  });

  test("the tag that the form has elsewhere comes first", async () => {
    const { labels } = await complete(`${TEXT}1\te\te\t‸`);
    expect([labels[0], labels.length]).toEqual(["CCONJ", 17]);
  });

  test("features are those of the tag, and land in their sorted place", async () => {
    const { labels, text } = await complete(
      TEXT.replace("Gender=Fem|Number=Sing", "Number=Sing|Ge‸"),
      "Gender=Fem",
    );
    expect(text).toBe(TEXT);
    expect(labels.filter((label) => /^(Number=|PronType=Art)/.test(label))).toEqual([]);
  });

  test("heads are shown by their words, make no cycle, and take DEPS along", async () => {
    const { labels, text } = await complete(
      at("ridere\tVERB\tV\tMood=Ind|VerbForm=Fin\t"),
      "1 Ugo",
    );
    expect(labels.toSorted()).toEqual(["0 root", "1 Ugo", "2 legge", "5 ."]);
    expect(text).toContain("\t1\tconj\t1:conj:e\t");
  });

  test("relations are the language's, the likeliest first", async () => {
    const { labels } = await complete(TEXT + CAT.replace("\tdet", "\t‸_"));
    expect(labels[0]).toBe("det");
    expect(labels).toContain("expl:impers");
    expect((await complete(at("\t2:obl:d"))).labels).toContain("2:obl:da");
  });

  test("the counts follow the typing", async () => {
    const file = await open(`${CAT}1\tgatto\t‸`);
    await file.ask("completion");
    await client.change(file.uri, "micio", {
      start: { line: 3, character: 8 },
      end: { line: 3, character: 9 },
    });
    const { items } = await file.ask<lsp.CompletionList>("completion");
    expect(items.map(({ label }) => label)).toEqual(["micio"]);
  });
});

describe("moving about", () => {
  async function forms(method: string, text: string) {
    const file = await open(text);
    return (await file.ask<lsp.Location[]>(method, { context: {} })).map(file.textAt).join(" ");
  }

  test("to the head, the dependents and the subtree, in the tree or in the graph", async () => {
    expect(await forms("definition", at("\n11\t"))).toBe("Ugo");
    expect(await forms("definition", at("2:nsubj|4"))).toBe("ride");
    expect(await forms("references", at("\n8\t"))).toBe(", e uva");
    expect(await forms("references", at("\n8.1"))).toBe(", e Ugo uva");
    expect(await forms("documentHighlight", at("\n8\t"))).toBe(", e Ugo di l' uva");
  });

  test("the outline and the folds go by sentence", async () => {
    const file = await open(TEXT);
    const symbols = await file.ask<lsp.DocumentSymbol[]>("documentSymbol");
    expect(symbols.map(({ name }) => name)).toEqual(["prove-1", "prove-2", "prove-3"]);
    expect(symbols[2].detail).toBe("Ugo legge e ride.");
    expect((await file.ask<lsp.FoldingRange[]>("foldingRange"))[0]).toEqual({
      startLine: 0,
      endLine: 4,
    });
  });

  test("a sent_id is found in a file that is not open", async () => {
    writeFileSync(
      join(folder, "Closed.CONLLU"),
      `\ufeff${TEXT.replaceAll("prove", "chiuso").replaceAll("\n", "\r\n")}`,
    );
    const found = await client.connection.sendRequest<lsp.SymbolInformation[]>("workspace/symbol", {
      query: "chiuso-2",
    });
    expect(found).toMatchObject([
      { name: "chiuso-2", location: { range: { start: { line: 6 } } } },
    ]);
  });

  test("hints name each head, and line the columns up", async () => {
    const file = await open(TEXT);
    const range = { start: { line: 6, character: 0 }, end: { line: 24, character: 0 } };
    const hints = await file.ask<lsp.InlayHint[]>("inlayHint", { range });
    const shown = file.apply(
      hints.map(({ position, label }) => ({
        range: { start: position, end: position },
        newText: label as string,
      })),
    );
    const rows = shown.split("\n").slice(9, 24);
    expect(rows[0]).toContain("\t2 parla");
    const tabs = rows.map((row) => [...row.matchAll(/\t/g)].map(({ index }) => index).join());
    expect(new Set(tabs).size).toBe(1);
  });

  test("the next unchecked sentence is looked for round the end", async () => {
    const file = await open(at("prove-3").replace("# text = Piove", "# checked = yes\n$&"));
    const { uri, position } = file;
    expect(await file.send("albero/step", { uri, position, step: "unchecked" })).toEqual({
      line: 10,
      character: 0,
    });
    expect(await file.send("albero/checked", { uri })).toEqual({ checked: 1, total: 3 });
  });
});

describe("the preview's requests", () => {
  test("a change made for an older version is refused", async () => {
    const file = await open(CAT);
    await client.change(file.uri, `# new\n${CAT}`);
    expect(await file.change({ kind: "delete", id: "1" })).toMatch(/text has changed/);
  });

  test("the diagnostics that make way for an edit's tree still come", async () => {
    const file = await open(CAT);
    await client.change(
      file.uri,
      await file.change({ kind: "set", id: "1", cells: { upos: "Z" } }),
    );
    const codes = (await client.diagnostics(file.uri)).map(({ code }) => code);
    expect(codes).toContain("unknown-upos");
  });

  test("a figure's fix can be applied by its title", async () => {
    const file = await open(CAT.replace("\t2\tdet", "\t9\tdet"));
    const { problems } = await file.send<Figure>("albero/figure", file);
    expect(await file.change(problems[0].fixes[0])).toBe(CAT);
  });

  test("a feature is set by choosing it, and removed by choosing it again", async () => {
    const file = await open(at("\n11\t"));
    const { choices } = await file.menu({ topic: "feats", id: "11" });
    const choose = (label: string) =>
      file.change(choices.find((choice) => choice.label === label)!.change!);
    expect(await choose("Number=Plur")).toContain("uva\tNOUN\tS\tGender=Fem|Number=Plur\t");
    expect(await choose("Gender=Fem")).toContain("uva\tNOUN\tS\tNumber=Sing\t");
  });

  test("all the features are replaced by a set from the file, or by a typed one", async () => {
    const file = await open(at("\n8.1\t"));
    const question = { topic: "feats", id: "8.1" } as const;
    const { choices } = await file.menu(question);
    const { change } = choices.find(({ label }) => label === "Mood=Ind|VerbForm=Fin")!;
    expect(await file.change(change!)).toContain("8.1\tparla\tparlare\tVERB\tV\tMood=Ind|Verb");
    const typed = { kind: "answer", question, text: "Person=3|Mood=Sub" } as const;
    expect(await file.change(typed)).toContain("\tV\tMood=Sub|Person=3\t");
  });

  test("a tag can bring an XPOS along", async () => {
    const file = await open(at("\n11\t"));
    const { choices } = await file.menu({ topic: "upos", id: "11" });
    const { change } = choices.find(({ label }) => label === "PROPN SP")!;
    expect(await file.change(change!)).toContain("uva\tuva\tPROPN\tSP\t");
  });

  test("parts that do not spell a word make it a multiword token", async () => {
    const file = await open(CAT);
    const text = await file.change({
      kind: "answer",
      question: { topic: "split", id: "1" },
      text: "in lo",
    });
    expect(text).toMatch(/# text = Il gatto dorme\n1-2\tIl\t.*\n1\tin\t.*\n2\tlo\t/);
  });
});

describe("new text", () => {
  const PARSED = `# newdoc\n# newpar\n${CAT}`;

  test.each([
    [
      "continues the ids and fills DEPS",
      TEXT,
      /\n\n# newpar\n# sent_id = prove-4\n.*\n1\tIl.*\t2:det\t_\n/,
    ],
    [
      "closes a last line, and keeps the width of the number",
      CAT.replace("s1", "n009").trimEnd(),
      /_\n\n# newpar\n# sent_id = n010\n/,
    ],
    ["follows CRLF", CAT.replaceAll("\n", "\r\n"), /\r\n\r\n# newpar\r\n# sent_id = s2\r\n/],
    [
      "names the sentences of an empty file",
      "",
      /^# newdoc\n# newpar\n# sent_id = it_t\d+-ud-dev-1\n/,
    ],
    [
      "writes the columns of CoNLL-U Plus",
      "# global.columns = ID FORM HEAD X:Y\n",
      /X:Y\n# newdoc[^]*\n1\tIl\t2\t_\n/,
    ],
  ])("appending %s", async (_, text, expected) => {
    expect(await (await open(text)).append(PARSED)).toMatch(expected);
  });

  test("a treebank in another language is refused", async () => {
    const file = await open(CAT, "en");
    expect(await file.append(PARSED)).toMatch(/model is for "it"/);
    expect(await file.change({ kind: "reparse", keep: [] })).toMatch(/model is for "it"/);
  });

  test("reparsing holds the chosen columns, and any client gets it as a versioned edit", async () => {
    const file = await open(
      sentence("Il/3/dep/DET gatto/0/root/PROPN dorme/2/dep/VERB").replaceAll("\n", "\r\n"),
    );
    const { command } = (await file.actions()).find(({ title }) =>
      title.includes("holding lemmas"),
    )!;
    await file.send("workspace/executeCommand", command!);
    const { edit } = await client.notification<lsp.ApplyWorkspaceEditParams>("workspace/applyEdit");
    expect(edit).toMatchObject({ documentChanges: [{ textDocument: { version: 1 } }] });
    expect(file.apply(editsOf(edit))).toContain("2\tgatto\t_\tPROPN\t_\t_\t3\tnsubj\t_\t_\r\n");
  });

  test("a sentence that the parser changes is no longer checked", async () => {
    const file = await open(`# checked = yes\n${CAT.replace("nsubj", "obl")}`);
    expect(await file.change({ kind: "reparse", keep: [] })).toMatch(/^# sent_id[^]*\tnsubj\t/);
    const held = ["lemma", "upos", "xpos", "feats", "head", "deprel"] as const;
    expect(await file.change({ kind: "reparse", keep: held })).toContain("# checked = yes");
  });

  test("a parse is dropped if the user types meanwhile", async () => {
    const file = await open(CAT);
    const reparsing = file.change({ kind: "reparse", keep: [] });
    await client.change(file.uri, `# new\n${CAT}`);
    expect(await reparsing).toMatch(/text has changed/);
  });
});

test.each(["3", "0"])(
  "the tree foreseen for the head %s is the one that the edit gives",
  async (head) => {
    const move = { kind: "attach", id: "1", head } as const;
    const { uri, send, change } = await open(CAT);
    const params = { uri, version: 1, line: 0, change: move };
    const { diagram: foreseen } = await send<Pick<Figure, "diagram">>("albero/change", params);
    const figureOf = ({ uri }: { uri: string }) =>
      send<Figure>("albero/figure", { uri, position: { line: 0, character: 0 } });
    expect(foreseen).not.toEqual((await figureOf({ uri })).diagram);
    expect(foreseen).toEqual((await figureOf(await open(await change(move)))).diagram);
  },
);
