import { attributesOf } from "../conllu/attributes";
import { columnSpan, splitCells } from "../conllu/cells";
import { FIELDS, type Line, type Sentence } from "../conllu/sentence";
import { Analysis, foreignCode, type Node } from "./analysis";
import { Values } from "./labels";
import type { Fixes, Place, Problem } from "./problem";
import {
  NEEDS,
  type Armed,
  type CellRule,
  type LineRule,
  type LooseCell,
  type MiscRule,
  type Need,
  type NodeRule,
  type Rule,
  type SentenceRule,
  type ValueRule,
} from "./rule";
import { RULES, STAGE, stageOf } from "./rules";
import type { Settings } from "./settings";

/** What the rules found in one sentence. */
export interface Run {
  readonly analysis: Analysis;
  readonly problems: Problem[];
  /** The highest `Need` that it meets. */
  readonly met: Need;
  /** The stage after which the official validator gives up on it; infinite if it never does. */
  readonly stop: number;
}

/** An empty cell, or one with white space or a separator character. */
const LOOSE_CELL = /^$|[\p{White_Space}\p{Cc}]/u;
const LOOSE_LINE = /(?!\t)[\p{White_Space}\p{Cc}]|\t\t|^\t|\t$/u;

export function problemOf(rule: Rule, place: Place, message: string, fixes?: Fixes): Problem {
  const { line, field, start, end } = place;
  const { code, severity = "error" } = rule;
  return { code, severity, message, line, field, start, end, fixes };
}

function looseCells(line: Line, { columns = FIELDS }: Sentence): LooseCell[] {
  if (!LOOSE_LINE.test(line.text)) return [];
  const values = splitCells(line.text);
  if (values.length !== columns.length) return [];
  return FIELDS.flatMap((field) => {
    const column = columns.indexOf(field);
    if (column < 0 || !LOOSE_CELL.test(values[column])) return [];
    const place = { line: line.index, field, ...columnSpan(line.text, column) };
    return [{ line, column, field, value: values[column], place }];
  });
}

/** Runs the rules of one level, each on only the lines and words that concern it. */
export class Runner {
  private readonly values = new Values();
  private readonly lineRules: Armed<LineRule>[];
  private readonly cellRules: Armed<CellRule>[];
  private readonly sentenceRules: Armed<SentenceRule>[][];
  private readonly labelRules: Armed<ValueRule>[];
  private readonly depsRules: Armed<ValueRule>[];
  private readonly miscRules: Armed<MiscRule>[];
  private readonly nodeRules: Armed<NodeRule>[];

  private analysis!: Analysis;
  private problems: Problem[] = [];
  /** Also counts what was said of columns that a CoNLL-U Plus file lacks. */
  private reports = 0;
  private stop = Infinity;
  /** As `stop`, but for a byte order mark, which we read past. */
  private broken = Infinity;

  constructor(private readonly settings: Settings) {
    this.lineRules = this.arm("line");
    this.cellRules = this.arm("cell");
    const sentenceRules = this.arm<SentenceRule>("sentence");
    this.sentenceRules = NEEDS.map((_, need) => sentenceRules.filter((rule) => rule.need === need));
    this.labelRules = this.arm("labels");
    this.depsRules = this.arm("deps");
    this.miscRules = this.arm("misc");
    this.nodeRules = this.arm("node");
  }

  run(sentence: Sentence): Run {
    this.problems = [];
    this.stop = this.broken = Infinity;
    const analysis = (this.analysis = new Analysis(sentence, this.settings, this.values));
    for (const line of analysis.otherLines) this.checkLine(line, analysis);
    let met = 0;
    for (; ; met++) {
      for (const { rule, report } of this.sentenceRules[met]) rule.check(analysis, report);
      if (!this.meets(NEEDS[met + 1], analysis)) break;
    }
    for (const node of analysis.nodes) this.checkNode(node, met, analysis);
    for (const row of analysis.annotated) {
      const attributes = attributesOf(row.misc);
      for (const { rule, report } of this.miscRules) rule.check(row, report, attributes);
    }
    const stop = met === 0 ? Math.min(this.stop, STAGE.cells) : this.stop;
    return { analysis, problems: this.problems, met: NEEDS[met], stop };
  }

  private meets(need: Need | undefined, { sentence, tree }: Analysis): boolean {
    if (need === "tree") return tree.sound;
    if (need === "ids") return this.broken > STAGE.overlaps;
    if (need !== "columns" || this.broken <= STAGE.cells) return false;
    return sentence.lines.some(({ kind }) => kind !== "comment" && kind !== "blank");
  }

  private checkLine(line: Line, analysis: Analysis): void {
    for (const { rule, report } of this.lineRules) rule.check(line, report, analysis);
    if (line.kind === "comment" || line.kind === "blank") return;
    for (const cell of looseCells(line, analysis.sentence)) {
      for (const { rule, report } of this.cellRules) rule.check(cell, report);
    }
  }

  private checkNode(node: Node, met: number, analysis: Analysis): void {
    const { labels, deps } = node;
    if (foreignCode(node.row) !== undefined) {
      this.passes(this.labelRules, node, analysis);
      this.passes(this.depsRules, node, analysis);
    } else {
      if (!labels.passed) labels.passed = this.passes(this.labelRules, node, analysis);
      if (!deps.passed) deps.passed = this.passes(this.depsRules, node, analysis);
    }
    labels.rules ??= this.nodeRules.filter(({ rule }) => rule.when(labels, this.settings));
    for (const { rule, report, need } of labels.rules) {
      if (need <= met) rule.check(node, report, analysis);
    }
  }

  private passes(rules: Armed<ValueRule>[], node: Node, analysis: Analysis): boolean {
    const before = this.reports;
    for (const { rule, report } of rules) rule.check(node, report, analysis);
    return this.reports === before;
  }

  private arm<R extends Rule>(scope: R["scope"]): Armed<R>[] {
    const due = ({ level }: Rule): boolean => level !== "coref" && level <= this.settings.level;
    return RULES.filter((rule): rule is R => rule.scope === scope && due(rule)).map((rule) => ({
      rule,
      report: (place, message, fixes) => this.report(rule, place, message, fixes),
      need: NEEDS.indexOf(rule.needs ?? "lines"),
    }));
  }

  private report(rule: Rule, place: Place, message: string, fixes?: Fixes): void {
    this.reports++;
    const { columns, lines } = this.analysis.sentence;
    if (rule.onlyWithText && this.analysis.header.texts.length !== 1) return;
    if (Number(rule.level) > 2 && place.line === this.analysis.placeholder?.row.index) return;
    if (columns) {
      const read = [place.field ?? [], rule.reads ?? []].flat();
      if (!read.every((field) => columns.includes(field))) return;
    }
    this.problems.push(problemOf(rule, place, message, fixes));
    if (!rule.fatal) return;
    const stage = stageOf(rule.code);
    this.stop = Math.min(this.stop, stage);
    if (rule.code !== "invalid-line" || lines[place.line].kind === "unreadable") {
      this.broken = Math.min(this.broken, stage);
    }
  }
}
