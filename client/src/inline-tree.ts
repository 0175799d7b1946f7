import * as vscode from "vscode";
import { refusal } from "../../server/src/draw/diagram";
import { layOut } from "../../server/src/draw/layout";
import { markdownPicture } from "../../server/src/draw/markdown";
import type { Figure } from "../../server/src/protocol";
import { follow, middleOf, type Anchor } from "./anchor";
import { coalesce } from "./coalesce";
import { isTreebank } from "./documents";
import { figureOf } from "./parsed";
import { anchorOf, asRange, plainPosition } from "./places";
import { currentTheme, type Server } from "./server";

/** An extension cannot learn the editor's width. A narrower editor shrinks the picture. */
const WIDTH = 820;
const MOST_SENTENCES = 10;

function comment(name: string, body: string | vscode.MarkdownString): vscode.Comment {
  return { author: { name }, body, mode: vscode.CommentMode.Preview };
}

function commentsOf({ diagram }: Figure, name: string): vscode.Comment[] {
  const reason = refusal(diagram);
  if (reason) return [comment(name, reason)];
  // A comment for each row, since VS Code makes a tall comment scroll and cuts a long one short.
  return layOut(diagram, WIDTH).map((row, index) => {
    const picture = new vscode.MarkdownString(markdownPicture([row], currentTheme()));
    return comment(index === 0 ? name : `from word ${row.words[0].word.id}`, picture);
  });
}

/** A tree between an editor's lines. A comment thread is the stable API's one way to draw there. */
export class InlineTree {
  readonly refresh: () => void;
  thread?: vscode.CommentThread;
  private drawn = "";
  private parsed?: { text: string; figures: readonly Figure[] };
  private disposed = false;

  constructor(
    readonly document: vscode.TextDocument,
    public anchor: Anchor,
    private readonly controller: vscode.CommentController,
    private readonly server: Server,
  ) {
    this.refresh = coalesce(() => this.update(), isTreebank(document) ? 20 : 150);
  }

  /** Returns whether its text is still there. */
  follow(changes: readonly vscode.TextDocumentContentChangeEvent[]): boolean {
    const anchor = follow(this.anchor, changes);
    if (!anchor) return false;
    this.anchor = anchor;
    this.refresh();
    return true;
  }

  dispose(): void {
    this.disposed = true;
    this.thread?.dispose();
  }

  update(): Promise<void> {
    return isTreebank(this.document) ? this.updateSentence() : this.updateProse();
  }

  private async updateSentence(): Promise<void> {
    const { document } = this;
    const { version } = document;
    const position = plainPosition(document.positionAt(middleOf(this.anchor)));
    const uri = document.uri.toString();
    const figure = await this.server.request("albero/figure", { uri, position });
    if (!figure || document.version !== version) return;
    this.anchor = anchorOf(document, asRange(figure.range));
    // Between the comments and the words, where both stay in view.
    let { line } = figure.range.start;
    while (line < figure.range.end.line && document.lineAt(line).text.startsWith("#")) line++;
    this.draw(Math.max(line - 1, 0), commentsOf(figure, figure.diagram.id || "Sentence"));
  }

  private async updateProse(): Promise<void> {
    const { document } = this;
    const start = document.positionAt(this.anchor.start);
    const text = document.getText(new vscode.Range(start, document.positionAt(this.anchor.end)));
    const lastLine = (): number => document.positionAt(this.anchor.end - 1).line;
    try {
      if (this.parsed?.text !== text) {
        const params = { text, start: plainPosition(start), languageId: document.languageId };
        this.parsed = {
          text,
          figures: (await this.server.request("albero/parse", params)).sentences.map(figureOf),
        };
      }
    } catch (error) {
      return this.draw(lastLine(), [comment("No tree", (error as Error).message)]);
    }
    const { figures } = this.parsed;
    const comments = figures
      .slice(0, MOST_SENTENCES)
      .flatMap((figure, index) => commentsOf(figure, `Sentence ${index + 1}`));
    if (figures.length > MOST_SENTENCES) {
      const more = figures.length - MOST_SENTENCES;
      comments.push(comment(`${more} more`, "Parse Selection shows all of them."));
    }
    this.draw(lastLine(), comments);
  }

  private draw(line: number, comments: vscode.Comment[]): void {
    if (this.disposed) return;
    const { end } = this.document.lineAt(line).range;
    const range = new vscode.Range(end, end);
    if (!this.thread) {
      this.thread = this.controller.createCommentThread(this.document.uri, range, []);
      this.thread.canReply = false;
      this.thread.label = "Dependency tree";
      this.thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
    }
    if (this.thread.range?.end.line !== line) this.thread.range = range;
    // Setting the same comments again would make them flicker.
    const drawing = comments
      .map(({ author, body }) => author.name + (typeof body === "string" ? body : body.value))
      .join();
    if (drawing !== this.drawn) this.thread.comments = comments;
    this.drawn = drawing;
  }
}
