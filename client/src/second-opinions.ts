import * as vscode from "vscode";
import { unlinked } from "../../server/src/draw/markdown";
import { succeeded } from "./edits";
import { chooseOtherVersion } from "./other-version";
import { editorOf, moveCursor } from "./places";
import type { Previews } from "./previews";
import { treebankEditor, type Server } from "./server";
import { describeSummary } from "./wording";

/** Review with Parser and Compare Annotations, and the status bar's count of what they have found. */
export class SecondOpinions {
  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly previews: Previews,
  ) {
    const { Right } = vscode.StatusBarAlignment;
    const item = vscode.window.createStatusBarItem("albero.suggestions", Right, 104);
    item.name = "Albero: Suggestions";
    item.tooltip = "Click to go through them in the preview.";
    item.command = "albero.goToSuggestion";
    const update = (): void => {
      const summary = server.summaries.get(treebankEditor()?.document.uri.toString() ?? "");
      if (!summary) return item.hide();
      const icon = summary.unread > 0 ? "loading~spin" : summary.other ? "diff" : "lightbulb";
      item.text = `$(${icon}) ${describeSummary(summary)}`;
      item.show();
    };
    context.subscriptions.push(
      item,
      server.onSummaryChange(update),
      vscode.window.onDidChangeActiveTextEditor(update),
      vscode.window.onDidChangeVisibleTextEditors(update),
    );
  }

  async review(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    const { version } = document;
    const refused = await this.server.request("albero/review", { uri: document.uri.toString() });
    // Someone who has gone on working while the parser read is not to be interrupted.
    const hasWaited =
      treebankEditor() === editor &&
      document.version === version &&
      editor.selection.isEqual(selection);
    const isOn = this.server.summaries.has(document.uri.toString());
    if (succeeded(refused ?? undefined) && hasWaited && isOn) await this.goToSuggestion(editor);
  }

  async compare(editor: vscode.TextEditor): Promise<void> {
    const other = await chooseOtherVersion(editor.document);
    if (!other) return;
    const uri = editor.document.uri.toString();
    const refused =
      "refusal" in other ? other : await this.server.request("albero/compare", { uri, other });
    if (succeeded(refused ?? undefined)) await this.goToSuggestion(editor);
  }

  /** To the likeliest, or to where the annotator left off. */
  async goToSuggestion({ document }: vscode.TextEditor): Promise<void> {
    const uri = document.uri.toString();
    const to = await this.server.request("albero/stepToSuggestion", { uri, line: 0, by: 0 });
    const editor = editorOf(document);
    if (to && editor) {
      moveCursor(editor, to);
      return this.previews.focus(true);
    }
    const summary = this.server.summaries.get(uri);
    const message = summary
      ? `There are ${describeSummary(summary)}.`
      : "No review or comparison is on.";
    void vscode.window.showInformationMessage(unlinked(message));
  }

  stop({ document }: vscode.TextEditor): void {
    this.server.notify("albero/stopSuggestions", { uri: document.uri.toString() });
  }
}
