import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { treebankEditor, type Server } from "./server";

/** The status bar's count of the sentences that are marked as checked. */
export function registerCheckedCount(context: vscode.ExtensionContext, server: Server): void {
  const item = vscode.window.createStatusBarItem(
    "albero.checked",
    vscode.StatusBarAlignment.Right,
    103,
  );
  item.name = "Albero: Checked Sentences";
  item.tooltip = "Click to go to the next unchecked sentence.";
  item.command = "albero.nextUnchecked";

  const refresh = coalesce(async () => {
    const uri = treebankEditor()?.document.uri.toString();
    if (!uri) return item.hide();
    const { checked, total } = await server.request("albero/checked", { uri });
    item.text = `$(check) ${checked.toLocaleString("en")} of ${total.toLocaleString("en")} checked`;
    item.show();
  }, 100);

  context.subscriptions.push(
    item,
    server.onOpen(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    vscode.window.onDidChangeVisibleTextEditors(refresh),
    vscode.workspace.onDidChangeTextDocument(refresh),
  );
}
