import * as vscode from "vscode";
import type { Edits, Figure, Hit, PageRequests, Refused } from "../../server/src/protocol";
import { asRange, editorOf, moveCursor, showBeside } from "./places";
import { Report } from "./report";
import { treebankEditor, type Server } from "./server";

type MassEdit = PageRequests["changeMatches"];

/** An edit that needs confirming opens the editor's preview of changes. */
function previewed(changes: readonly Edits[]): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { uri, edits } of changes) {
    const metadata = { label: "Change every match", needsConfirmation: true };
    for (const { range, newText } of edits)
      edit.replace(vscode.Uri.parse(uri), asRange(range), newText, metadata);
  }
  return edit;
}

/** Search Treebank, and Treebank Statistics, whose bars open searches. */
export class Searches {
  private readonly search: Report;
  private readonly statistics: Report;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    const search: Report = new Report(context, "search", "Search Treebank", {
      search: async ({ scope, ...asked }) =>
        server.request(
          "albero/search",
          { ...asked, files: await search.files(scope) },
          search.renew(),
        ),
      openHit: ({ hit }) => this.openHit(hit),
      changeMatches: (asked) => this.changeMatches(asked),
    });
    const statistics: Report = new Report(context, "statistics", "Treebank Statistics", {
      statistics: async ({ scope }) =>
        server.request(
          "albero/statistics",
          { files: await statistics.files(scope) },
          statistics.renew(),
        ),
      openSearch: ({ scope, request }) =>
        search.open(statistics.subject, { scope, request }, statistics.host?.viewColumn),
    });
    [this.search, this.statistics] = [search, statistics];
  }

  open(which: "search" | "statistics"): void {
    const report = this[which];
    const editor = treebankEditor();
    const subject = editor?.document.uri ?? (report.host && report.subject);
    report.open(
      subject,
      { scope: subject ? "file" : "workspace" },
      editor?.viewColumn && editor.viewColumn + 1,
    );
  }

  /** Leaves the keys in the panel, and the panel in view. */
  private async openHit({ file: { uri }, line }: Hit): Promise<Figure | Refused> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const editor = editorOf(document) ?? (await showBeside(this.search.host, document));
    const position = { line, character: 0 };
    moveCursor(editor, position);
    const figure = await this.server.request("albero/figure", { uri, position });
    return figure ?? { refusal: "That sentence is no longer there. Search again." };
  }

  private async changeMatches({ scope, request, assignments }: MassEdit[0]): Promise<MassEdit[1]> {
    const { server } = this;
    const found = await server.request("albero/search", {
      files: await this.search.files(scope),
      request,
      most: 0,
    });
    if ("refusal" in found) return found;
    const { files } = found;
    const documents = new Map<string, vscode.TextDocument>();
    for (const { uri } of files)
      documents.set(uri, await vscode.workspace.openTextDocument(vscode.Uri.parse(uri)));
    const changes = await server.request("albero/changeMatches", { files, request, assignments });
    if ("refusal" in changes)
      return { ...changes, refusal: `${changes.refusal} Nothing was changed.` };
    if (changes.length === 0) return { refusal: "That would change nothing." };
    const hasChanged = (): boolean =>
      changes.some(({ uri, version }) => documents.get(uri)?.version !== version);
    if (hasChanged())
      return { refusal: "The text has changed meanwhile, so nothing was done. Try again." };
    // From here on the editor guards the edit, for as long as its preview is open.
    await vscode.workspace.applyEdit(previewed(changes));
    return hasChanged()
      ? undefined
      : { refusal: "Nothing was changed: only what is ticked and applied counts." };
  }
}
