/** The page inside a webview, and the line to it. */
import { randomBytes } from "node:crypto";
import * as vscode from "vscode";
import { stylesheet, type Palette } from "../../server/src/draw/style";
import type { PageOrder, PageRequest, PageRequests } from "../../server/src/protocol";

type PageKind = "trees" | "search" | "statistics";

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

function pageOf(webview: vscode.Webview, folder: vscode.Uri, kind: PageKind): string {
  const nonce = randomBytes(16).toString("base64");
  const address = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link nonce="${nonce}" rel="stylesheet" href="${address("webview.css")}">
<style nonce="${nonce}">${stylesheet(THEME_PALETTE)}</style>
</head>
<body data-page="${kind}"><header></header><main></main><footer role="status"></footer><script nonce="${nonce}" src="${address("webview.js")}"></script></body>
</html>`;
}

export type PageHandlers = {
  readonly [Kind in keyof PageRequests]?: (
    request: PageRequests[Kind][0],
  ) => PageRequests[Kind][1] | PromiseLike<PageRequests[Kind][1]>;
};

export function createHost(
  type: string,
  title: string,
  viewColumn: vscode.ViewColumn,
): vscode.WebviewPanel {
  // A hidden page is kept, so that the next tree does not wait for it to load again.
  const options = { retainContextWhenHidden: true, enableFindWidget: true };
  return vscode.window.createWebviewPanel(
    type,
    title,
    { viewColumn, preserveFocus: true },
    options,
  );
}

/** Loads a page and answers it. Returns the way to send it orders, which a closed one ignores. */
export function loadPage(
  host: vscode.WebviewPanel,
  extension: vscode.Uri,
  kind: PageKind,
  handlers: PageHandlers,
): (order: PageOrder) => void {
  const { webview } = host;
  const folder = vscode.Uri.joinPath(extension, "dist");
  let isOpen = true;
  const post = (order: PageOrder): void => void (isOpen && webview.postMessage(order));
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = pageOf(webview, folder, kind);
  webview.onDidReceiveMessage(async ({ ticket, ...request }: PageRequest & { ticket: number }) => {
    let reply: unknown;
    try {
      reply = await handlers[request.kind]?.(request as never);
    } catch (error) {
      reply = { refusal: (error as Error).message };
    }
    post({ kind: "reply", ticket, reply });
  });
  host.onDidDispose(() => (isOpen = false));
  return post;
}
