import * as vscode from "vscode";
import type { Parse } from "../../server/src/protocol";
import { applyOutcome, succeeded } from "./edits";
import type { Languages } from "./language";
import { conlluOf } from "./parsed";
import { focusText, moveCursor } from "./places";
import { requestParse } from "./progress";
import { isAnnotation } from "./sentence-texts";
import type { Server } from "./server";
import { knownTreebanks, treebankFinders } from "./treebanks";

const LAST_KEY = "lastTreebank";

/** Parse into Treebank: new text, parsed onto the end of a CoNLL-U file. */
export class Appender {
  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly languages: Languages,
  ) {}

  /** Takes the active editor's selection, or else its whole text or that of `file`. */
  async parseInto(file?: vscode.Uri): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    const document = file ? await vscode.workspace.openTextDocument(file) : editor?.document;
    const selected =
      editor && editor.document === document ? document.getText(editor.selection) : "";
    const text = selected || document?.getText();
    if (!text?.trim() || (document?.languageId === "conllu" && isAnnotation(selected))) {
      void vscode.window.showInformationMessage(
        "There is no text to parse. Open or select some Italian.",
      );
      return;
    }
    const treebank = await this.chooseTreebank();
    if (!treebank) return;
    const cancellation = new vscode.CancellationTokenSource();
    const parse = await requestParse(
      this.server,
      { text, start: new vscode.Position(0, 0), languageId: document?.languageId },
      cancellation,
      true,
    ).catch((error: Error) => {
      if (!cancellation.token.isCancellationRequested) throw error;
    });
    if (parse) await this.append(treebank, parse, selected === "");
  }

  /** The one that was last added to comes first, then those that are open. */
  async chooseTreebank(): Promise<vscode.Uri | undefined> {
    const last = this.context.workspaceState.get<string>(LAST_KEY);
    const isLast = (uri: vscode.Uri): number => Number(uri.toString() === last);
    const uris = (await knownTreebanks()).sort((a, b) => isLast(b) - isLast(a));
    const choice = await vscode.window.showQuickPick(
      [
        ...treebankFinders(uris, (uri) => uri),
        {
          label: "New treebank",
          find: async () => (await vscode.workspace.openTextDocument({ language: "conllu" })).uri,
        },
      ],
      { placeHolder: "Add the parse to the end of which treebank?" },
    );
    return choice?.find();
  }

  /** Leaves the file unsaved, with the cursor on the first new sentence. */
  async append(treebank: vscode.Uri, parse: Parse, opensDocument: boolean): Promise<void> {
    const uri = treebank.toString();
    void this.context.workspaceState.update(LAST_KEY, uri);
    const editor = await focusText(await vscode.workspace.openTextDocument(treebank));
    const { document } = editor;
    if (document.getText() === "") {
      await editor.edit((edit) => edit.setEndOfLine(vscode.EndOfLine.LF));
      if (!(await this.server.request("albero/language", { uri })))
        this.languages.choose(treebank, parse.language);
    }
    const end = { line: document.lineCount - 1, character: 0 };
    const outcome = await this.server.request("albero/append", {
      uri,
      conllu: conlluOf(parse),
      opensDocument,
    });
    if (!succeeded(await applyOutcome(document, outcome))) return;
    while (end.line < document.lineCount - 1 && !document.lineAt(end.line).text.startsWith("#"))
      end.line++;
    moveCursor(editor, end);
  }
}
