import { randomBytes } from "node:crypto";
import * as vscode from "vscode";
import type { Look } from "../../server/src/draw/look";
import { stylesheet, type Palette } from "../../server/src/draw/style";
import type {
  Figure,
  PageOrder,
  PageRequest,
  PageRequests,
  PanelView,
} from "../../server/src/protocol";
import { exportTrees } from "./export";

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
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link nonce="${nonce}" rel="stylesheet" href="${address("webview.css")}">
<style nonce="${nonce}">${stylesheet(THEME_PALETTE)}</style>
</head>
<body><header></header><main></main><footer role="status"></footer><script nonce="${nonce}" src="${address("webview.js")}"></script></body>
</html>`;
}

export type PageHandlers = {
  readonly [Kind in keyof PageRequests]?: (
    request: PageRequests[Kind][0],
  ) => PageRequests[Kind][1] | PromiseLike<PageRequests[Kind][1]>;
};

/** A panel beside the editor that draws whatever view it is given, and answers its page. */
export class Panel {
  /** As the page has last set it. */
  look: Look = {};
  private view: PanelView = { figures: [] };
  private open = true;
  private readonly loaded: Promise<void>;
  private onPicture?: (base64: string) => void;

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
    handlers: PageHandlers,
    /** All that there is to export, of which the page may show a part. */
    readonly figures: () => readonly Figure[],
  ) {
    const { webview } = host;
    const folder = vscode.Uri.joinPath(extension, "dist");
    webview.options = { enableScripts: true, localResourceRoots: [folder] };
    webview.html = pageOf(webview, folder);
    let onLoad: () => void;
    this.loaded = new Promise((resolve) => (onLoad = resolve));
    const all: PageHandlers = {
      ready: () => {
        onLoad();
        this.show(this.view);
      },
      look: ({ look }) => void (this.look = look),
      export: () => exportTrees(this),
      png: ({ data }) => this.onPicture?.(data),
      ...handlers,
    };
    webview.onDidReceiveMessage(
      async ({ ticket, ...request }: PageRequest & { ticket: number }) => {
        let reply: unknown;
        try {
          reply = await all[request.kind]?.(request as never);
        } catch (error) {
          reply = { refusal: (error as Error).message };
        }
        this.post({ kind: "reply", ticket, reply });
      },
    );
    host.onDidDispose(() => (this.open = false));
  }

  get isOpen(): boolean {
    return this.open;
  }

  /** A panel that was opened without the keys calls itself active all the same. */
  get hasKeys(): boolean {
    return this.open && this.host.active && !vscode.window.activeTextEditor;
  }

  /** Does nothing once the panel is closed, which may happen while its trees are awaited. */
  show(view: PanelView, title?: string): void {
    if (!this.open) return;
    // A page that is still loading must not miss where the cursor was.
    this.view = { ...view, active: view.active ?? this.view.active };
    if (title) this.host.title = title;
    this.post({ kind: "show", view });
  }

  /** A PNG, which only a page can draw. It is empty if the picture is too large. */
  async rasterise(svg: string): Promise<Uint8Array> {
    await this.loaded;
    const base64 = await new Promise<string>((resolve) => {
      this.onPicture = resolve;
      this.post({ kind: "rasterise", svg });
    });
    return Buffer.from(base64, "base64");
  }

  private post(order: PageOrder): void {
    if (this.open) void this.host.webview.postMessage(order);
  }
}
