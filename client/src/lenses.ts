import * as vscode from "vscode";
import { isTreebank, selectorOf } from "./documents";
import type { InlineTrees } from "./inline";
import type { Server } from "./server";

/** The editor lays out every lens again after each edit, so they reach only this far off screen. */
const REACH = 500;

interface Lines {
  readonly from: number;
  readonly to: number;
}

function linesAround({ visibleRanges }: vscode.TextEditor, reach: number): Lines {
  const from = Math.max((visibleRanges.at(0)?.start.line ?? 0) - reach, 0);
  return { from, to: (visibleRanges.at(-1)?.end.line ?? 0) + reach };
}

/** A lens above each sentence near the screen, which shows or hides its inline tree. */
export function registerLenses(
  context: vscode.ExtensionContext,
  server: Server,
  inline: InlineTrees,
): void {
  const outdated = new vscode.EventEmitter<void>();
  const covered = new WeakMap<vscode.TextDocument, Lines[]>();

  async function provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const stretches = vscode.window.visibleTextEditors
      .filter((editor) => editor.document === document)
      .map((editor) => linesAround(editor, REACH));
    covered.set(document, stretches);
    const uri = document.uri.toString();
    const starts = await Promise.all(
      stretches.map((lines) => server.request("albero/sentenceStarts", { uri, ...lines })),
    );
    const shown = inline.firstLines(document);
    return [...new Set(starts.flat())].map((line) => {
      const start = new vscode.Position(line, 0);
      return new vscode.CodeLens(new vscode.Range(start, start), {
        title: shown.has(line) ? "Hide tree" : "Show tree",
        command: "albero.toggleSentenceTree",
        arguments: [document, start],
      });
    });
  }

  function coverScreen(editor: vscode.TextEditor): void {
    if (!isTreebank(editor.document)) return;
    const near = linesAround(editor, REACH / 4);
    const stretches = covered.get(editor.document) ?? [];
    if (!stretches.some(({ from, to }) => from <= near.from && near.to <= to)) outdated.fire();
  }

  context.subscriptions.push(
    vscode.languages.registerCodeLensProvider(selectorOf(["conllu"]), {
      provideCodeLenses,
      onDidChangeCodeLenses: outdated.event,
    }),
    inline.onToggle(() => outdated.fire()),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => coverScreen(textEditor)),
    vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(coverScreen)),
  );
}
