/** What the walk-through opens beside itself: the examples and the manual. */
import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import * as vscode from "vscode";

/** Opens the user's own copy, whose edits an update of the extension does not take away. */
export async function openExample(context: vscode.ExtensionContext, name?: string): Promise<void> {
  const shipped = context.asAbsolutePath("examples");
  name ??= await vscode.window.showQuickPick(readdir(shipped), { placeHolder: "Which example?" });
  if (!name) return;
  const copies = join(context.globalStorageUri.fsPath, "examples");
  await cp(shipped, copies, { recursive: true, force: false });
  const copy = vscode.Uri.file(join(copies, name));
  await vscode.commands.executeCommand("vscode.open", copy, vscode.ViewColumn.Beside);
}

export async function openManual(context: vscode.ExtensionContext): Promise<void> {
  const page = vscode.Uri.joinPath(context.extensionUri, "docs/editor.md");
  await vscode.commands.executeCommand("markdown.showPreviewToSide", page);
}
