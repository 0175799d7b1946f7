import { isDeepStrictEqual } from "node:util";
import {
  MessageType,
  ShowMessageNotification,
  type Connection,
  type InitializeParams,
} from "vscode-languageserver";
import { unlinked } from "../draw/markdown";
import type { Theme } from "../draw/style";
import { createParser, type CorpusParser } from "../inference/parser";
import type { ServerNotifications } from "../protocol";
import { HeadAdvice } from "./advice";
import { SecondOpinions } from "./second-opinions";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./settings";
import { Texts } from "./texts";
import { pathOf } from "./treebank-files";
import { Treebanks } from "./treebanks";
import { Validation } from "./validation";

/** All that the server holds: the open documents, the settings and the parser. */
export class Workspace {
  readonly treebanks: Treebanks;
  readonly texts: Texts;
  readonly secondOpinions = new SecondOpinions(this);
  readonly advice = new HeadAdvice(() => this.parser);
  readonly validation = new Validation(
    () => this.treebanks.reconfigureAll(),
    (message) => this.warn(message),
  );
  parser: CorpusParser;
  theme?: Theme;
  settings: Settings = DEFAULT_SETTINGS;
  /** What the editor said of itself when it started. */
  client?: InitializeParams;

  constructor(private readonly connection: Connection) {
    this.parser = this.createParser();
    this.treebanks = new Treebanks(connection, this);
    this.texts = new Texts(connection, () => this.parser);
  }

  /** Unknown if the model cannot be read, which a parse then reports. */
  get parserLanguage(): string | undefined {
    try {
      return this.parser.description.language;
    } catch {
      return undefined;
    }
  }

  notify<Method extends keyof ServerNotifications>(
    method: Method,
    params: ServerNotifications[Method],
  ): void {
    void this.connection.sendNotification(method, params);
  }

  warn(message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: unlinked(message),
    });
  }

  /** The paths of the workspace's folders. */
  async folders(): Promise<string[]> {
    const { capabilities, workspaceFolders, rootUri } = this.client ?? {};
    const folders = capabilities?.workspace?.workspaceFolders
      ? await this.connection.workspace.getWorkspaceFolders()
      : workspaceFolders;
    const uris = folders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return uris.flatMap((uri) => pathOf(uri) ?? []);
  }

  /** Editors send their settings again and again, so only what has changed causes work. */
  configure(sent: unknown): void {
    const before = this.settings;
    const { language, validation, parser } = (this.settings = readSettings(sent, (message) =>
      this.warn(message),
    ));
    if (isDeepStrictEqual(this.settings, before)) return;
    const refreshes = this.client?.capabilities.workspace?.inlayHint?.refreshSupport;
    if (refreshes && !isDeepStrictEqual(this.settings.hints, before.hints)) {
      void this.connection.languages.inlayHint.refresh();
    }
    const newParser = !isDeepStrictEqual(parser, before.parser);
    const crossings = validation.nonProjective && !validation.ignore.includes("non-projective");
    this.texts.configure(crossings, newParser);
    if (newParser) {
      this.secondOpinions.stopReviews();
      this.parser.close();
      this.parser = this.createParser();
      this.notify("albero/status", this.parser.status);
    }
    if (language !== before.language || !isDeepStrictEqual(validation, before.validation)) {
      this.treebanks.waitFor(this.validation.configure({ language, ...validation }));
    }
  }

  private createParser(): CorpusParser {
    return createParser({
      ...this.settings.parser,
      onFallBack: (reason) =>
        this.connection.console.info(`The parser runs on the CPU, because ${reason}.`),
      onStatus: (status) => {
        this.notify("albero/status", status);
        // Other editors have no status bar of ours.
        if (status.state === "failed") this.connection.console.error(status.reason);
      },
    });
  }
}
