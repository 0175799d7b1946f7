import * as vscode from "vscode";
import type { Position, Range } from "../../server/src/protocol";
import type { Anchor } from "./anchor";

/** VS Code's own positions do not turn into LSP's when they are sent. */
export function plainPosition({ line, character }: vscode.Position): Position {
  return { line, character };
}

export function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function anchorOf(document: vscode.TextDocument, range: vscode.Range): Anchor {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

/** Widens a selection to whole paragraphs, which in a treebank are its sentences. */
export function paragraphsOf({ document, selection }: vscode.TextEditor): vscode.Range {
  const hasText = (line: number): boolean =>
    line >= 0 && line < document.lineCount && !document.lineAt(line).isEmptyOrWhitespace;
  let [first, last] = [selection.start.line, selection.end.line];
  if (last > first && selection.end.character === 0) last--;
  while (hasText(first) && hasText(first - 1)) first--;
  while (hasText(last) && hasText(last + 1)) last++;
  return document.lineAt(first).range.union(document.lineAt(last).range);
}

/** The selection, or the paragraph around the cursor when nothing is selected. */
export function selectedProse(editor: vscode.TextEditor): vscode.Range {
  return editor.selection.isEmpty ? paragraphsOf(editor) : editor.selection;
}

export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document === document);
}

/** Moves the cursor, and leaves the keys where they are. */
export function moveCursor(editor: vscode.TextEditor, { line, character }: Position): void {
  editor.selection = new vscode.Selection(line, character, line, character);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Opens a text without hiding the panel, or taking the keys from it. */
export function showBeside(
  panel: vscode.WebviewPanel | undefined,
  document: vscode.TextDocument,
  options?: vscode.TextDocumentShowOptions,
): Thenable<vscode.TextEditor> {
  const { One, Two } = vscode.ViewColumn;
  const viewColumn = panel?.viewColumn === One ? Two : One;
  return vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true, ...options });
}

export function focusText(
  document: vscode.TextDocument,
  selection?: vscode.Range,
): Thenable<vscode.TextEditor> {
  const viewColumn = editorOf(document)?.viewColumn ?? vscode.ViewColumn.One;
  return vscode.window.showTextDocument(document, { viewColumn, selection, preview: false });
}

/** Selects a word of prose. On a treebank's line it only puts the cursor, ready for typing. */
export async function reveal(uri: vscode.Uri, place: Range): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const range = asRange(place);
  await focusText(
    document,
    document.languageId === "conllu" ? range.with({ end: range.start }) : range,
  );
}
