import * as vscode from "vscode";
import type { Anchor } from "./anchor";
import { isTreebank } from "./documents";
import { InlineTree } from "./inline-tree";
import { anchorOf, asRange, plainPosition, selectedProse } from "./places";
import type { Server } from "./server";

/** In characters. The whole selection is parsed again as the user types. */
const LONGEST_PROSE = 4000;

/** Show Tree Inline, and the trees that it has opened. */
export class InlineTrees {
  private readonly trees = new Set<InlineTree>();
  private readonly controller = vscode.comments.createCommentController("albero", "Albero");
  private readonly toggled = new vscode.EventEmitter<void>();
  readonly onToggle = this.toggled.event;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      this.controller,
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) =>
        this.hide((tree) => tree.document === document && !tree.follow(contentChanges)),
      ),
      vscode.workspace.onDidCloseTextDocument((closed) =>
        this.hide(({ document }) => document === closed),
      ),
      vscode.window.onDidChangeActiveColorTheme(() => this.trees.forEach((tree) => tree.refresh())),
    );
  }

  /** The lines where the document's trees begin. */
  firstLines(document: vscode.TextDocument): Set<number> {
    const own = [...this.trees].filter((tree) => tree.document === document);
    return new Set(own.map(({ anchor }) => document.positionAt(anchor.start).line));
  }

  async toggleAtCursor(editor: vscode.TextEditor): Promise<void> {
    const { document, selection } = editor;
    if (isTreebank(document)) return this.toggleSentence(document, selection.active);
    const range = selectedProse(editor);
    const { length } = document.getText(range).trim();
    if (length > 0 && length <= LONGEST_PROSE)
      return this.toggle(document, anchorOf(document, range));
    void vscode.window.showInformationMessage(
      length === 0
        ? "There is no text to draw. Select some Italian."
        : "That is too much to draw between the lines. Select a few sentences, or use Parse Selection.",
    );
  }

  async toggleSentence(document: vscode.TextDocument, position: vscode.Position): Promise<void> {
    const params = { uri: document.uri.toString(), position: plainPosition(position) };
    const figure = await this.server.request("albero/figure", params);
    if (figure) return this.toggle(document, anchorOf(document, asRange(figure.range)));
    void vscode.window.showInformationMessage(
      "There is no tree to draw. Go to a sentence with words.",
    );
  }

  hideThread(thread: vscode.CommentThread): void {
    this.hide((tree) => tree.thread === thread);
  }

  private async toggle(document: vscode.TextDocument, anchor: Anchor): Promise<void> {
    const overlaps = (other: InlineTree): boolean =>
      other.document === document &&
      other.anchor.start < anchor.end &&
      anchor.start < other.anchor.end;
    if (this.hide(overlaps)) return;
    const tree = new InlineTree(document, anchor, this.controller, this.server);
    this.trees.add(tree);
    this.toggled.fire();
    await tree.update();
  }

  /** Returns whether there was any to hide. */
  private hide(matches: (tree: InlineTree) => boolean): boolean {
    const hidden = [...this.trees].filter(matches);
    for (const tree of hidden) {
      this.trees.delete(tree);
      tree.dispose();
    }
    if (hidden.length > 0) this.toggled.fire();
    return hidden.length > 0;
  }
}
