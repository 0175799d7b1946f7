import * as vscode from "vscode";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Range } from "../../server/src/protocol";
import { follow, type Change } from "./anchor";

/** A document as it was at one moment, which can tell where a stretch of that text has gone since. */
export class Snapshot {
  private readonly text: TextDocument;
  private readonly changes: Change[] = [];

  constructor(readonly document: vscode.TextDocument) {
    this.text = TextDocument.create("", "", 0, document.getText());
  }

  record({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document === this.document) for (const change of contentChanges) this.changes.push(change);
  }

  /** Returns nothing if that text is gone. */
  locate({ start, end }: Range): vscode.Range | undefined {
    const { text, document } = this;
    const now = follow({ start: text.offsetAt(start), end: text.offsetAt(end) }, this.changes);
    return now && new vscode.Range(document.positionAt(now.start), document.positionAt(now.end));
  }
}
