import * as vscode from "vscode";
import type { Figure, PanelView } from "../../server/src/protocol";
import { follow, middleOf, type Anchor } from "./anchor";
import { coalesce } from "./coalesce";
import { Panel } from "./panel";
import { anchorOf, asRange, plainPosition, reveal } from "./places";
import type { Server } from "./server";

const VIEW_TYPE = "albero.preview";
const TITLE = "Tree Preview";
const NOTHING_HERE =
  "Put the cursor in a sentence of a CoNLL-U file, or of a text with Analyse This Text on.";

/** One panel. It follows the cursor until it is pinned, and then stays with its sentence. */
class Preview {
  readonly panel: Panel;
  readonly refresh = coalesce(() => this.update(), 10);
  pinned = false;
  private shown?: { uri: vscode.Uri; figure: Figure };
  private anchor?: Anchor;
  /** Why the last request gave no tree, if the parser failed. */
  private failure?: string;

  constructor(
    host: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly server: Server,
  ) {
    this.panel = new Panel(host, extension, async (message) => {
      if (message.kind === "reveal" && this.shown) await reveal(this.shown.uri, message.range);
      if (message.kind === "pin") {
        this.pinned = !this.pinned;
        this.draw();
        this.refresh();
      }
    });
    this.refresh();
  }

  /** If the sentence is gone, or its file, the preview follows the cursor again. */
  async restore({ pinned, place }: NonNullable<PanelView["preview"]>): Promise<void> {
    this.pinned = pinned;
    const document = await vscode.workspace
      .openTextDocument(vscode.Uri.parse(place.uri))
      .then(undefined, () => undefined);
    if (document) {
      await this.load(
        document,
        document.positionAt(middleOf(anchorOf(document, asRange(place.range)))),
      );
    }
    this.pinned &&= this.shown !== undefined;
    this.refresh();
  }

  onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document.uri.toString() !== this.shown?.uri.toString()) return;
    this.anchor &&= follow(this.anchor, contentChanges);
    this.refresh();
  }

  private async update(): Promise<void> {
    this.failure = undefined;
    const editor = vscode.window.activeTextEditor;
    if (!this.pinned && editor && this.server.knows(editor.document)) {
      return this.load(editor.document, editor.selection.active);
    }
    const uri = this.shown?.uri.toString();
    const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri);
    if (document && this.anchor) {
      return this.load(document, document.positionAt(middleOf(this.anchor)));
    }
    if (!this.shown) this.draw();
  }

  private async load(document: vscode.TextDocument, position: vscode.Position): Promise<void> {
    const { uri, version } = document;
    const { pinned } = this;
    const params = { uri: uri.toString(), position: plainPosition(position) };
    const figure = await this.server.request("albero/figure", params).catch((error: Error) => {
      this.failure = error.message;
    });
    if (document.version !== version || this.pinned !== pinned) return this.refresh();
    // Between sentences, the last tree is more use than an empty page.
    if (figure) {
      this.shown = { uri, figure };
      this.anchor = anchorOf(document, asRange(figure.range));
    }
    this.draw();
  }

  private draw(): void {
    const { pinned, shown, failure } = this;
    if (failure && !pinned) return this.panel.show({ figures: [], notice: failure }, TITLE);
    if (!shown) return this.panel.show({ figures: [], notice: NOTHING_HERE }, TITLE);
    const { figure } = shown;
    const place = { uri: shown.uri.toString(), range: figure.range };
    const editor = vscode.window.activeTextEditor;
    const cursor = editor?.document.uri.toString() === place.uri && editor.selection.active;
    const active = figure.wordRanges.findLastIndex(
      (range) => cursor && asRange(range).contains(cursor),
    );
    const title = pinned ? `Pinned ${figure.diagram.id || "Tree"}` : TITLE;
    this.panel.show({ figures: [figure], active, preview: { pinned, place } }, title);
  }
}

export function registerPreviews(context: vscode.ExtensionContext, server: Server): void {
  const previews = new Set<Preview>();
  const refresh = (): void => previews.forEach((preview) => preview.refresh());

  function adopt(host: vscode.WebviewPanel): Preview {
    const preview = new Preview(host, context.extensionUri, server);
    previews.add(preview);
    host.onDidDispose(() => previews.delete(preview));
    return preview;
  }

  function open(): void {
    const following = [...previews].find(({ pinned }) => !pinned);
    if (following) return following.panel.host.reveal(undefined, true);
    // Beyond the pinned ones, so that it hides none of them.
    const columns = [...previews].map(({ panel }) => panel.host.viewColumn ?? 1);
    const column = columns.length > 0 ? Math.max(...columns) + 1 : vscode.ViewColumn.Beside;
    adopt(Panel.create(VIEW_TYPE, TITLE, column));
  }

  context.subscriptions.push(
    vscode.commands.registerCommand("albero.openPreview", open),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      async deserializeWebviewPanel(host, state?: Pick<PanelView, "preview">) {
        const preview = adopt(host);
        if (state?.preview) await preview.restore(state.preview);
      },
    }),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    vscode.window.onDidChangeTextEditorSelection(refresh),
    vscode.languages.onDidChangeDiagnostics(refresh),
    server.onAnalysisChange(refresh),
    vscode.workspace.onDidChangeTextDocument((event) => {
      for (const preview of previews) preview.onChange(event);
    }),
  );
}
