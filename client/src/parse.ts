import * as vscode from "vscode";
import type { PanelMessage, Parse } from "../../server/src/protocol";
import type { Languages } from "./language";
import { Panel } from "./panel";
import { plainPosition, reveal, selectedProse } from "./places";
import type { Server } from "./server";

/** Trees are drawn this many at a time, so a novel opens as fast as a paragraph. */
const PAGE = 30;
/** A selection of fewer characters is parsed before a progress notice could be read. */
const LONG_SELECTION = 3000;

/** A parse as quick as this replaces the last one directly, with no notice flashing between them. */
const QUICK_MILLISECONDS = 250;

/** Parse Selection and Parse Document, and the one panel that shows their trees. */
export class Parses {
  private panel?: Panel;
  private result?: Parse & { uri: vscode.Uri; shown: number };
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
    );
  }

  async parseSelection(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    const range = document.languageId === "conllu" ? selection : selectedProse(editor);
    await this.parse(document, range, document.getText(range).length > LONG_SELECTION);
  }

  async parseDocument({ document }: vscode.TextEditor): Promise<void> {
    if (document.languageId === "conllu") {
      void vscode.window.showInformationMessage(
        "This is a treebank already. Open a text to parse.",
      );
      return;
    }
    await this.parse(document, new vscode.Range(0, 0, document.lineCount, 0), true);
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
    range: vscode.Range,
    long: boolean,
  ): Promise<void> {
    const text = document.getText(range);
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
    const params = { text, start: plainPosition(range.start), job };
    const request = this.server.request("albero/parse", params, cancellation.token);
    const panel = this.openPanel();
    this.result = undefined;
    const waiting = setTimeout(
      () => panel.show({ figures: [], notice: "Parsing…" }),
      QUICK_MILLISECONDS,
    );
    if (long) this.showProgress(request, cancellation);
    try {
      const parse = await request;
      if (job !== this.jobs) return;
      this.result = { ...parse, uri: document.uri, shown: 0 };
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
    host.onDidDispose(() => this.running?.cancellation.cancel());
    return (this.panel = new Panel(host, this.context.extensionUri, (sent) => this.receive(sent)));
  }

  private async receive(message: PanelMessage): Promise<void> {
    if (message.kind === "more") this.showMore();
    if (message.kind === "openConllu") await this.openConllu();
    if (message.kind === "reveal" && this.result) await reveal(this.result.uri, message.range);
  }

  private showMore(): void {
    if (!this.result) return;
    const { figures } = this.result;
    this.result.shown += PAGE;
    const view = { figures: figures.slice(0, this.result.shown), parse: { total: figures.length } };
    this.panel?.show(view);
  }
}
