/** What a second opinion, the parser's or another version's, would change in an open treebank. */
import { Position, Range } from "vscode-languageserver";
import type { CodeAction, Diagnostic } from "vscode-languageserver";
import type { Cells } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import type { TextEdit } from "../edit/changes";
import { Refusal } from "../edit/refusal";
import type { Place } from "../lint/problem";
import type { Decision, Edits } from "../protocol";
import { QUICK_FIX, versioned } from "./code-actions";

/** A selection may hold the whole file. */
const MOST_FIXES = 12;
const HINT = 4;

export interface Suggestion extends Place {
  /** The same after an edit that leaves the suggestion standing. */
  readonly key: string;
  readonly message: string;
  /** What accepting it does. */
  readonly title: string;
  /** Only the parser has one. */
  readonly confidence?: number;
  /** The arcs that it would make. */
  readonly arcs: readonly Pick<Cells, "id" | "head" | "deprel">[];
  /** These two may throw a `Refusal`. */
  readonly accept: () => TextEdit[];
  /** Makes the other version agree with this one. */
  readonly overrule?: () => Edits;
}

export interface Suggester {
  /** The version that is compared. The parser is none. */
  readonly other?: { readonly name: string; readonly uri?: string };
  /** For the treebank's block with this index, in the order in which to go through them. */
  suggestionsAt(index: number): readonly Suggestion[];
}

interface Located {
  readonly block: StoredBlock;
  readonly suggestion: Suggestion;
}

export function rangeOfSuggestion({ block, suggestion: { line, start, end } }: Located): Range {
  return Range.create(block.start + line, start, block.start + line, end);
}

function hintOf(located: Located): Diagnostic {
  const { message } = located.suggestion;
  const range = rangeOfSuggestion(located);
  return { range, severity: HINT, code: "parser-disagrees", source: "albero", message };
}

/** The suggestions that are left, and the annotator's place among them. */
export class Suggestions {
  /** The key of the one that the last step led to. */
  current?: string;
  private place = 0;
  private readonly skipped = new Set<string>();

  constructor(
    readonly treebank: Treebank,
    readonly suggester: Suggester,
  ) {}

  in(block: StoredBlock, index = this.treebank.blocks().indexOf(block)): Located[] {
    return this.suggester
      .suggestionsAt(index)
      .filter(({ key }) => !this.skipped.has(key))
      .map((suggestion) => ({ block, suggestion }));
  }

  /** Likeliest mistake first, and otherwise in the file's order. */
  all(): Located[] {
    return this.treebank
      .blocks()
      .flatMap((block, index) => this.in(block, index))
      .sort((a, b) => (b.suggestion.confidence ?? 0) - (a.suggestion.confidence ?? 0));
  }

  /** Goes round the end. With no suggestion to start from, it leads to where the annotator left off. */
  step(line: number, key: string | undefined, by: number): Position | null {
    const all = this.all();
    if (all.length === 0) return null;
    const from = this.indexIn(all, line, key);
    if (from >= 0) this.place = (from + by + all.length) % all.length;
    else if (this.place >= all.length) this.place = 0;
    const found = all[this.place];
    this.current = found.suggestion.key;
    return Position.create(found.block.start + found.suggestion.line, 0);
  }

  decide(line: number, key: string, decision: Decision): Edits {
    const all = this.all();
    const index = this.indexIn(all, line, key);
    if (index < 0) throw new Refusal("That suggestion is no longer on offer.");
    const { accept, overrule } = all[index].suggestion;
    const { uri, version } = this.treebank;
    this.place = index;
    if (decision === "overrule") {
      if (!overrule) throw new Refusal("There is no other file to change.");
      return overrule();
    }
    if (decision === "skip") this.skipped.add(key);
    return { uri, version, edits: decision === "accept" ? accept() : [] };
  }

  /** Likeliest mistake first. A difference between two versions is no diagnostic. */
  hints(): Diagnostic[] {
    return this.suggester.other ? [] : this.all().map(hintOf);
  }

  quickFixes({ start, end }: Range): CodeAction[] {
    if (this.suggester.other) return [];
    const isInRange = (line: number): boolean => start.line <= line && line <= end.line;
    const blocks = new Set(this.treebank.blocksIn(start.line, end.line));
    return this.treebank
      .blocks()
      .flatMap((block, index) => (blocks.has(block) ? this.in(block, index) : []))
      .filter(({ block, suggestion }) => isInRange(block.start + suggestion.line))
      .slice(0, MOST_FIXES)
      .map((located) => ({
        title: located.suggestion.title,
        kind: QUICK_FIX,
        diagnostics: [hintOf(located)],
        edit: versioned(this.treebank, located.suggestion.accept()),
      }));
  }

  private indexIn(all: readonly Located[], line: number, key: string | undefined): number {
    const here = this.treebank.blockAt(line);
    return all.findIndex(({ block, suggestion }) => block === here && suggestion.key === key);
  }
}
