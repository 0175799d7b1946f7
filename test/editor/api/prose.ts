import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually, type Tests } from "../suite";
import { expectCodes, find, hoverAt, open, run, withSetting } from "./editor";

async function parsedTexts(): Promise<string[]> {
  await run("albero.openConllu");
  const { document } = vscode.window.activeTextEditor!;
  assert.equal(document.languageId, "conllu");
  return document.getText().match(/(?<=^# text = ).*/gm) ?? [];
}

const TEXT = "Il gatto dorme. La luna splende.\n\nAnna legge un libro.\n";

export const proseTests: Tests<void> = {
  async "Parse Selection parses what is selected"() {
    const editor = await open("selection.txt", TEXT);
    const { start, end } = find(editor.document, "La luna splende.");
    editor.selection = new vscode.Selection(start, end);
    await run("albero.parseSelection");
    assert.deepEqual(await parsedTexts(), ["La luna splende."]);
  },

  async "Parse Selection with nothing selected parses the paragraph"() {
    await open("paragraph.txt", TEXT);
    await run("albero.parseSelection");
    assert.deepEqual(await parsedTexts(), ["Il gatto dorme.", "La luna splende."]);
  },

  async "Parse Selection in a treebank parses the text of its sentences, not their columns"() {
    const parse = async (from: string, to?: string) => {
      const editor = await open("it_esempi-ud-dev.conllu");
      const { start } = find(editor.document, from);
      editor.selection = new vscode.Selection(start, to ? find(editor.document, to).end : start);
      await run("albero.parseSelection");
      return parsedTexts();
    };
    const texts = [
      "Il vecchio albero cresce sulla collina.",
      "La ragazza legge un libro che parla del mare.",
    ];
    assert.deepEqual(await parse("crescere"), texts.slice(0, 1));
    assert.deepEqual(await parse("crescere", "leggere"), texts);
    assert.deepEqual(await parse("La ragazza", "libro"), ["La ragazza legge un libro"]);
  },

  async "Parse Document parses everything, and its CoNLL-U is checked as Italian"() {
    await open("document.txt", TEXT);
    await run("albero.parseDocument");
    assert.equal((await parsedTexts()).length, 3);
    const editor = vscode.window.activeTextEditor!;
    await editor.edit((edit) => edit.insert(find(editor.document, "nsubj").end, ":odd"));
    await expectCodes(editor.document, ["unknown-deprel"]);
  },

  async "a text has hovers only while Analyse This Text is on"() {
    const editor = await open("analysed.md", TEXT);
    const { document } = editor;
    const hover = (word: string) => hoverAt(document, find(document, word));
    assert.equal(await hover("dorme"), "");
    await run("albero.analyseText");
    assert.match(await hover("dorme"), /lemma \*dormire\*[^]*is the root/);
    await editor.edit((edit) => edit.replace(find(document, "gatto"), "cane"));
    assert.match(await hover("cane"), /\*\*cane\*\* \(2\) is the \*nsubj\* of \*\*dorme\*\*/);
    await run("albero.analyseText");
    assert.equal(await hover("dorme"), "");
  },

  async "Continue Text writes at the cursor, the same for a seed, as one undo step"() {
    const editor = await open("continued.txt", TEXT.replaceAll("\n", "\r\n"));
    const before = editor.document.getText();
    const write = async () => {
      const { end } = find(editor.document, "splende.");
      editor.selection = new vscode.Selection(end, end);
      await run("albero.continueText");
      const after = editor.document.getText().replaceAll("\r", "");
      await run("undo");
      await eventually(() => assert.equal(editor.document.getText(), before));
      return after;
    };
    await withSetting("generator.seed", 7, async () => {
      const after = await write();
      assert.match(after, /^Il gatto dorme. La luna splende.[^]{500}\n\nAnna legge un libro.\n$/);
      assert.equal(await write(), after);
    });
  },

  async "Continue Text stops when the user types"() {
    const editor = await open("interrupted.txt", TEXT);
    await withSetting("generator.length", 1e9, async () => {
      const writing = run("albero.continueText");
      await eventually(() => assert.ok(editor.document.getText().length > TEXT.length));
      await run("type", { text: "#" });
      await writing;
    });
    assert.ok(editor.document.getText().endsWith(TEXT));
  },

  async "a model that cannot load says why, and treebanks still work"() {
    const { document } = await open("failing.txt", TEXT);
    await run("albero.analyseText");
    const hover = () => hoverAt(document, find(document, "gatto"));
    await withSetting("parser.model", "nowhere", async () => {
      await eventually(async () => assert.match(await hover(), /nowhere is not a model/));
      const treebank = (await open("it_esempi-ud-dev.conllu")).document;
      assert.match(await hoverAt(treebank, find(treebank, "NOUN")), /common noun/);
    });
    await eventually(async () => assert.match(await hover(), /lemma \*gatto\*/));
  },
};
