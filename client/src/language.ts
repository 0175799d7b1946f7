import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { isTreebank } from "./documents";
import type { Server } from "./server";

const STATE_KEY = "languages";

/** The language by which each treebank is checked: its status bar item, and the user's choices. */
export class Languages {
  private readonly item = vscode.window.createStatusBarItem(
    "albero.language",
    vscode.StatusBarAlignment.Right,
    101,
  );
  private readonly refresh = coalesce(() => this.update(), 50);
  private readonly chosen: Map<string, string>;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.chosen = new Map(context.workspaceState.get<[string, string][]>(STATE_KEY));
    this.item.name = "Albero: Treebank Language";
    this.item.command = "albero.chooseLanguage";
    context.subscriptions.push(
      this.item,
      server.onOpen(({ uri }) => this.send(uri)),
      vscode.workspace.onDidSaveTextDocument((saved) => this.carryOver(saved)),
      // The next new document will have the same address.
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
        if (isUntitled) this.chosen.delete(uri.toString());
      }),
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.workspace.onDidChangeConfiguration(this.refresh),
    );
    this.refresh();
  }

  choose(uri: vscode.Uri, language: string): void {
    this.chosen.set(uri.toString(), language);
    const saved = [...this.chosen].filter(([address]) => !address.startsWith("untitled:"));
    void this.context.workspaceState.update(STATE_KEY, saved);
    this.send(uri);
  }

  async ask({ document }: vscode.TextEditor): Promise<void> {
    const languages = await this.server.request("albero/languages", {});
    const choices = languages
      .map(({ code, name }) => ({ label: name ?? code, description: code }))
      .sort((a, b) => a.label.localeCompare(b.label));
    const choice = await vscode.window.showQuickPick(choices, {
      placeHolder: "Check this treebank by the rules of which language?",
      matchOnDescription: true,
    });
    if (choice) this.choose(document.uri, choice.description);
  }

  /** Saving a new document makes another, and only their equal texts tell that it is the same. */
  private carryOver(saved: vscode.TextDocument): void {
    for (const document of vscode.workspace.textDocuments) {
      const language = document.isUntitled && this.chosen.get(document.uri.toString());
      if (language && document.getText() === saved.getText()) this.choose(saved.uri, language);
    }
  }

  private send(uri: vscode.Uri): void {
    const language = this.chosen.get(uri.toString());
    if (language) this.server.notify("albero/setLanguage", { uri: uri.toString(), language });
    this.refresh();
  }

  private async update(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isTreebank(document)) return this.item.hide();
    const language = await this.server.request("albero/language", { uri: document.uri.toString() });
    this.item.text = `UD: ${language?.name ?? language?.code ?? "no language"}`;
    this.item.tooltip = language
      ? `Checked by the rules for "${language.code}". Click to change the language.`
      : "With no language, only levels 1 to 3 are checked. Click to choose one.";
    this.item.show();
  }
}
