import {
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
} from "vscode-languageserver";
import { version } from "../../../package.json";
import type { ClientNotifications } from "../protocol";
import { answerAboutTreebanks, TREEBANK_CAPABILITIES } from "./language-features";
import { answerRequests } from "./requests";
import { Workspace } from "./workspace";

const PROSE_LANGUAGES = ["plaintext", "markdown"];

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  ...TREEBANK_CAPABILITIES,
};

function followDocuments(connection: Connection, { treebanks, texts }: Workspace): void {
  const holderOf = (uri: string): typeof texts | typeof treebanks =>
    texts.get(uri) ? texts : treebanks;
  connection.onDidOpenTextDocument(({ textDocument }) => {
    if (textDocument.languageId === "conllu") void treebanks.open(textDocument);
    else if (PROSE_LANGUAGES.includes(textDocument.languageId)) texts.open(textDocument);
  });
  connection.onDidChangeTextDocument((params) => holderOf(params.textDocument.uri).change(params));
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => holderOf(uri).close(uri));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    void treebanks.filesChanged(changes.map(({ uri }) => uri));
  });
}

export function serve(connection: Connection): void {
  const workspace = new Workspace(connection);
  let client: InitializeParams;

  connection.onInitialize((params) => {
    client = workspace.client = params;
    return { capabilities, serverInfo: { name: "albero", version } };
  });
  connection.onInitialized(() => {
    workspace.configure(client.initializationOptions);
    workspace.notify("albero/status", workspace.parser.status);
    // A `sent_id` may be repeated in a file that is not open.
    if (client.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: "**/*.{conllu,CONLLU}" }];
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
    }
  });
  connection.onDidChangeConfiguration(({ settings }) => workspace.configure(settings));
  connection.onShutdown(() => workspace.parser.close());

  const on = <Method extends keyof ClientNotifications>(
    method: Method,
    handler: (params: ClientNotifications[Method]) => unknown,
  ): unknown =>
    connection.onNotification(
      method,
      (params: ClientNotifications[Method]) => void handler(params),
    );
  on("albero/theme", ({ theme }) => (workspace.theme = theme));
  on("albero/visible", (lines) => workspace.texts.noteVisible(lines));
  on("albero/stopSuggestions", ({ uri }) => workspace.secondOpinions.stop(uri));
  on("albero/setLanguage", ({ uri, language }) => workspace.treebanks.setLanguage(uri, language));

  followDocuments(connection, workspace);
  answerRequests(connection, workspace);
  answerAboutTreebanks(connection, workspace);
  connection.listen();
}
