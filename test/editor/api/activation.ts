import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import { eventually, type Tests } from "../suite";
import { open } from "./editor";

export const activationTests: Tests<void> = {
  async "the server sleeps until a treebank is opened"() {
    const extension = vscode.extensions.getExtension("albero.albero")!;
    // The server brings this command with it.
    const isRunning = async () =>
      (await vscode.commands.getCommands()).includes("albero.switchReview");
    await open("testo.txt");
    await eventually(() => assert.ok(extension.isActive));
    await setTimeout(1500);
    assert.equal(await isRunning(), false);
    const { document } = await open("it_esempi-ud-dev.conllu");
    assert.equal(document.languageId, "conllu");
    await eventually(async () => assert.ok(await isRunning()));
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
