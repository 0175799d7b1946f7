import * as vscode from "vscode";
import type { PanelMessage, Parse } from "../../server/src/protocol";
import type { Languages } from "./language";
import { Panel } from "./panel";
import { paragraphsOf, plainPosition, reveal, selectedProse } from "./places";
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
  private panel?: Panel;
  private result?: Parse & { shown: number };
  private source?: Snapshot;
  private running?: { job: number; cancellation: vscode.CancellationTokenSource };
  private onProgress?: (done: number) => void;
  private jobs = 0;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly languages: Languages,
  ) {
    context.subscriptions.push(
      server.on("albero/progress", ({ job, done }) => {
        if (job === this.running?.job) this.onProgress?.(done);
      }),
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
    const content = this.result.conllu;
    const document = await vscode.workspace.openTextDocument({ language: "conllu", content });
    this.languages.choose(document.uri, "it");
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
    this.running?.cancellation.cancel();
    const { job, cancellation } = (this.running = {
      job: ++this.jobs,
      cancellation: new vscode.CancellationTokenSource(),
    });
    // Not awaited yet, so that the model and the page load side by side.
    const params = { text, start: plainPosition(start), job };
    const request = this.server.request("albero/parse", params, cancellation.token);
    const panel = this.openPanel();
    this.result = undefined;
    this.source = new Snapshot(document);
    const waiting = setTimeout(
      () => panel.show({ figures: [], notice: "Parsing…" }),
      QUICK_MILLISECONDS,
    );
    if (long) this.showProgress(request, cancellation);
    try {
      const parse = await request;
      if (job !== this.jobs) return;
      this.result = { ...parse, shown: 0 };
      this.showMore();
    } catch (error) {
      if (job !== this.jobs) return;
      const cancelled = cancellation.token.isCancellationRequested;
      panel.show({
        figures: [],
        notice: cancelled ? "Parsing was cancelled." : (error as Error).message,
      });
    } finally {
      clearTimeout(waiting);
    }
  }

  private showProgress(
    request: Promise<Parse>,
    cancellation: vscode.CancellationTokenSource,
  ): void {
    const location = vscode.ProgressLocation.Notification;
    void vscode.window.withProgress(
      { location, title: "Parsing", cancellable: true },
      (progress, token) => {
        token.onCancellationRequested(() => cancellation.cancel());
        let reported = 0;
        this.onProgress = (done) => {
          progress.report({
            increment: 100 * (done - reported),
            message: `${Math.round(100 * done)}%`,
          });
          reported = done;
        };
        return Promise.allSettled([request]);
      },
    );
  }

  private openPanel(): Panel {
    if (this.panel?.isOpen) {
      if (!this.panel.host.visible) this.panel.host.reveal(vscode.ViewColumn.Beside, true);
      return this.panel;
    }
    const host = Panel.create("albero.parse", "Parsed Text", vscode.ViewColumn.Beside);
    host.onDidDispose(() => {
      this.running?.cancellation.cancel();
      this.source = undefined;
    });
    return (this.panel = new Panel(host, this.context.extensionUri, (sent) => this.receive(sent)));
  }

  private async receive(message: PanelMessage): Promise<void> {
    if (message.kind === "more") this.showMore();
    if (message.kind === "openConllu") await this.openConllu();
    if (message.kind === "reveal" && this.source) {
      const range = this.source.locate(message.range);
      if (range) await reveal(this.source.document.uri, range);
    }
  }

  private showMore(): void {
    if (!this.result) return;
    const { figures } = this.result;
    this.result.shown += PAGE;
    const view = { figures: figures.slice(0, this.result.shown), parse: { total: figures.length } };
    this.panel?.show(view);
  }
}
