import * as vscode from "vscode";
import { unlinked } from "../../server/src/draw/markdown";
import { nextJob } from "./progress";
import type { Server } from "./server";

/** A shorter text is written before a notice with Cancel could be read. */
const LONG_TEXT = 3000;

/** The selection, or else what stands before the cursor. */
function promptOf({ document, selection }: vscode.TextEditor): string {
  const start = selection.isEmpty ? new vscode.Position(0, 0) : selection.start;
  return document.getText(new vscode.Range(start, selection.end));
}

/** Returns the function that types each next part. It refuses once anyone else has changed the text. */
function typist(editor: vscode.TextEditor): (text: string) => Promise<boolean> {
  const { document } = editor;
  const first = document.version;
  let [version, place] = [first, editor.selection.end];
  editor.selection = new vscode.Selection(place, place);
  return async (text) => {
    if (document.version !== version || !vscode.window.visibleTextEditors.includes(editor)) {
      return false;
    }
    const stops = { undoStopBefore: version === first, undoStopAfter: false };
    if (!(await editor.edit((edit) => edit.insert(place, text), stops))) return false;
    const lines = text.split("\n");
    const start = lines.length > 1 ? new vscode.Position(place.line + lines.length - 1, 0) : place;
    place = start.translate(0, lines.at(-1)!.length);
    version++;
    editor.revealRange(new vscode.Range(place, place));
    return true;
  };
}

/** Streams the generator's text in after the selection, as one undo step. */
export async function continueText(server: Server, editor: vscode.TextEditor): Promise<void> {
  if (editor.document.languageId === "conllu") {
    void vscode.window.showInformationMessage("This is a treebank. Open a text to continue.");
    return;
  }
  const [job, prompt, type] = [nextJob(), promptOf(editor), typist(editor)];
  const cancellation = new vscode.CancellationTokenSource();
  let typed = Promise.resolve();
  const listener = server.onWritten((part) => {
    if (part.job !== job) return;
    typed = typed.then(async () => {
      if (cancellation.token.isCancellationRequested) return;
      if (!(await type(part.text))) cancellation.cancel();
    });
  });
  const length = vscode.workspace.getConfiguration("albero").get("generator.length", 0);
  const { Notification, Window } = vscode.ProgressLocation;
  const location = length > LONG_TEXT ? Notification : Window;
  try {
    await vscode.window.withProgress(
      { location, title: "Writing", cancellable: true },
      async (_, token) => {
        token.onCancellationRequested(() => cancellation.cancel());
        await server.request("albero/continue", { prompt, job }, cancellation.token);
        await typed;
      },
    );
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return;
    void vscode.window.showErrorMessage(unlinked((error as Error).message));
  } finally {
    listener.dispose();
  }
}
