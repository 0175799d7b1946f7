import { URI, Utils } from "vscode-uri";
import { declaredColumns, eachSentence } from "../conllu/read";
import type { Columns } from "../conllu/sentence";
import { linesOf, type Position, type TextEdit } from "../edit/changes";
import { sameFacts, type Facts } from "../lint/facts";
import { verdictsOn } from "../lint/lint";
import { ruleOf } from "../lint/rules";
import { settingsFor, type Settings } from "../lint/settings";
import { Survey } from "../lint/survey";
import { indexAt } from "./bisect";
import { StoredBlock, type Block } from "./treebank-block";

export type { Block } from "./treebank-block";

/** Another file of the same treebank. */
export interface Sibling {
  readonly name: string;
  readonly facts: readonly Facts[];
}

/** Without a range, the whole text is replaced. */
export interface Change {
  readonly range?: TextEdit["range"];
  readonly text: string;
}

function offsetOf(lines: readonly string[], { line, character }: Position, start: number): number {
  const before = lines.slice(0, line - start).reduce((sum, text) => sum + text.length, 0);
  const content = lines[line - start]?.replace(/[\r\n]+$/, "") ?? "";
  return before + Math.min(character, content.length);
}

/** An open CoNLL-U file, as a list of sentence blocks. An edit reads only the blocks that it touches. */
export class Treebank {
  /** The file's name, without its folder. */
  readonly name: string;
  columns: Columns | undefined;
  hasFeatures = false;
  readonly reportsOnce = new Map<string, Block>();
  /** The line of the last edit. */
  editedLine = 0;

  private stored: StoredBlock[] = [];
  private siblings: readonly Sibling[] = [];

  constructor(
    readonly uri: string,
    public version: number,
    text: string,
    public language?: string,
    public settings: Settings = settingsFor(language),
  ) {
    this.name = Utils.basename(URI.parse(uri));
    this.load(text);
  }

  get text(): string {
    return this.stored.map(({ text }) => text).join("");
  }

  get facts(): Facts[] {
    return this.stored.map(({ facts }) => facts);
  }

  get siblingIds(): string[] {
    return this.siblings.flatMap(({ facts }) => facts.flatMap(({ sentId }) => sentId ?? []));
  }

  blocks(): readonly StoredBlock[] {
    return this.stored;
  }

  /** The line after the last belongs to the last block, since a cursor can stand there. */
  blockAt(line: number): StoredBlock | undefined {
    const block = this.stored[this.indexAt(line)];
    return block && line >= 0 && line <= block.start + block.lineCount ? block : undefined;
  }

  /** The blocks that have one of these lines. */
  blocksIn(from: number, to: number): StoredBlock[] {
    return this.blockAt(from) ? this.stored.slice(this.indexAt(from), this.indexAt(to) + 1) : [];
  }

  configure(language: string | undefined, settings: Settings): void {
    this.language = language;
    if (settings === this.settings) return;
    this.settings = settings;
    this.load(this.text);
  }

  setSiblings(siblings: readonly Sibling[]): void {
    this.siblings = siblings;
    this.survey();
  }

  /** Returns whether anything changed that other sentences, or other files, depend on. */
  update(changes: readonly Change[], version: number): boolean {
    this.version = version;
    let factsChanged = false;
    for (const { range, text } of changes) {
      if (!range) this.read(text);
      if (!range || this.replace(range, text)) factsChanged = true;
    }
    if (factsChanged) this.survey();
    this.chooseReporters();
    return factsChanged;
  }

  private load(text: string): void {
    this.read(text);
    this.survey();
    this.chooseReporters();
  }

  private read(text: string): void {
    this.columns = declaredColumns(text);
    this.stored = this.blocksOf(text, 0);
  }

  private blocksOf(text: string, firstLine: number): StoredBlock[] {
    const blocks: StoredBlock[] = [];
    let line = firstLine;
    let offset = 0;
    for (const sentence of eachSentence(text, this.columns)) {
      const start = offset;
      for (const { text, end } of sentence.lines) offset += text.length + end.length;
      blocks.push(new StoredBlock(this, line, text.slice(start, offset), sentence));
      line += sentence.lines.length;
    }
    return blocks;
  }

  private indexAt(line: number): number {
    return indexAt(this.stored, ({ start }) => start, line);
  }

  private replace({ start, end }: TextEdit["range"], inserted: string): boolean {
    const { stored } = this;
    this.editedLine = start.line;
    // A first line that turns blank joins the block before it.
    const first = this.indexAt(start.line - 1);
    const old = stored.slice(first, this.indexAt(end.line) + 1);
    const firstLine = old.at(0)?.start ?? 0;
    const before = old.map(({ text }) => text).join("");
    const lines = linesOf(before);
    const [from, to] = [start, end].map((position) => offsetOf(lines, position, firstLine));
    const text = before.slice(0, from) + inserted + before.slice(Math.max(from, to));

    let fresh = this.blocksOf(text, firstLine);
    const next = stored.at(first + old.length);
    if (next && fresh.at(-1)?.sentence.lines.at(-1)?.kind !== "blank") {
      old.push(next);
      fresh = this.blocksOf(text + next.text, firstLine);
    }
    this.splice(first, old, fresh);

    // The columns may be declared after blank lines, which are a block of their own.
    const opening = this.stored
      .slice(0, 2)
      .map(({ text }) => text)
      .join("");
    if (first < 2 && declaredColumns(opening)?.join() !== this.columns?.join()) {
      this.read(this.text);
      return true;
    }
    const same =
      fresh.length === old.length &&
      fresh.every(({ facts }, at) => sameFacts(facts, old[at].facts));
    if (same) fresh.forEach((block, at) => block.succeed(old[at]));
    return !same;
  }

  private splice(first: number, old: StoredBlock[], fresh: StoredBlock[]): void {
    const lines = (blocks: StoredBlock[]): number =>
      blocks.reduce((sum, block) => sum + block.lineCount, 0);
    const shift = lines(fresh) - lines(old);
    const later = this.stored.slice(first + old.length);
    if (shift !== 0) for (const block of later) block.start += shift;
    this.stored = this.stored.slice(0, first).concat(fresh, later);
  }

  /** Runs the rules across sentences, on their stored facts, with the files in the order of their names. */
  private survey(): void {
    const survey = new Survey();
    for (const { name, facts } of this.siblings) {
      survey.file = name;
      if (name < this.name) for (const each of facts) survey.record(each);
      else for (const each of facts) survey.foresee(each);
    }
    survey.file = this.name;
    const last = this.stored.at(-1);
    for (const block of this.stored) {
      const verdicts = verdictsOn("treebank", block.facts, survey, this.settings);
      survey.record(block.facts);
      const final = block === last && verdictsOn("end", block.facts, survey, this.settings);
      block.judge(final ? [...(verdicts ?? []), ...final] : verdicts);
    }
    this.hasFeatures = survey.hasFeatures;
  }

  private chooseReporters(): void {
    this.reportsOnce.clear();
    for (const block of this.stored) {
      for (const { code } of block.own)
        if (ruleOf(code).oncePerFile) this.reportsOnce.set(code, block);
    }
  }
}
