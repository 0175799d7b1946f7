import {
  CodeActionTriggerKind,
  MessageType,
  ShowMessageNotification,
  type CodeAction,
  type CodeActionParams,
  type Connection,
  type DidChangeTextDocumentParams,
  type TextDocumentItem,
} from "vscode-languageserver";
import { URI } from "vscode-uri";
import { BYTE_ORDER_MARK, type Sentence } from "../conllu/sentence";
import { Treebank, type Sibling } from "../document/treebank";
import { countAhead } from "../document/usage";
import { FIX_ALL, fixAll, QUICK_FIX, quickFixes, troubledBlocks } from "../features/code-actions";
import type { Advisor } from "../features/code-actions";
import { treebankDiagnostics } from "../features/diagnostics";
import { PARSER_LANGUAGE } from "../features/reparse";
import { REVIEW, reviewSwitch } from "../features/review";
import { FILL_DEPS, fillDeps, REWRITE, rewrites } from "../features/rewrites";
import { settingsFor, type Settings } from "../lint/settings";
import type { Parser } from "../parse/parser";
import { releaseName } from "../ud/file-name";
import { HeadAdvice } from "./advice";
import { RULES_PAGE } from "./rules-page";
import type { SecondOpinions } from "./second-opinions";
import { filesOf, OnDisk, pathOf, readFacts, startsWithMark, treebankOf } from "./treebank-files";
import { Validation, type ValidationSettings } from "./validation";

/** Labels are counted for completion once a file has opened, a few sentences at a time. */
const COUNTING = { afterMs: 1000, sentences: 200 };
/** A thousand diagnostics take the editor longer to read than a tree takes to redraw. */
const REDRAW_MS = 200;

interface Open {
  readonly treebank: Treebank;
  readonly path: string | undefined;
  /** As `treebankOf` names it. */
  readonly family: string | undefined;
  /** The editor may have taken a byte order mark out of the text that it sent. */
  readonly mayHideMark: boolean;
  /** If it has, it will save the mark again. */
  hidesMark?: boolean;
  chosenLanguage?: string;
  /** The next change is an annotator's edit, whose tree goes out ahead of the diagnostics. */
  awaitsEdit?: boolean;
  /** The files of its treebank that are not open. Until they are read, nothing is published. */
  closedSiblings?: readonly Sibling[];
}

/** The open CoNLL-U documents. It publishes their diagnostics whenever those may have changed. */
export class Treebanks {
  private readonly documents = new Map<string, Open>();
  private readonly onDisk = new OnDisk(readFacts);
  private readonly advice: HeadAdvice;
  private readonly validation: Validation;
  /** The reading of files and settings, in the order in which it was asked for. */
  private reading: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    parser: () => Parser,
    private readonly secondOpinions: Pick<SecondOpinions, "on" | "follow">,
  ) {
    this.advice = new HeadAdvice(parser);
    this.validation = new Validation(
      () => this.documents.forEach((open) => this.reconfigure(open)),
      (message) => {
        const warning = { type: MessageType.Warning, message };
        void connection.sendNotification(ShowMessageNotification.type, warning);
      },
    );
  }

  get(uri: string): Treebank | undefined {
    return this.documents.get(uri)?.treebank;
  }

  all(): Treebank[] {
    return [...this.documents.values()].map(({ treebank }) => treebank);
  }

  /** Asks the parser, if it is loaded, so that its answer is at hand for later choices. */
  prefetchAdvice({ language }: Treebank, sentence: Sentence): void {
    if (language === PARSER_LANGUAGE) void this.advice.prefetch(sentence);
  }

  advisorFor({ language }: Treebank): Advisor {
    return (sentence) => (language === PARSER_LANGUAGE ? this.advice.known(sentence) : undefined);
  }

  /** Every rule of the parser's language, whatever the user has turned off. */
  strictestSettings(): Settings {
    return settingsFor(PARSER_LANGUAGE, { registry: this.validation.registry });
  }

  republish(uri: string): void {
    const open = this.documents.get(uri);
    if (open) this.publish(open);
  }

  open({ uri, version, text }: TextDocumentItem): Promise<void> {
    const language = this.languageOf(uri, undefined);
    const treebank = new Treebank(
      uri,
      version,
      text,
      language,
      this.validation.settingsFor(language),
    );
    const open: Open = {
      treebank,
      path: pathOf(uri),
      family: treebankOf(uri),
      mayHideMark: !text.startsWith(BYTE_ORDER_MARK),
    };
    this.documents.set(uri, open);
    this.secondOpinions.follow();
    this.countLabels(treebank, COUNTING.afterMs);
    return this.inTurn(async () => {
      await this.lookForMark(open);
      if (open.family !== undefined) return this.readFamily(open.family);
      open.closedSiblings = [];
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
    this.secondOpinions.follow();
    if (factsChanged)
      for (const other of this.family(open.family)) if (other !== open) this.relate(other);
    const block = treebank.blockAt(treebank.editedLine);
    if (block?.problems.some(({ field }) => field === "head")) {
      this.prefetchAdvice(treebank, block.sentence);
    }
  }

  close(uri: string): void {
    if (!this.documents.delete(uri)) return;
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.secondOpinions.follow();
    void this.filesChanged([uri]);
  }

  configure(settings: ValidationSettings): Promise<void> {
    const configured = this.validation.configure(settings);
    return this.inTurn(() => configured);
  }

  /** Overrides the file's name and the setting, for one document. */
  setLanguage(uri: string, code: string | undefined): void {
    const open = this.documents.get(uri);
    if (!open) return;
    open.chosenLanguage = code || undefined;
    this.reconfigure(open);
  }

  languages(): { code: string; name?: string }[] {
    const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
    const nameOf = (code: string): string | undefined =>
      /^[a-z]{2,3}$/.test(code) ? names.of(code) : undefined;
    return this.validation.registry.codes.map((code) => ({ code, name: nameOf(code) }));
  }

  filesChanged(uris: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      for (const open of this.documents.values()) {
        if (uris.some((uri) => pathOf(uri) === open.path) && (await this.lookForMark(open)))
          this.publish(open);
      }
      for (const family of new Set(uris.map(treebankOf))) if (family) await this.readFamily(family);
    });
  }

  async codeActions({
    textDocument: { uri },
    range,
    context: { only, triggerKind },
  }: CodeActionParams): Promise<CodeAction[]> {
    const treebank = this.get(uri);
    if (!treebank) return [];
    const wants = (kind: string): boolean | undefined =>
      only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
    // Fixing a whole file is too much work for the request that follows every move of the cursor.
    const all = wants(FIX_ALL) ? fixAll(treebank) : [];
    // Unasked, the one would run on saving, and the other put a light bulb on every line.
    const asked = triggerKind !== CodeActionTriggerKind.Automatic;
    if (asked && wants(FILL_DEPS)) all.push(...fillDeps(treebank));
    if (asked && wants(REVIEW)) all.push(...reviewSwitch(treebank, this.secondOpinions.on(uri)));
    if (wants(REWRITE) ?? asked) all.push(...rewrites(treebank, range.start));
    if (wants(QUICK_FIX) === false) return all;
    const { version, language } = treebank;
    if (language === PARSER_LANGUAGE)
      await this.advice.prefetchBriefly(
        troubledBlocks(treebank, range).map((block) => block.sentence),
      );
    if (treebank.version !== version) return [];
    const suggested = this.secondOpinions.on(uri)?.quickFixes(range) ?? [];
    return [
      ...quickFixes(treebank, range, this.advisorFor(treebank), RULES_PAGE),
      ...suggested,
      ...all,
    ];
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

  private languageOf(uri: string, chosen: string | undefined): string | undefined {
    const { registry, chosen: settings } = this.validation;
    const codes = [chosen, releaseName(uri)?.language, settings.language];
    return codes.find((code) => code && registry.knows(code));
  }

  private reconfigure(open: Open): void {
    const language = this.languageOf(open.treebank.uri, open.chosenLanguage);
    open.treebank.configure(language, this.validation.settingsFor(language));
    this.secondOpinions.follow();
    this.publish(open);
  }

  /** Returns whether the answer has changed. */
  private async lookForMark(open: Open): Promise<boolean> {
    const before = open.hidesMark;
    open.hidesMark =
      open.mayHideMark && open.path !== undefined && (await startsWithMark(open.path));
    return open.hidesMark !== before;
  }

  private family(name: string | undefined): Open[] {
    return name === undefined
      ? []
      : [...this.documents.values()].filter(({ family }) => family === name);
  }

  private async readFamily(name: string): Promise<void> {
    const members = this.family(name);
    const closed: Sibling[] = [];
    for (const file of members.length > 0 ? await filesOf(name) : []) {
      if (members.some(({ path }) => path === file.path)) continue;
      const facts = await this.onDisk.of(file.path).catch(({ message }: Error) => {
        this.connection.console.warn(`${file.name} is not checked with its treebank. ${message}`);
        return [];
      });
      closed.push({ name: file.name, facts });
    }
    this.onDisk.keepOnly((path) => this.family(treebankOf(URI.file(path).toString())).length > 0);
    for (const open of members) {
      open.closedSiblings = closed;
      this.relate(open);
    }
  }

  /** Judges a document against the rest of its treebank, open or not. */
  private relate(open: Open): void {
    const others = this.family(open.family).filter((other) => other !== open);
    const opened = others.map(({ treebank: { name, facts } }) => ({ name, facts }));
    const closed = (open.closedSiblings ?? []).filter(({ name }) =>
      opened.every((other) => other.name !== name),
    );
    open.treebank.setSiblings([...opened, ...closed].sort((a, b) => (a.name < b.name ? -1 : 1)));
    this.publish(open);
  }

  private publish(open: Open): void {
    const { uri, version } = open.treebank;
    if (!open.closedSiblings || this.documents.get(uri) !== open) return;
    const hints = this.secondOpinions.on(uri)?.hints();
    const diagnostics = treebankDiagnostics(open.treebank, RULES_PAGE, open.hidesMark, hints);
    void this.connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
