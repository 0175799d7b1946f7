import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { eventually, type Tests } from "../suite";
import { expectCodes, find, hoverAt, open, run, tabLabels, withSetting } from "./editor";

function fixture(name: string): string {
  const { extensionPath } = vscode.extensions.getExtension("albero.albero")!;
  return readFileSync(`${extensionPath}/test/fixtures/conllu/${name}.conllu`, "utf8");
}

/** Each gets a name of its own, since the files of one treebank are checked together. */
function openFixture(name: string, as = name): Promise<vscode.TextEditor> {
  return open(`it_${as.replaceAll("-", "")}-ud-dev.conllu`, fixture(name));
}

async function firstFix(
  document: vscode.TextDocument,
  code: string,
): Promise<() => Thenable<unknown>> {
  const [{ range }] = await expectCodes(document, [code]);
  const [{ command, edit }] = await run<vscode.CodeAction[]>(
    "vscode.executeCodeActionProvider",
    document.uri,
    range,
    "quickfix",
  );
  assert.equal(edit, undefined);
  return () => run(command!.command, ...command!.arguments!);
}

export const treebankTests: Tests<void> = {
  async "diagnostics follow the typing, on the cell at fault"() {
    const editor = await openFixture("clean");
    const { document } = editor;
    await editor.edit((edit) => edit.replace(find(document, "2", "PronType=Art"), "9"));
    const [{ range }] = await expectCodes(document, ["unknown-head"]);
    assert.equal(document.getText(range), "9");
    await editor.edit((edit) => edit.replace(range, "2"));
    await expectCodes(document, []);
  },

  async "a quick fix mends a cycle, and one undo brings it back"() {
    const { document } = await openFixture("cycle");
    await (
      await firstFix(document, "non-tree")
    )();
    await expectCodes(document, []);
    await run("undo");
    await eventually(() => assert.equal(document.getText(), fixture("cycle")));
  },

  async "a fix made for an older version is not applied"() {
    const editor = await openFixture("self-loop");
    const apply = await firstFix(editor.document, "head-self-loop");
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), "# note\n"));
    assert.equal(await apply(), false);
    assert.equal(editor.document.getText(), `# note\n${fixture("self-loop")}`);
  },

  async "the fix for line ends changes the document's own"() {
    const { document } = await openFixture("crlf");
    await (
      await firstFix(document, "non-unix-newline")
    )();
    await expectCodes(document, []);
    assert.equal(document.getText(), fixture("clean"));
  },

  async "fix-all applies the safe fixes, and leaves the choices"() {
    const { document } = await open("it_broken-ud-dev.conllu");
    const choices = ["multiple-roots", "non-projective", "non-tree", "unknown-head"];
    await expectCodes(document, [...choices, "unsorted-features"]);
    await run("albero.fixAll");
    await expectCodes(document, choices);
  },

  async "the validation settings take effect at once"() {
    const { document } = await open(
      "it_settings-ud-dev.conllu",
      fixture("crossing-arcs").replace("\tobj\t", "\tobj:odd\t"),
    );
    const both = () => expectCodes(document, ["non-projective", "unknown-deprel"]);
    for (const [name, value, left] of [
      ["validation.nonProjective", false, "unknown-deprel"],
      ["validation.ignore", ["unknown-deprel"], "non-projective"],
      ["validation.level", 3, "non-projective"],
    ] as const) {
      await both();
      await withSetting(name, value, () => expectCodes(document, [left]));
    }
  },

  async "the language setting serves a file whose name gives none"() {
    const { document } = await open(
      "nameless.conllu",
      fixture("crossing-arcs").replace("\tobj\t", "\tobj:odd\t"),
    );
    await expectCodes(document, ["non-projective"]);
    await withSetting("language", "it", () =>
      expectCodes(document, ["non-projective", "unknown-deprel"]),
    );
  },

  async "hover explains a cell, with a picture"() {
    const { document } = await open("it_esempi-ud-dev.conllu");
    const hover = await hoverAt(document, find(document, "nsubj"));
    assert.match(hover, /nominal subject[^]*\*\*cresce\*\*[^]*data:image\/svg\+xml/);
  },

  async "each sentence's lens shows and hides its tree"() {
    const { document } = await open("it_esempi-ud-dev.conllu");
    const lenses = () => run<vscode.CodeLens[]>("vscode.executeCodeLensProvider", document.uri);
    const titles = async () =>
      (await lenses()).map(({ command }) => command!.title.split(" ")[0]).join();
    await eventually(async () => assert.equal(await titles(), "Show,Show,Show,Show"));
    const { command } = (await lenses())[1];
    await run(command!.command, ...command!.arguments!);
    assert.equal(await titles(), "Show,Hide,Show,Show");
    await run("albero.toggleSentenceTree", document, find(document, "libro").start);
    assert.equal(await titles(), "Show,Show,Show,Show");
  },

  async "the preview opens once, and leaves the cursor in the editor"() {
    const editor = await open("it_esempi-ud-dev.conllu");
    await run("albero.openPreview");
    await run("albero.openPreview");
    await eventually(() =>
      assert.deepEqual(tabLabels(), ["it_esempi-ud-dev.conllu", "Tree Preview"]),
    );
    assert.equal(vscode.window.activeTextEditor, editor);
  },
};
