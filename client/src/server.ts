import * as vscode from "vscode";
import { LanguageClient, State, TransportKind } from "vscode-languageclient/node";
import type { Theme } from "../../server/src/draw/style";
import type {
  ClientNotifications,
  Requests,
  ServerNotifications,
  Summary,
} from "../../server/src/protocol";
import { onceInText } from "./deferral";
import { isTreebank, PROSE_LANGUAGES, selectorOf } from "./documents";
import { guardEdits } from "./edits";

/** The active editor if it holds a treebank, or with none active, one in view that does. */
export function treebankEditor(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editors = activeTextEditor ? [activeTextEditor] : visibleTextEditors;
  return editors.find(({ document }) => isTreebank(document));
}

export function currentTheme(): Theme {
  const { Light, HighContrastLight } = vscode.ColorThemeKind;
  return [Light, HighContrastLight].includes(vscode.window.activeColorTheme.kind)
    ? "light"
    : "dark";
}

/** The language server, as the rest of the client sees it. */
export class Server {
  private readonly client: LanguageClient;
  private opening?: Promise<void>;
  private readonly analysed = new Set<vscode.TextDocument>();
  private readonly analysisChanged = new vscode.EventEmitter<void>();
  readonly onAnalysisChange = this.analysisChanged.event;
  private readonly opened = new vscode.EventEmitter<vscode.TextDocument>();
  /** Fires again for each document when the server restarts after a crash. */
  readonly onOpen = this.opened.event;

  private readonly progressed = new vscode.EventEmitter<ServerNotifications["albero/progress"]>();
  readonly onProgress = this.progressed.event;
  private readonly written = new vscode.EventEmitter<ServerNotifications["albero/written"]>();
  readonly onWritten = this.written.event;
  /** Of the reviews and comparisons that are on, by their file's URI. */
  readonly summaries = new Map<string, Summary>();
  private readonly summaryChanged = new vscode.EventEmitter<void>();
  readonly onSummaryChange = this.summaryChanged.event;

  constructor(context: vscode.ExtensionContext) {
    const module = context.asAbsolutePath("dist/server.js");
    const selector = selectorOf(["conllu", ...PROSE_LANGUAGES]);
    this.client = new LanguageClient(
      "albero",
      "Albero",
      { module, transport: TransportKind.stdio },
      {
        documentSelector: selector,
        initializationOptions: () => ({ albero: vscode.workspace.getConfiguration("albero") }),
        synchronize: { configurationSection: "albero" },
        // The server takes any text that it is sent for Italian, so it is sent only those asked for.
        middleware: {
          didOpen: async (document, next) => {
            if (!this.knows(document)) return;
            await (this.opening = next(document));
            this.opened.fire(document);
          },
          didChange: async (event, next) => (this.knows(event.document) ? next(event) : undefined),
          didClose: async (document, next) => {
            if (this.analysed.delete(document) || document.languageId === "conllu") {
              await next(document);
              this.analysisChanged.fire();
            }
          },
          provideDocumentSymbols: (document, token, next) =>
            onceInText(document, token, () => next(document, token)),
          provideFoldingRanges: (document, context, token, next) =>
            onceInText(document, token, () => next(document, context, token)),
          provideHover: (document, position, token, next) =>
            this.knows(document) ? next(document, position, token) : null,
          provideCodeActions: (document, range, only, token, next) =>
            isTreebank(document)
              ? guardEdits(document, () => next(document, range, only, token))
              : [],
        },
      },
    );
    const sendTheme = (): void => this.notify("albero/theme", { theme: currentTheme() });
    const startFor = (document: vscode.TextDocument): void =>
      void (isTreebank(document) && this.start());
    context.subscriptions.push(
      this.client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) return sendTheme();
        this.summaries.clear();
        this.summaryChanged.fire();
      }),
      this.on("albero/progress", (news) => this.progressed.fire(news)),
      this.on("albero/written", (part) => this.written.fire(part)),
      this.on("albero/suggestions", ({ uri, summary }) => {
        if (summary) this.summaries.set(uri, summary);
        else this.summaries.delete(uri);
        this.summaryChanged.fire();
      }),
      vscode.window.onDidChangeActiveColorTheme(() => this.client.isRunning() && sendTheme()),
      vscode.workspace.onDidOpenTextDocument(startFor),
    );
    vscode.workspace.textDocuments.forEach(startFor);
  }

  /** Requests wait for the server by themselves, so nothing else need wait for this. */
  start(): Promise<void> {
    return this.client.start();
  }

  stop(): Promise<void> {
    return this.client.stop();
  }

  /** Whether the server follows this document's text. */
  knows(document: vscode.TextDocument): boolean {
    return isTreebank(document) || this.analysed.has(document);
  }

  isAnalysed(document: vscode.TextDocument): boolean {
    return this.analysed.has(document);
  }

  async toggleAnalysis(document: vscode.TextDocument): Promise<void> {
    await this.start();
    const convert = this.client.code2ProtocolConverter;
    const wasOn = this.analysed.delete(document);
    if (!wasOn) this.analysed.add(document);
    await (wasOn
      ? this.client.sendNotification(
          "textDocument/didClose",
          convert.asCloseTextDocumentParams(document),
        )
      : this.client.sendNotification(
          "textDocument/didOpen",
          convert.asOpenTextDocumentParams(document),
        ));
    this.analysisChanged.fire();
  }

  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
    token?: vscode.CancellationToken,
  ): Promise<Requests[Method][1]> {
    // A request made while the server starts would overtake the document that it is about.
    await this.start();
    await this.opening;
    // An undefined token would be sent as a second parameter.
    return this.client.sendRequest(method, params, ...(token ? [token] : []));
  }

  notify<Method extends keyof ClientNotifications>(
    method: Method,
    params: ClientNotifications[Method],
  ): void {
    void this.client.sendNotification(method, params);
  }

  /** The library keeps one listener for each method. */
  on<Method extends keyof ServerNotifications>(
    method: Method,
    listener: (params: ServerNotifications[Method]) => void,
  ): vscode.Disposable {
    return this.client.onNotification(method, listener);
  }
}
