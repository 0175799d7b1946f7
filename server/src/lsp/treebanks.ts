import type {
  Connection,
  DidChangeTextDocumentParams,
  TextDocumentItem,
} from "vscode-languageserver";
import { BYTE_ORDER_MARK } from "../conllu/sentence";
import { Treebank } from "../document/treebank";
import { countAhead } from "../document/usage";
import { treebankDiagnostics } from "../features/diagnostics";
import { Families } from "./families";
import { RULES_PAGE } from "./rules-page";
import { pathOf, startsWithMark } from "./treebank-files";
import type { Workspace } from "./workspace";

/** Labels are counted for completion once a file has opened, a few sentences at a time. */
const COUNTING = { afterMs: 1000, sentences: 200 };
/** A thousand diagnostics take the editor longer to read than a tree takes to redraw. */
const REDRAW_MS = 200;

interface Open {
  readonly treebank: Treebank;
  readonly path: string | undefined;
  /** The editor may have taken a byte order mark out of the text that it sent. */
  readonly mayHideMark: boolean;
  /** If it has, it will save the mark again. */
  hidesMark?: boolean;
  chosenLanguage?: string;
  /** The next change is an annotator's edit, whose tree goes out ahead of the diagnostics. */
  awaitsEdit?: boolean;
  /** The other files of its treebank have been read. Until then nothing is published. */
  isReady?: boolean;
}

/** The open CoNLL-U documents. It publishes their diagnostics whenever those may have changed. */
export class Treebanks {
  private readonly documents = new Map<string, Open>();
  private readonly families = new Families(
    () => this.all(),
    ({ uri }) => this.republish(uri),
    (message) => this.connection.console.warn(message),
  );
  /** The reading of files and settings, in the order in which it was asked for. */
  private reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Pick<Workspace, "advice" | "secondOpinions" | "validation">,
  ) {}

  get(uri: string): Treebank | undefined {
    return this.documents.get(uri)?.treebank;
  }

  all(): Treebank[] {
    return [...this.documents.values()].map(({ treebank }) => treebank);
  }

  republish(uri: string): void {
    const open = this.documents.get(uri);
    if (open) this.publish(open);
  }

  open({ uri, version, text }: TextDocumentItem): Promise<void> {
    const { validation, secondOpinions } = this.workspace;
    const language = validation.languageOf(uri);
    const treebank = new Treebank(uri, version, text, language, validation.settingsFor(language));
    const mayHideMark = !text.startsWith(BYTE_ORDER_MARK);
    const open: Open = { treebank, path: pathOf(uri), mayHideMark };
    this.documents.set(uri, open);
    secondOpinions.follow();
    this.countLabels(treebank, COUNTING.afterMs);
    return this.inTurn(async () => {
      await this.lookForMark(open);
      await this.families.read([uri]);
      open.isReady = true;
      this.publish(open);
    });
  }

  expectEdit(uri: string): void {
    const open = this.documents.get(uri);
    if (open) open.awaitsEdit = true;
  }

  change({ textDocument: { uri, version }, contentChanges }: DidChangeTextDocumentParams): void {
    const open = this.documents.get(uri);
    if (!open) return;
    const { treebank } = open;
    const factsChanged = treebank.update(contentChanges, version);
    if (open.awaitsEdit) setTimeout(() => this.publish(open), REDRAW_MS).unref();
    else this.publish(open);
    open.awaitsEdit = false;
    this.workspace.secondOpinions.follow();
    if (factsChanged) this.families.follow(treebank);
    const block = treebank.blockAt(treebank.editedLine);
    if (block?.problems.some(({ field }) => field === "head")) {
      void this.workspace.advice.prefetch(treebank, block);
    }
  }

  close(uri: string): void {
    if (!this.documents.delete(uri)) return;
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.workspace.secondOpinions.follow();
    void this.filesChanged([uri]);
  }

  /** A file that opens meanwhile gets no diagnostics until these settings are in force. */
  waitFor(configured: Promise<void>): void {
    void this.inTurn(() => configured);
  }

  reconfigureAll(): void {
    for (const open of this.documents.values()) this.reconfigure(open);
  }

  /** Overrides the file's name and the setting, for one document. */
  setLanguage(uri: string, code: string | undefined): void {
    const open = this.documents.get(uri);
    if (!open) return;
    open.chosenLanguage = code || undefined;
    this.reconfigure(open);
  }

  filesChanged(uris: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      for (const open of this.documents.values()) {
        if (uris.some((uri) => pathOf(uri) === open.path) && (await this.lookForMark(open)))
          this.publish(open);
      }
      await this.families.read(uris);
    });
  }

  private countLabels(treebank: Treebank, milliseconds = 0): void {
    setTimeout(() => {
      const isOpen = this.get(treebank.uri) === treebank;
      if (isOpen && !countAhead(treebank, COUNTING.sentences)) this.countLabels(treebank);
    }, milliseconds).unref();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.reading = this.reading
      .then(work)
      .catch((error: Error) => this.connection.console.error(error.message)));
  }

  private reconfigure(open: Open): void {
    const { validation } = this.workspace;
    const language = validation.languageOf(open.treebank.uri, open.chosenLanguage);
    open.treebank.configure(language, validation.settingsFor(language));
    this.workspace.secondOpinions.follow();
    this.publish(open);
  }

  /** Returns whether the answer has changed. */
  private async lookForMark(open: Open): Promise<boolean> {
    const before = open.hidesMark;
    open.hidesMark =
      open.mayHideMark && open.path !== undefined && (await startsWithMark(open.path));
    return open.hidesMark !== before;
  }

  private publish(open: Open): void {
    const { uri, version } = open.treebank;
    if (!open.isReady || this.documents.get(uri) !== open) return;
    const hints = this.workspace.secondOpinions.on(uri)?.hints();
    const diagnostics = treebankDiagnostics(open.treebank, RULES_PAGE, open.hidesMark, hints);
    void this.connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
