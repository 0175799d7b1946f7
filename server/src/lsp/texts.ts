import type {
  Connection,
  DidChangeTextDocumentParams,
  TextDocumentItem,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Prose } from "../document/prose";
import { proseDiagnostics } from "../features/prose";
import type { Parser } from "../parse/parser";
import type { ClientNotifications } from "../protocol";
import { RULES_PAGE } from "./rules-page";

/** The parser is left alone until the typing pauses for this long. */
const PAUSE_MILLISECONDS = 300;
/** A long text shows what has been found so far this often. */
const REPORT_MILLISECONDS = 2000;

/** The open Italian texts, and the diagnostics of their crossing arcs. */
export class Texts {
  private readonly texts = new Map<string, Prose>();
  /** The pass in hand for each text that needs one. One that is no longer here stops by itself. */
  private readonly passes = new Map<string, NodeJS.Timeout>();
  /** The lines that are on screen. */
  private readonly inView = new WeakMap<Prose, { from: number; to: number }>();
  private reportsCrossings = true;

  constructor(
    private readonly connection: Connection,
    private readonly parser: () => Parser,
  ) {}

  get(uri: string): Prose | undefined {
    return this.texts.get(uri);
  }

  open({ uri, languageId, version, text }: TextDocumentItem): void {
    const prose = new Prose(TextDocument.create(uri, languageId, version, text), this.parser);
    this.texts.set(uri, prose);
    this.schedule(prose, 0);
  }

  change({ textDocument: { uri, version }, contentChanges }: DidChangeTextDocumentParams): void {
    const prose = this.texts.get(uri);
    if (!prose) return;
    prose.change(contentChanges, version);
    this.schedule(prose, PAUSE_MILLISECONDS);
  }

  noteVisible({ uri, ...lines }: ClientNotifications["albero/visible"]): void {
    const prose = this.texts.get(uri);
    if (!prose) return;
    this.inView.set(prose, lines);
    if (this.passes.has(uri)) this.schedule(prose, PAUSE_MILLISECONDS);
  }

  close(uri: string): void {
    this.texts.get(uri)?.forget();
    this.texts.delete(uri);
    this.passes.delete(uri);
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  configure(reportsCrossings: boolean, newParser: boolean): void {
    this.reportsCrossings = reportsCrossings;
    for (const prose of this.texts.values()) {
      if (newParser) prose.forget();
      this.schedule(prose, 0);
    }
  }

  private schedule(prose: Prose, milliseconds: number): void {
    const { uri } = prose.document;
    const isCurrent = (): boolean => this.passes.get(uri) === pass;
    const pass = setTimeout(() => isCurrent() && void this.check(prose, isCurrent), milliseconds);
    this.passes.set(uri, pass);
  }

  /** Goes a passage at a time from the top of the screen, so a hover waits behind one at most. */
  private async check(prose: Prose, isCurrent: () => boolean): Promise<void> {
    const { document } = prose;
    const { uri, version } = document;
    const { from = 0, to = 0 } = this.inView.get(prose) ?? {};
    const [top, bottom] = [from, to + 1].map((line) => document.offsetAt({ line, character: 0 }));
    const unparsed = this.reportsCrossings
      ? prose.passages.filter((passage) => !prose.knownOf(passage))
      : [];
    const below = unparsed.filter(({ end }) => end >= top);
    const lastInView = below.findLast(({ start }) => start < bottom);
    let reported = Date.now();
    const report = (): void => {
      reported = Date.now();
      const diagnostics = this.reportsCrossings ? proseDiagnostics(prose, RULES_PAGE) : [];
      void this.connection.sendDiagnostics({ uri, version, diagnostics });
    };
    const order = [...below, ...unparsed.filter(({ end }) => end < top)];
    for (const passage of order) {
      // The parser's status says why a model has failed.
      const sentences = await prose.sentencesOf(passage).catch(() => undefined);
      if (!isCurrent()) return;
      if (!sentences || passage === order.at(-1)) break;
      const showsNews = passage === lastInView && this.inView.has(prose);
      if (showsNews || Date.now() - reported > REPORT_MILLISECONDS) report();
    }
    this.passes.delete(uri);
    report();
  }
}
