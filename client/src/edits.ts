import * as vscode from "vscode";

type Actions = (vscode.Command | vscode.CodeAction)[];

/**
 * VS Code applies a code action's edit whatever has been typed since it was offered. So each edit
 * goes through a command that knows the version for which it was made.
 */
export async function guardEdits(
  document: vscode.TextDocument,
  request: () => vscode.ProviderResult<Actions>,
): Promise<Actions> {
  const { version } = document;
  const actions = (await request()) ?? [];
  for (const action of actions) {
    if (!(action instanceof vscode.CodeAction) || !action.edit) continue;
    const { title, edit } = action;
    carryLineEnds(document, edit);
    action.edit = undefined;
    action.command = { title, command: "albero.applyEdit", arguments: [document, version, edit] };
  }
  return actions;
}

/** VS Code turns every line end in an edit into the document's own, so LF needs an edit of its own. */
function carryLineEnds({ uri, eol }: vscode.TextDocument, edit: vscode.WorkspaceEdit): void {
  const replacesLineEnd = ({ range, newText }: vscode.TextEdit): boolean =>
    !range.isSingleLine && /(?<!\r)\n/.test(newText);
  if (eol === vscode.EndOfLine.CRLF && edit.get(uri).some(replacesLineEnd)) {
    edit.set(uri, [vscode.TextEdit.setEndOfLine(vscode.EndOfLine.LF)]);
  }
}

export async function applyEdit(
  document: vscode.TextDocument,
  version: number,
  edit: vscode.WorkspaceEdit,
): Promise<boolean> {
  // From here on VS Code guards the edit itself, by the version that this process has seen.
  if (document.version === version) return vscode.workspace.applyEdit(edit);
  void vscode.window.showWarningMessage(
    "The text has changed since this fix was offered, so it was not applied. Ask for it again.",
  );
  return false;
}

export async function fixAll(): Promise<void> {
  const source = { kind: "source.fixAll.albero", apply: "first" };
  await vscode.commands.executeCommand("editor.action.sourceAction", source);
}
