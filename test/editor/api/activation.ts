import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually, type Tests } from "../suite";
import { open } from "./editor";

export const activationTests: Tests<void> = {
  async "the extension sleeps until a treebank is opened"() {
    const extension = vscode.extensions.getExtension("albero.albero")!;
    await open("testo.txt");
    assert.equal(extension.isActive, false);
    const { document } = await open("it_esempi-ud-dev.conllu");
    assert.equal(document.languageId, "conllu");
    await eventually(() => assert.ok(extension.isActive));
  },

  async "every command in the manifest exists"() {
    const extension = vscode.extensions.getExtension("albero.albero")!;
    await extension.activate();
    const existing = await vscode.commands.getCommands();
    const declared: { command: string }[] = extension.packageJSON.contributes.commands;
    assert.deepEqual(
      declared.filter(({ command }) => !existing.includes(command)),
      [],
    );
  },
};
