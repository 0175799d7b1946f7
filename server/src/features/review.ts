/** The parser's review of an open treebank. */
import type { CodeAction } from "vscode-languageserver";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { textEdits } from "../edit/changes";
import { editedText } from "../edit/edit";
import type { Settings } from "../lint/settings";
import type { Opinion } from "../parse/parser";
import { gistOf } from "../review/gist";
import { formsToReview, review } from "../review/review";
import type { Suggester, Suggestion, Suggestions } from "./suggestions";

export const REVIEW = "source.review.albero";
export const SWITCH_REVIEW = "albero.switchReview";

/** The way to start and stop a review in an editor that has none of our commands. */
export function reviewSwitch(treebank: Treebank, running?: Suggestions): CodeAction[] {
  const on = !(running?.suggester instanceof Review);
  const title = on ? "Review with parser" : "Stop reviewing";
  const command = { title, command: SWITCH_REVIEW, arguments: [treebank.uri, on] };
  return [{ title, kind: REVIEW, command }];
}

/** An opinion depends on the forms alone, so an edit of anything else needs no parser. */
export class Review implements Suggester {
  /** By a sentence's forms. As JSON they take half the memory. */
  private readonly opinions = new Map<string, string>();
  private readonly forms = new WeakMap<StoredBlock, string>();
  private readonly found = new WeakMap<StoredBlock, Suggestion[]>();

  constructor(
    private readonly treebank: Treebank,
    private readonly settings: Settings,
  ) {}

  /** The forms of the sentences that the parser has yet to read, from the last edit on. */
  unread(): string[] {
    const blocks = this.treebank.blocks();
    const edited = this.treebank.blockAt(this.treebank.editedLine);
    const first = edited ? blocks.indexOf(edited) : 0;
    const all = [...blocks.slice(first), ...blocks.slice(0, first)].map((block) =>
      this.formsOf(block),
    );
    return [...new Set(all.filter((forms) => forms !== "" && !this.opinions.has(forms)))];
  }

  learn(forms: string, opinions: readonly Opinion[]): void {
    this.opinions.set(forms, JSON.stringify(opinions.map(gistOf)));
  }

  suggestionsAt(index: number): readonly Suggestion[] {
    const block = this.treebank.blocks()[index];
    const known = this.found.get(block);
    if (known) return known;
    const forms = this.formsOf(block);
    const opinions = this.opinions.get(forms);
    if (opinions === undefined) return [];
    const suggestions = review(
      block.sentence,
      JSON.parse(opinions) as Opinion[],
      this.settings,
    ).map(({ fix, ...finding }): Suggestion => ({
      ...finding,
      key: [block.facts.sentId, forms, finding.message].join("\n"),
      title: fix.title,
      accept: () => textEdits(block.text, editedText(block.sentence, fix.edit), block.start),
    }));
    this.found.set(block, suggestions);
    return suggestions;
  }

  /** Joined by tabs, and empty where the parser has no say. */
  private formsOf(block: StoredBlock): string {
    let forms = this.forms.get(block);
    if (forms === undefined) {
      this.forms.set(block, (forms = formsToReview(block.sentence)?.join("\t") ?? ""));
    }
    return forms;
  }
}
