import * as vscode from "vscode";
import { unlinked } from "../../server/src/draw/markdown";
import type { Outcome, Refused } from "../../server/src/protocol";
import { asRange, editorOf, focusText } from "./places";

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
    if (action.kind?.value !== "refactor.rewrite") carryLineEnds(document, edit);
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

/** Applies the server's edits as one undo step, unless the text has moved on since they were made. */
export async function applyOutcome(
  document: vscode.TextDocument,
  outcome: Outcome,
  mendsLineEnds = false,
): Promise<Refused | undefined> {
  if ("refusal" in outcome) return outcome;
  const edits = outcome.edits.map(
    ({ range, newText }) => new vscode.TextEdit(asRange(range), newText),
  );
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, edits);
  if (mendsLineEnds) carryLineEnds(document, edit);
  // An editor's own edit spares the copy of the whole file that a workspace edit starts with.
  const editor = mendsLineEnds ? undefined : editorOf(document);
  const apply = (): Thenable<boolean> =>
    editor?.edit((builder) =>
      edits.forEach(({ range, newText }) => builder.replace(range, newText)),
    ) ?? vscode.workspace.applyEdit(edit);
  // Both ways check the version again in the window, where the user may be typing.
  if (document.version === outcome.version && (edits.length === 0 || (await apply())))
    return undefined;
  return { refusal: "The text has changed meanwhile or cannot be edited, so nothing was done." };
}

/** Tells the user of a refusal, and returns whether there was none. */
export function succeeded(refused: Refused | undefined): boolean {
  if (refused) void vscode.window.showWarningMessage(unlinked(refused.refusal));
  return !refused;
}

/** Runs one of the server's actions on a whole file. */
export async function runSourceAction(
  name: "fixAll" | "fillDeps",
  { document }: vscode.TextEditor,
): Promise<void> {
  await focusText(document);
  const source = { kind: `source.${name}.albero`, apply: "first" };
  await vscode.commands.executeCommand("editor.action.sourceAction", source);
}
