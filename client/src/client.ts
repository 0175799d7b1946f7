/** Sets up every feature and command, once the entry point has found work for them. */
import * as vscode from "vscode";
import { Annotator } from "./annotator";
import { Appender } from "./append";
import { registerCheckedCount } from "./checked";
import { continueText } from "./continue";
import { isProse } from "./documents";
import { applyEdit, runSourceAction } from "./edits";
import { exportTrees } from "./export";
import { InlineTrees } from "./inline";
import { Languages } from "./language";
import { registerLenses } from "./lenses";
import { Parses } from "./parse";
import { Previews } from "./previews";
import { Searches } from "./search";
import { SecondOpinions } from "./second-opinions";
import { Server, treebankEditor } from "./server";
import { registerStatus } from "./status";
import { followTexts } from "./texts";
import { openExample, openManual } from "./welcome";

let running: Server | undefined;

/** VS Code's own text editor commands neither wait for their work nor report its failure. */
function inEditor(command: (editor: vscode.TextEditor) => Promise<void>): () => Promise<void> {
  return async () => {
    const editor = vscode.window.activeTextEditor;
    if (editor) await command(editor);
    else void vscode.window.showInformationMessage("Click in a text editor first.");
  };
}

/** With the keys in a preview there is no active editor, and the treebank beside it is meant. */
function inTreebank(
  command: (editor: vscode.TextEditor) => Promise<void> | void,
): () => Promise<void> {
  return async () => {
    const editor = treebankEditor();
    if (editor) await command(editor);
    else void vscode.window.showInformationMessage("Click in a CoNLL-U file first.");
  };
}

async function analyse(server: Server, { document }: vscode.TextEditor): Promise<void> {
  if (isProse(document)) return server.toggleAnalysis(document);
  void vscode.window.showInformationMessage("Only plain text and Markdown files can be analysed.");
}

export function activate(context: vscode.ExtensionContext): void {
  const server = (running = new Server(context));
  const languages = new Languages(context, server);
  const annotator = new Annotator(context, server);
  const appender = new Appender(context, server, languages);
  const parses = new Parses(context, server, languages, appender);
  const inline = new InlineTrees(context, server);
  const previews = new Previews(context, server, annotator);
  const opinions = new SecondOpinions(context, server, previews);
  const searches = new Searches(context, server);
  followTexts(context, server);
  registerCheckedCount(context, server);
  registerLenses(context, server, inline);
  registerStatus(context, server);

  const commands = {
    parseSelection: inEditor((editor) => parses.parseSelection(editor)),
    parseDocument: inEditor((editor) => parses.parseDocument(editor)),
    openConllu: () => parses.openConllu(),
    parseIntoTreebank: (file?: vscode.Uri) => appender.parseInto(file),
    openPreview: () => void previews.open(),
    editInPreview: () => previews.focus(),
    exportTree: async () =>
      exportTrees(parses.panel?.hasKeys ? parses.panel : await previews.current()),
    reparse: inTreebank((editor) => annotator.reparseSelection(editor)),
    markChecked: inTreebank((editor) => annotator.markAndGoOn(editor)),
    nextUnchecked: inTreebank((editor) => annotator.goToUnchecked(editor)),
    review: inTreebank((editor) => opinions.review(editor)),
    compare: inTreebank((editor) => opinions.compare(editor)),
    goToSuggestion: inTreebank((editor) => opinions.goToSuggestion(editor)),
    stopSuggestions: inTreebank((editor) => opinions.stop(editor)),
    search: () => searches.open("search"),
    statistics: () => searches.open("statistics"),
    goToSentence: async () => {
      await server.start();
      await vscode.commands.executeCommand("workbench.action.quickOpen", "#");
    },
    showTreeInline: inEditor((editor) => inline.toggleAtCursor(editor)),
    toggleSentenceTree: inline.toggleSentence.bind(inline),
    hideInlineTree: inline.hideThread.bind(inline),
    analyseText: inEditor((editor) => analyse(server, editor)),
    continueText: inEditor((editor) => continueText(server, editor)),
    chooseLanguage: inEditor((editor) => languages.ask(editor)),
    fixAll: inTreebank((editor) => runSourceAction("fixAll", editor)),
    fillDeps: inTreebank((editor) => runSourceAction("fillDeps", editor)),
    openExample: (name?: string) => openExample(context, name),
    openManual: () => openManual(context),
    applyEdit,
  };
  for (const [name, command] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(`albero.${name}`, command));
  }
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
