/**
 * The entry point. Only running code can read `albero.text.patterns`, so any text activates it. It
 * therefore only watches, and leaves the client in a bundle of its own until there is work for it.
 */
import * as vscode from "vscode";
import { isTreebank, matchesPatterns } from "./documents";

interface Manifest {
  readonly contributes: { readonly commands: readonly { command: string }[] };
}

let client: Promise<typeof import("./client")> | undefined;

/** A preview that the editor has restored waits for the client to draw in it. */
function isPreview({ input }: vscode.Tab): boolean {
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith("albero.preview");
}

function hasWork(): boolean {
  return (
    vscode.workspace.textDocuments.some((each) => isTreebank(each) || matchesPatterns(each)) ||
    vscode.window.tabGroups.all.some(({ tabs }) => tabs.some(isPreview))
  );
}

export function activate(context: vscode.ExtensionContext): Promise<void> {
  async function wake(): Promise<void> {
    await (client ??= import("./client").then((loaded) => {
      watch.dispose();
      loaded.activate(context);
      return loaded;
    }));
  }

  async function wakeForWork(): Promise<void> {
    if (hasWork()) await wake();
  }

  function standIn({ command }: { command: string }): vscode.Disposable {
    return vscode.commands.registerCommand(command, async (...args: unknown[]) => {
      await wake();
      return vscode.commands.executeCommand(command, ...args);
    });
  }

  const watch = vscode.Disposable.from(
    ...(context.extension.packageJSON as Manifest).contributes.commands.map(standIn),
    vscode.workspace.onDidOpenTextDocument(wakeForWork),
    vscode.workspace.onDidChangeConfiguration(wakeForWork),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.some(isPreview) && wake()),
  );
  context.subscriptions.push(watch);
  return wakeForWork();
}

export async function deactivate(): Promise<void> {
  await (await client)?.deactivate();
}
