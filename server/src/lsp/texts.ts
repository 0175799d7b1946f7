import type {
  Connection,
  Diagnostic,
  DidChangeTextDocumentParams,
  TextDocumentItem,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Prose } from "../document/prose";
import { proseDiagnostics } from "../features/prose";
import type { Parser } from "../parse/parser";
import { RULES_PAGE } from "./rules-page";

/** The parser is left alone until the typing pauses for this long. */
const PAUSE_MILLISECONDS = 300;
/** A long text shows what has been found so far this often. */
const REPORT_MILLISECONDS = 2000;

/** The open Italian texts, and the diagnostics of their crossing arcs. */
export class Texts {
  private readonly texts = new Map<string, Prose>();
  /** The pass in hand for each text. One that is no longer here stops by itself. */
  private readonly passes = new Map<string, NodeJS.Timeout>();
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

  /** Goes a paragraph at a time, so that a hover never waits behind more than one. */
  private async check(prose: Prose, isCurrent: () => boolean): Promise<void> {
    const { uri, version } = prose.document;
    const diagnostics: Diagnostic[] = [];
    let reported = Date.now();
    const report = (): void => {
      reported = Date.now();
      void this.connection.sendDiagnostics({ uri, version, diagnostics });
    };
    for (const paragraph of this.reportsCrossings ? prose.paragraphs : []) {
      // The parser's status says why a model has failed.
      const sentences = await prose.sentencesOf(paragraph).catch(() => undefined);
      if (!isCurrent()) return;
      if (!sentences) break;
      diagnostics.push(
        ...sentences.flatMap((parsed) => proseDiagnostics(prose, paragraph, parsed, RULES_PAGE)),
      );
      if (diagnostics.length > 0 && Date.now() - reported > REPORT_MILLISECONDS) report();
    }
    report();
  }
}
