import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually } from "../suite";

export const run = vscode.commands.executeCommand;

/** Opens a file of the workspace, after writing it if `text` is given. */
export async function open(name: string, text?: string): Promise<vscode.TextEditor> {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
  if (text !== undefined) await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
  return vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
}

/** Where `target` first stands, after `context` if that is given. */
export function find(document: vscode.TextDocument, target: string, context = ""): vscode.Range {
  const text = document.getText();
  const start = text.indexOf(target, text.indexOf(context) + context.length);
  assert.ok(start >= 0, `"${target}" is in the document`);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + target.length));
}

export function codeOf({ code }: vscode.Diagnostic): string {
  return String(typeof code === "object" ? code.value : code);
}

/** Waits until the document's diagnostics have exactly these codes. */
export function expectCodes(
  { uri }: vscode.TextDocument,
  codes: string[],
): Promise<vscode.Diagnostic[]> {
  return eventually(() => {
    const diagnostics = vscode.languages.getDiagnostics(uri);
    assert.deepEqual([...new Set(diagnostics.map(codeOf))].sort(), codes);
    return diagnostics;
  });
}

export async function hoverAt(
  { uri }: vscode.TextDocument,
  { start }: vscode.Range,
): Promise<string> {
  const hovers = await run<vscode.Hover[]>("vscode.executeHoverProvider", uri, start);
  return hovers
    .flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value))
    .join("\n");
}

export async function withSetting(
  name: string,
  value: unknown,
  work: () => Promise<unknown>,
): Promise<void> {
  const settings = vscode.workspace.getConfiguration("albero");
  await settings.update(name, value);
  await work().finally(() => settings.update(name, undefined));
}

export function tabLabels(): string[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label));
}
