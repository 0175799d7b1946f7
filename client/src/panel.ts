import { randomBytes } from "node:crypto";
import * as vscode from "vscode";
import { stylesheet, type Palette } from "../../server/src/draw/style";
import type { PanelMessage, PanelView } from "../../server/src/protocol";

const THEME_PALETTE: Palette = {
  text: "var(--vscode-editor-foreground)",
  muted: "var(--vscode-descriptionForeground)",
  line: "var(--albero-line)",
  nominal: "var(--vscode-textLink-foreground)",
  verbal: "var(--vscode-charts-purple)",
  modifier: "var(--vscode-charts-green)",
  accent: "var(--vscode-focusBorder)",
  error: "var(--vscode-editorError-foreground)",
  warning: "var(--vscode-editorWarning-foreground)",
  crossing: "var(--albero-crossing)",
};

function pageOf(webview: vscode.Webview, folder: vscode.Uri): string {
  const nonce = randomBytes(16).toString("base64");
  const address = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link nonce="${nonce}" rel="stylesheet" href="${address("webview.css")}">
<style nonce="${nonce}">${stylesheet(THEME_PALETTE)}</style>
</head>
<body><header></header><main></main><script nonce="${nonce}" src="${address("webview.js")}"></script></body>
</html>`;
}

/** A panel beside the editor that draws whatever view it is given. */
export class Panel {
  private view: PanelView = { figures: [] };
  private open = true;

  static create(type: string, title: string, viewColumn: vscode.ViewColumn): vscode.WebviewPanel {
    // A hidden page is kept, so that the next tree does not wait for it to load again.
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    return vscode.window.createWebviewPanel(
      type,
      title,
      { viewColumn, preserveFocus: true },
      options,
    );
  }

  constructor(
    readonly host: vscode.WebviewPanel,
    extension: vscode.Uri,
    onMessage: (message: PanelMessage) => unknown,
  ) {
    const { webview } = host;
    const folder = vscode.Uri.joinPath(extension, "dist");
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = pageOf(webview, folder);
    webview.onDidReceiveMessage((message: PanelMessage) =>
      message.kind === "ready" ? this.show(this.view) : onMessage(message),
    );
    host.onDidDispose(() => (this.open = false));
  }

  get isOpen(): boolean {
    return this.open;
  }

  /** Does nothing once the panel is closed, which may happen while its trees are awaited. */
  show(view: PanelView, title?: string): void {
    if (!this.open) return;
    this.view = view;
    if (title) this.host.title = title;
    void this.host.webview.postMessage(view);
  }
}
