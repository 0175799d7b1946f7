import * as vscode from "vscode";
import type { Diagram } from "../../server/src/draw/diagram";
import type { Figure, PanelView, Position, Refused } from "../../server/src/protocol";
import { follow, middleOf, type Anchor } from "./anchor";
import type { Annotator } from "./annotator";
import { coalesce } from "./coalesce";
import { travel } from "./history";
import type { PageHandlers } from "./page";
import { Panel } from "./panel";
import { anchorOf, asRange, editorOf, moveCursor, plainPosition, reveal } from "./places";
import type { Server } from "./server";

export const TITLE = "Tree Preview";
const NOTHING_HERE =
  "Put the cursor in a sentence of a CoNLL-U file, or of a text with Analyse This Text on.";

/** The `line` of the word at a position, or -1. A treebank's empty nodes have lines, but no ranges. */
function lineAt({ source, diagram, wordRanges }: Figure, position: vscode.Position): number {
  if (source) return position.line - source.line;
  return diagram.words.findLast((_, at) => asRange(wordRanges[at]).contains(position))?.line ?? -1;
}

/** One panel. It follows the cursor until it is pinned, and then stays with its sentence. */
export class Preview {
  readonly panel: Panel;
  readonly refresh = coalesce(() => this.update(), 10);
  pinned = false;
  private shown?: { uri: vscode.Uri; figure: Figure };
  private anchor?: Anchor;
  /** Why the last request gave no tree, if the parser failed. */
  private failure?: string;
  /** The page has asked for something, and is drawn when that is done. */
  private working = false;
  private loads = 0;

  constructor(
    host: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly server: Server,
    private readonly annotator: Annotator,
  ) {
    this.panel = new Panel(host, extension, this.handlers(), () =>
      this.shown ? [this.shown.figure] : [],
    );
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

  async update(moved = false): Promise<void> {
    if (this.working) return;
    this.failure = undefined;
    const { editor } = this;
    if (!this.pinned && editor && this.server.knows(editor.document)) {
      return this.load(editor.document, editor.selection.active, moved);
    }
    const { document, anchor } = this;
    if (document && anchor) return this.load(document, document.positionAt(middleOf(anchor)));
    if (!this.shown) this.draw();
  }

  private get document(): vscode.TextDocument | undefined {
    const uri = this.shown?.uri.toString();
    return vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri);
  }

  /** With the keys in a panel there may be no active editor, and the sentence's own is meant. */
  private get editor(): vscode.TextEditor | undefined {
    return vscode.window.activeTextEditor ?? (this.document && editorOf(this.document));
  }

  private handlers(): PageHandlers {
    const { annotator, server } = this;
    const history = (command: "undo" | "redo") => (): Promise<Refused | undefined> =>
      this.work(async (document) => {
        const editor = await travel(command, document, this.panel.host);
        return { at: editor.selection.active, moved: true };
      });
    return {
      pin: () => {
        this.pinned = !this.pinned;
        this.draw();
        this.refresh();
      },
      reveal: async ({ range, focus }) => {
        const editor = this.document && editorOf(this.document);
        if (focus && this.shown) await reveal(this.shown.uri, range);
        else if (editor) moveCursor(editor, range.start);
      },
      menu: ({ source, question }) => server.request("albero/menu", { ...source, question }),
      change: ({ source, change }) =>
        this.work(async (document) => {
          const drawAhead = this.drawAhead.bind(this, this.shown);
          const refused = await annotator.change(document, source, change, { drawAhead });
          return refused ?? { at: { line: source.line, character: 0 } };
        }),
      reparse: ({ source }) =>
        this.work(async (document) => {
          const refused = await annotator.reparse(document, source);
          return refused ?? { at: { line: source.line, character: 0 } };
        }),
      step: ({ step, from }) =>
        this.work(async (document) => {
          const to = await annotator.step(document, from, step);
          return "refusal" in to ? to : { at: to, moved: true };
        }),
      decide: ({ source, key, decision }) =>
        this.work(async (document) => {
          const refused = await annotator.decide(document, source, key, decision);
          if (refused) return refused;
          const to = await annotator.stepToSuggestion(document, { line: source.line, by: 0 });
          return "refusal" in to
            ? { at: { line: source.line, character: 0 } }
            : { at: to, moved: true };
        }),
      stepToSuggestion: ({ line, key, by }) =>
        this.work(async (document) => {
          const to = await annotator.stepToSuggestion(document, { line, key, by });
          return "refusal" in to ? to : { at: to, moved: true };
        }),
      stopSuggestions: () =>
        server.notify("albero/stopSuggestions", { uri: String(this.shown?.uri) }),
      derivation: ({ source, system }) =>
        server.request("albero/derivation", { ...source, system }),
      undo: history("undo"),
      redo: history("redo"),
      save: async () => void (await this.document?.save()),
    };
  }

  /** Does what the page has asked, and then shows the sentence where that ends. */
  private async work(
    task: (document: vscode.TextDocument) => Promise<Refused | { at: Position; moved?: boolean }>,
  ): Promise<Refused | undefined> {
    if (!this.shown) return undefined;
    this.working = true;
    try {
      const document = await vscode.workspace.openTextDocument(this.shown.uri);
      const end = await task(document);
      if ("refusal" in end) return end;
      const position = new vscode.Position(end.at.line, end.at.character);
      await this.load(document, position, end.moved);
      if (!end.moved) this.keepCursorInSentence(document);
      return undefined;
    } finally {
      this.working = false;
      this.refresh();
    }
  }

  /**
   * The editor takes longer to change a long file than the page to draw, so a moved arc is shown
   * first. The text's own tree follows, whether or not the edit is made.
   */
  private drawAhead(shown: Preview["shown"], diagram: Diagram): void {
    // Suggestions would be missing from it.
    if (!shown || shown !== this.shown || shown.figure.suggestions) return;
    this.draw(undefined, { ...shown.figure, diagram });
  }

  /** A split can leave the cursor in the new sentence, and the preview would go after it. */
  private keepCursorInSentence(document: vscode.TextDocument): void {
    const editor = editorOf(document);
    const { start, end } = this.shown!.figure.range;
    if (editor && !this.pinned && editor.selection.active.line > end.line)
      moveCursor(editor, start);
  }

  /** With `moved`, the word at the position becomes the page's own. */
  private async load(
    document: vscode.TextDocument,
    position: vscode.Position,
    moved = false,
  ): Promise<void> {
    const turn = ++this.loads;
    const { uri, version } = document;
    const { pinned } = this;
    const params = { uri: uri.toString(), position: plainPosition(position) };
    const figure = await this.server.request("albero/figure", params).catch((error: Error) => {
      this.failure = error.message;
    });
    if (turn !== this.loads) return;
    if (document.version !== version || this.pinned !== pinned) return this.refresh();
    // Between sentences, the last tree is more use than an empty page.
    if (figure) {
      this.shown = { uri, figure };
      this.anchor = anchorOf(document, asRange(figure.range));
    }
    this.draw(moved ? position : undefined);
  }

  private draw(movedTo?: vscode.Position, ahead?: Figure): void {
    const { pinned, shown, failure } = this;
    if (failure && !pinned) return this.panel.show({ figures: [], notice: failure }, TITLE);
    if (!shown) return this.panel.show({ figures: [], notice: NOTHING_HERE }, TITLE);
    const figure = ahead ?? shown.figure;
    const place = { uri: shown.uri.toString(), range: figure.range };
    const { editor } = this;
    const inText = editor?.document.uri.toString() === place.uri;
    const cursor = movedTo ?? (inText ? editor.selection.active : undefined);
    const active = cursor && lineAt(figure, cursor);
    const asked = movedTo !== undefined;
    const title = pinned ? `Pinned ${figure.diagram.id || "Tree"}` : TITLE;
    const summary = this.server.summaries.get(place.uri);
    this.panel.show(
      { figures: [figure], active, asked, summary, preview: { pinned, place } },
      title,
    );
  }
}
