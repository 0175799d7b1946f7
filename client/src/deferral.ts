import * as vscode from "vscode";

/** Listing the sentences of a shorter file costs the editor too little to notice. */
const LONG_LINES = 20_000;

/**
 * After each edit the editor asks for the outline and the folds of the whole file, and draws no tree
 * while it takes in thousands of them. Neither is of use while the keys are in a panel, so in a long
 * file they wait until the keys are back in a text.
 */
export async function onceInText<T>(
  document: vscode.TextDocument,
  token: vscode.CancellationToken,
  request: () => vscode.ProviderResult<T>,
): Promise<T | null | undefined> {
  const { window } = vscode;
  if (document.lineCount >= LONG_LINES && !window.activeTextEditor) {
    const listeners: vscode.Disposable[] = [];
    await new Promise((resolve) =>
      listeners.push(
        window.onDidChangeActiveTextEditor(resolve),
        token.onCancellationRequested(resolve),
      ),
    );
    vscode.Disposable.from(...listeners).dispose();
  }
  return token.isCancellationRequested ? null : request();
}
