import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import {
  createMessageConnection,
  type CodeAction,
  type Diagnostic,
  type Hover,
  type InitializeResult,
  type PublishDiagnosticsParams,
  type Range,
} from "vscode-languageserver/node";

interface Notification {
  readonly method: string;
  readonly params: unknown;
}

/** An editor in miniature: it talks to the built `albero lsp --stdio` as any other would. */
export class TestClient {
  readonly process = spawn(process.execPath, ["dist/albero.js", "lsp", "--stdio"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  readonly connection = createMessageConnection(this.process.stdout, this.process.stdin);
  /** Everything that the server has sent unasked, oldest first. Empty it to wait for news. */
  readonly notifications: Notification[] = [];
  private readonly arrivals = new EventEmitter();
  private readonly versions = new Map<string, number>();

  /** `initialize` is merged into the parameters of that request. */
  static async start(initialize: object = {}): Promise<TestClient> {
    const client = new TestClient();
    const { connection } = client;
    connection.onNotification((method, params) => void client.receive(method, params));
    connection.onRequest((method, params) => client.receive(method, params));
    connection.listen();
    await connection.sendRequest<InitializeResult>("initialize", {
      processId: process.pid,
      rootUri: null,
      capabilities: {},
      ...initialize,
    });
    await connection.sendNotification("initialized", {});
    return client;
  }

  private receive(method: string, params: unknown): null {
    this.notifications.push({ method, params });
    this.arrivals.emit("arrival");
    return null;
  }

  /** The latest notification that matches, waiting for one if none has come yet. */
  async notification<T>(method: string, matches: (params: T) => boolean = () => true): Promise<T> {
    for (;;) {
      const found = this.notifications.findLast(
        (each) => each.method === method && matches(each.params as T),
      );
      if (found) return found.params as T;
      await once(this.arrivals, "arrival");
    }
  }

  open(uri: string, text: string, languageId = "conllu"): Promise<void> {
    this.versions.set(uri, 1);
    const textDocument = { uri, languageId, version: 1, text };
    return this.connection.sendNotification("textDocument/didOpen", { textDocument });
  }

  /** Replaces a range, or the whole text when there is none. */
  change(uri: string, text: string, range?: Range): Promise<void> {
    const version = (this.versions.get(uri) ?? 0) + 1;
    this.versions.set(uri, version);
    return this.connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ range, text }],
    });
  }

  close(uri: string): Promise<void> {
    this.versions.delete(uri);
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri } });
  }

  /** `albero` is the settings section, such as `{ validation: { level: 2 } }`. */
  configure(albero: object): Promise<void> {
    const settings = { albero };
    return this.connection.sendNotification("workspace/didChangeConfiguration", { settings });
  }

  /** The diagnostics of the document's current version, once they satisfy `ready`. */
  async diagnostics(
    uri: string,
    ready: (diagnostics: Diagnostic[]) => boolean = () => true,
  ): Promise<Diagnostic[]> {
    const published = await this.notification<PublishDiagnosticsParams>(
      "textDocument/publishDiagnostics",
      (each) =>
        each.uri === uri && each.version === this.versions.get(uri) && ready(each.diagnostics),
    );
    return published.diagnostics;
  }

  hover(uri: string, line: number, character: number): Promise<Hover | null> {
    const position = { line, character };
    return this.connection.sendRequest("textDocument/hover", { textDocument: { uri }, position });
  }

  codeActions(
    uri: string,
    range: Range,
    context: { diagnostics?: Diagnostic[]; only?: string[] } = {},
  ): Promise<CodeAction[]> {
    return this.connection.sendRequest("textDocument/codeAction", {
      textDocument: { uri },
      range,
      context: { diagnostics: [], ...context },
    });
  }

  async stop(): Promise<void> {
    const exited = once(this.process, "exit");
    await this.connection.sendRequest("shutdown");
    await this.connection.sendNotification("exit");
    await exited;
    this.connection.dispose();
  }
}
