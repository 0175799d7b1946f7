import * as vscode from "vscode";
import { editorOf, showBeside } from "./places";

const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

function focusing(column: vscode.ViewColumn | undefined): string | undefined {
  const ordinal = ORDINALS[(column ?? 0) - 1] as string | undefined;
  return ordinal && `workbench.action.focus${ordinal}EditorGroup`;
}

/**
 * The editor undoes only where the keys are. They go to the text and back in one request, which the
 * window runs without a pause, so that no letter typed meanwhile can land in the file.
 */
export async function travel(
  command: "undo" | "redo",
  document: vscode.TextDocument,
  panel: vscode.WebviewPanel,
): Promise<vscode.TextEditor> {
  let editor = editorOf(document);
  if (!editor?.viewColumn) editor = await showBeside(panel, document, { preview: false });
  const [there, back] = [editor.viewColumn, panel.viewColumn].map(focusing);
  if (!there || !back) throw new Error(`With so many editor groups, ${command} in the text.`);
  await vscode.commands.executeCommand("runCommands", { commands: [there, command, back] });
  return editor;
}
