import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import * as vscode from "vscode";
import { eventually, type Tests } from "../suite";
import { find, hoverAt, open, withSetting } from "./editor";

const extension = () => vscode.extensions.getExtension("albero.albero")!;

/** The client brings this command with it. */
async function isAwake(): Promise<boolean> {
  return (await vscode.commands.getCommands()).includes("albero.applyEdit");
}

export const activationTests: Tests<void> = {
  async "the client sleeps through a text, until a pattern matches it"() {
    const { document } = await open("testo.txt");
    await eventually(() => assert.ok(extension().isActive));
    await setTimeout(1500);
    assert.equal(await isAwake(), false);
    await withSetting("text.patterns", ["*.txt"], () =>
      eventually(async () =>
        assert.match(await hoverAt(document, find(document, "cresce")), /crescere/),
      ),
    );
  },

  async "the client has every command in the manifest"() {
    await open("it_esempi-ud-dev.conllu");
    await eventually(async () => assert.ok(await isAwake()));
    const existing = await vscode.commands.getCommands();
    const declared: { command: string }[] = extension().packageJSON.contributes.commands;
    assert.deepEqual(
      declared.filter(({ command }) => !existing.includes(command)),
      [],
    );
  },
};
