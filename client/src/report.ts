import * as vscode from "vscode";
import type { ReportView, Scope, TreebankFile } from "../../server/src/protocol";
import { isTreebank } from "./documents";
import { createHost, loadPage, type PageHandlers } from "./page";
import { TREEBANK_GLOB } from "./treebanks";

/** Reading whole files again waits until the editing pauses for this long. */
const PAUSE_MILLISECONDS = 800;

function fileOf(uri: vscode.Uri): TreebankFile {
  return { uri: uri.toString(), name: vscode.workspace.asRelativePath(uri) };
}

/** A panel about a treebank, its folder or the workspace, which keeps up with their edits. */
export class Report {
  host?: vscode.WebviewPanel;
  /** The treebank that it was opened for, if any. */
  subject?: vscode.Uri;
  private post?: ReturnType<typeof loadPage>;
  private wanted: Omit<ReportView, "scopes"> = {};
  private isStale = false;
  private pause?: NodeJS.Timeout;
  private running?: vscode.CancellationTokenSource;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly kind: "search" | "statistics",
    private readonly title: string,
    private readonly handlers: PageHandlers,
  ) {
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (isTreebank(document) && contentChanges.length > 0) this.outdate();
      }),
      // Its changes may have been thrown away.
      vscode.workspace.onDidCloseTextDocument((closed) => isTreebank(closed) && this.outdate()),
    );
  }

  open(
    subject: vscode.Uri | undefined,
    wanted: Omit<ReportView, "scopes">,
    column = vscode.ViewColumn.Beside,
  ): void {
    if (!subject && !vscode.workspace.workspaceFolders) {
      return void vscode.window.showInformationMessage("Open a CoNLL-U file, or a folder, first.");
    }
    [this.subject, this.wanted] = [subject, wanted];
    if (this.host) this.show(wanted);
    else this.create(column);
    this.host!.reveal();
  }

  async files(scope: Scope): Promise<TreebankFile[]> {
    const { subject } = this;
    if (subject && scope === "file") return [fileOf(subject)];
    const pattern =
      subject && scope === "folder"
        ? new vscode.RelativePattern(vscode.Uri.joinPath(subject, ".."), TREEBANK_GLOB)
        : `**/${TREEBANK_GLOB}`;
    const found = (await vscode.workspace.findFiles(pattern)).map(fileOf);
    if (found.length === 0) throw new Error(`The ${scope} has no .conllu or .conllup file.`);
    return found.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** The token for a request, which gives up the one before it. */
  renew(): vscode.CancellationToken {
    this.running?.cancel();
    return (this.running = new vscode.CancellationTokenSource()).token;
  }

  private create(column: vscode.ViewColumn): void {
    const host = (this.host = createHost(`albero.${this.kind}`, this.title, column));
    const handlers = { ...this.handlers, ready: () => this.show(this.wanted) };
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${TREEBANK_GLOB}`);
    for (const on of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      on(() => this.outdate());
    this.post = loadPage(host, this.context.extensionUri, this.kind, handlers);
    host.onDidChangeViewState(() => this.isStale && host.visible && this.show());
    host.onDidDispose(() => {
      this.host = undefined;
      this.running?.cancel();
      watcher.dispose();
    });
  }

  private outdate(): void {
    if (!this.host) return;
    this.isStale = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(
      () => this.isStale && this.host?.visible && this.show(),
      PAUSE_MILLISECONDS,
    );
  }

  private show(wanted: Omit<ReportView, "scopes"> = {}): void {
    const { subject } = this;
    const scopes: ReportView["scopes"][number][] = [];
    if (subject) scopes.push({ scope: "file", label: fileOf(subject).name });
    if (subject?.scheme === "file") scopes.push({ scope: "folder", label: "All in its folder" });
    if (vscode.workspace.workspaceFolders)
      scopes.push({ scope: "workspace", label: "All in the workspace" });
    this.isStale = false;
    this.post?.({ kind: "report", view: { scopes, ...wanted } });
  }
}
