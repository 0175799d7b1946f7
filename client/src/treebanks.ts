import * as vscode from "vscode";
import { isTreebank } from "./documents";

/** The editor's globs mind the case, though it opens a file of any case as CoNLL-U. */
export const TREEBANK_GLOB = "*.{conllu,conllup,CONLLU,CONLLUP}";
const MOST_LISTED = 500;

/** An item of a quick pick, and the way to what it stands for. */
interface Finder<T> extends vscode.QuickPickItem {
  readonly find: () => Promise<T | undefined>;
}

/** Those that are open, and then the workspace's others. */
export async function knownTreebanks(): Promise<vscode.Uri[]> {
  const open = vscode.workspace.textDocuments.filter(isTreebank).map(({ uri }) => uri);
  const found = await vscode.workspace.findFiles(`**/${TREEBANK_GLOB}`, undefined, MOST_LISTED);
  const known = new Set([...open.map(String), ...found.map(String).sort()]);
  return [...known].map((uri) => vscode.Uri.parse(uri));
}

async function browseForTreebank(): Promise<vscode.Uri | undefined> {
  const filters = { "CoNLL-U": ["conllu", "conllup"] };
  const defaultUri = vscode.workspace.workspaceFolders?.[0]?.uri;
  return (await vscode.window.showOpenDialog({ filters, defaultUri }))?.[0];
}

/** An item for each of these treebanks, and one for any other file. */
export function treebankFinders<T>(
  uris: readonly vscode.Uri[],
  open: (uri: vscode.Uri) => T | Promise<T>,
): Finder<T>[] {
  const browse = async (): Promise<T | undefined> => {
    const uri = await browseForTreebank();
    return uri && open(uri);
  };
  return [
    ...uris.map((uri) => ({
      label: vscode.workspace.asRelativePath(uri),
      find: async () => open(uri),
    })),
    { label: "Another file…", find: browse },
  ];
}
