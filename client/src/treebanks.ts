import * as vscode from "vscode";
import { isTreebank } from "./server";

const MOST_LISTED = 500;

/** Those that are open, and then the workspace's others. */
export async function knownTreebanks(): Promise<vscode.Uri[]> {
  const open = vscode.workspace.textDocuments.filter(isTreebank).map(({ uri }) => uri);
  const found = await vscode.workspace.findFiles("**/*.{conllu,conllup}", undefined, MOST_LISTED);
  const known = new Set([...open.map(String), ...found.map(String).sort()]);
  return [...known].map((uri) => vscode.Uri.parse(uri));
}

export async function browseForTreebank(): Promise<vscode.Uri | undefined> {
  const filters = { "CoNLL-U": ["conllu", "conllup"] };
  const defaultUri = vscode.workspace.workspaceFolders?.[0]?.uri;
  return (await vscode.window.showOpenDialog({ filters, defaultUri }))?.[0];
}
