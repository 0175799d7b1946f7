import * as vscode from "vscode";
import type { Figure, Parse } from "../../server/src/protocol";
import type { Appender } from "./append";
import type { Languages } from "./language";
import { createHost, type PageHandlers } from "./page";
import { Panel } from "./panel";
import { conlluOf, figureOf } from "./parsed";
import { paragraphsOf, reveal, selectedProse } from "./places";
import { requestParse } from "./progress";
import { isAnnotation, sentenceTexts } from "./sentence-texts";
import type { Server } from "./server";
import { Snapshot } from "./snapshot";

/** Trees are drawn this many at a time, so a novel opens as fast as a paragraph. */
const PAGE = 30;
/** A selection of fewer characters is parsed before a progress notice could be read. */
const LONG_SELECTION = 3000;

/** A parse as quick as this replaces the last one directly, with no notice flashing between them. */
const QUICK_MILLISECONDS = 250;

/** Parse Selection and Parse Document, and the one panel that shows their trees. */
export class Parses {
  panel?: Panel;
  private result?: { readonly parse: Parse; shown: number };
  private source?: Snapshot;
  private running?: vscode.CancellationTokenSource;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly languages: Languages,
    private readonly appender: Appender,
  ) {
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument((event) => this.source?.record(event)),
    );
  }

  async parseSelection(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    const ofTreebank =
      document.languageId === "conllu" && isAnnotation(document.getText(selection));
    const range = ofTreebank ? paragraphsOf(editor) : selectedProse(editor);
    const text = ofTreebank ? sentenceTexts(document.getText(range)) : document.getText(range);
    await this.parse(document, text, range.start, text.length > LONG_SELECTION);
  }

  async parseDocument({ document }: vscode.TextEditor): Promise<void> {
    if (document.languageId === "conllu") {
      void vscode.window.showInformationMessage(
        "This is a treebank already. Open a text to parse.",
      );
      return;
    }
    await this.parse(document, document.getText(), new vscode.Position(0, 0), true);
  }

  async openConllu(): Promise<void> {
    if (!this.result) return;
    const { parse } = this.result;
    const content = conlluOf(parse);
    const document = await vscode.workspace.openTextDocument({ language: "conllu", content });
    this.languages.choose(document.uri, parse.language);
    const editor = await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    // A new document takes the system's line ends, and CoNLL-U allows only LF.
    if (document.eol !== vscode.EndOfLine.LF) {
      await editor.edit((edit) => edit.setEndOfLine(vscode.EndOfLine.LF));
    }
  }

  private async parse(
    document: vscode.TextDocument,
    text: string,
    start: vscode.Position,
    long: boolean,
  ): Promise<void> {
    if (text.trim() === "") {
      void vscode.window.showInformationMessage("There is no text to parse. Select some Italian.");
      return;
    }
    const { languageId } = document;
    this.running?.cancel();
    const cancellation = (this.running = new vscode.CancellationTokenSource());
    // Not awaited yet, so that the model and the page load side by side.
    const request = requestParse(this.server, { text, start, languageId }, cancellation, long);
    const panel = this.openPanel();
    this.result = undefined;
    this.source = new Snapshot(document);
    const waiting = setTimeout(
      () => panel.show({ figures: [], notice: "Parsing…" }),
      QUICK_MILLISECONDS,
    );
    try {
      const parse = await request;
      if (cancellation !== this.running) return;
      this.result = { parse, shown: 0 };
      this.showMore();
    } catch (error) {
      if (cancellation !== this.running) return;
      const cancelled = cancellation.token.isCancellationRequested;
      panel.show({
        figures: [],
        notice: cancelled ? "Parsing was cancelled." : (error as Error).message,
      });
    } finally {
      clearTimeout(waiting);
    }
  }

  private openPanel(): Panel {
    if (this.panel?.isOpen) {
      if (!this.panel.host.visible) this.panel.host.reveal(vscode.ViewColumn.Beside, true);
      return this.panel;
    }
    const host = createHost("albero.parse", "Parsed Text", vscode.ViewColumn.Beside);
    host.onDidDispose(() => {
      this.running?.cancel();
      this.source = undefined;
    });
    const handlers: PageHandlers = {
      more: () => this.showMore(),
      openConllu: () => this.openConllu(),
      correct: () => this.correct(),
      addToTreebank: () => this.addToTreebank(),
      reveal: async ({ range }) => {
        const place = this.source?.locate(range);
        if (place) await reveal(this.source!.document.uri, place);
      },
    };
    const { extensionUri } = this.context;
    const figures = (): Figure[] => this.result?.parse.sentences.map(figureOf) ?? [];
    return (this.panel = new Panel(host, extensionUri, handlers, figures));
  }

  /** Corrections need a text to go into, so the parse becomes a new document with its preview. */
  private async correct(): Promise<void> {
    await this.openConllu();
    await vscode.commands.executeCommand("albero.editInPreview");
    this.panel?.host.dispose();
  }

  private async addToTreebank(): Promise<void> {
    const { result } = this;
    const treebank = result && (await this.appender.chooseTreebank());
    if (treebank) await this.appender.append(treebank, result.parse, false);
  }

  private showMore(): void {
    if (!this.result) return;
    const { sentences } = this.result.parse;
    this.result.shown += PAGE;
    const figures = sentences.slice(0, this.result.shown).map(figureOf);
    this.panel?.show({ figures, parse: { total: sentences.length } });
  }
}
