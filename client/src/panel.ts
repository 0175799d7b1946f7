import * as vscode from "vscode";
import type { Look } from "../../server/src/draw/look";
import type { Figure, PageOrder, PanelView } from "../../server/src/protocol";
import { exportTrees } from "./export";
import { loadPage, type PageHandlers } from "./page";

/** A panel beside the editor that draws whatever view it is given, and answers its page. */
export class Panel {
  /** As the page has last set it. */
  look: Look = {};
  private view: PanelView = { figures: [] };
  private open = true;
  private readonly loaded = Promise.withResolvers<void>();
  private readonly post: (order: PageOrder) => void;
  private onPicture?: (base64: string) => void;

  constructor(
    readonly host: vscode.WebviewPanel,
    extension: vscode.Uri,
    handlers: PageHandlers,
    /** All that there is to export, of which the page may show a part. */
    readonly figures: () => readonly Figure[],
  ) {
    this.post = loadPage(host, extension, "trees", {
      ready: () => {
        this.loaded.resolve();
        this.show(this.view);
      },
      look: ({ look }) => void (this.look = look),
      export: () => exportTrees(this),
      png: ({ data }) => this.onPicture?.(data),
      ...handlers,
    });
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
    await this.loaded.promise;
    const base64 = await new Promise<string>((resolve) => {
      this.onPicture = resolve;
      this.post({ kind: "rasterise", svg });
    });
    return Buffer.from(base64, "base64");
  }
}
