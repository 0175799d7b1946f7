import * as vscode from "vscode";
import type { PanelView } from "../../server/src/protocol";
import type { Annotator } from "./annotator";
import { createHost } from "./page";
import type { Panel } from "./panel";
import { Preview, TITLE } from "./preview";
import type { Server } from "./server";

const VIEW_TYPE = "albero.preview";

/** The open previews: one that follows the cursor, and any that are pinned. */
export class Previews {
  private readonly previews = new Set<Preview>();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly annotator: Annotator,
  ) {
    const refresh = (): void => this.previews.forEach((preview) => preview.refresh());
    context.subscriptions.push(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (host, state?: Pick<PanelView, "preview">) => {
          const preview = this.adopt(host);
          if (state?.preview) await preview.restore(state.preview);
        },
      }),
      vscode.window.onDidChangeActiveTextEditor(refresh),
      vscode.window.onDidChangeTextEditorSelection(refresh),
      vscode.languages.onDidChangeDiagnostics(refresh),
      server.onAnalysisChange(refresh),
      server.onSummaryChange(refresh),
      vscode.workspace.onDidChangeTextDocument((event) => {
        for (const preview of this.previews) preview.onChange(event);
      }),
    );
  }

  /** Shows the one that follows the cursor, and leaves the keys in the text. */
  open(): Preview {
    const following = [...this.previews].find(({ pinned }) => !pinned);
    following?.panel.host.reveal(undefined, true);
    if (following) return following;
    // Beyond the pinned ones, so that it hides none of them.
    const columns = [...this.previews].map(({ panel }) => panel.host.viewColumn ?? 1);
    const column = columns.length > 0 ? Math.max(...columns) + 1 : vscode.ViewColumn.Beside;
    return this.adopt(createHost(VIEW_TYPE, TITLE, column));
  }

  /** The panel that has the keys, or else one that shows the sentence at the cursor. */
  async current(): Promise<Panel> {
    const preview = [...this.previews].find(({ panel }) => panel.hasKeys) ?? this.open();
    await preview.update();
    return preview.panel;
  }

  /** With `moved`, the word at the text's cursor is taken in hand, in a preview that is not pinned. */
  async focus(moved = false): Promise<void> {
    if (!moved) return (await this.current()).host.reveal();
    const preview = this.open();
    await preview.update(true);
    preview.panel.host.reveal();
  }

  private adopt(host: vscode.WebviewPanel): Preview {
    const preview = new Preview(host, this.context.extensionUri, this.server, this.annotator);
    this.previews.add(preview);
    host.onDidDispose(() => this.previews.delete(preview));
    return preview;
  }
}
