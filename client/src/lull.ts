import { setTimeout } from "node:timers/promises";
import type * as vscode from "vscode";

/** Listing the sentences of a shorter file costs the editor too little to notice. */
const LONG_LINES = 20_000;
const LULL_MILLISECONDS = 3000;

/**
 * After each edit the editor asks for the outline and the folds of the whole file, and draws no tree
 * while it takes in thousands of them. So in a long file they wait for a lull in the editing.
 */
export class Lulls {
  private readonly edited = new WeakMap<vscode.TextDocument, number>();

  noteEdit(document: vscode.TextDocument): void {
    if (document.lineCount >= LONG_LINES) this.edited.set(document, Date.now());
  }

  async inLull<T>(
    document: vscode.TextDocument,
    token: vscode.CancellationToken,
    request: () => vscode.ProviderResult<T>,
  ): Promise<T | null | undefined> {
    const left = (): number => (this.edited.get(document) ?? 0) + LULL_MILLISECONDS - Date.now();
    while (left() > 0 && !token.isCancellationRequested) await setTimeout(left());
    return token.isCancellationRequested ? null : request();
  }
}
