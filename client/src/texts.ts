/** Which texts are analysed unasked, and which part of an analysed text is on screen. */
import * as vscode from "vscode";
import { matchesPatterns } from "./documents";
import type { Server } from "./server";

export function followTexts(context: vscode.ExtensionContext, server: Server): void {
  /** Only a change of the match switches the analysis, so the user's own switching stands. */
  const matched = new WeakSet<vscode.TextDocument>();

  async function applyPatterns(document: vscode.TextDocument): Promise<void> {
    const matches = matchesPatterns(document);
    if (matches === matched.has(document)) return;
    matched[matches ? "add" : "delete"](document);
    await server.start();
    if (!document.isClosed && server.isAnalysed(document) !== matches)
      await server.toggleAnalysis(document);
  }

  function sendVisible({ document, visibleRanges }: vscode.TextEditor): void {
    if (!server.isAnalysed(document) || visibleRanges.length === 0) return;
    const lines = { from: visibleRanges[0].start.line, to: visibleRanges.at(-1)!.end.line };
    server.notify("albero/visible", { uri: document.uri.toString(), ...lines });
  }

  const applyToAll = (): void =>
    vscode.workspace.textDocuments.forEach((each) => void applyPatterns(each));
  const sendAll = (): void => vscode.window.visibleTextEditors.forEach(sendVisible);
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(applyPatterns),
    vscode.workspace.onDidCloseTextDocument((document) => matched.delete(document)),
    vscode.workspace.onDidChangeConfiguration(applyToAll),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => sendVisible(textEditor)),
    vscode.window.onDidChangeVisibleTextEditors(sendAll),
    server.onAnalysisChange(sendAll),
  );
  applyToAll();
}
