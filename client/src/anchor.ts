import type * as vscode from "vscode";
import type { Span } from "../../server/src/conllu/cells";

export type Change = Pick<
  vscode.TextDocumentContentChangeEvent,
  "rangeOffset" | "rangeLength" | "text"
>;

/** A stretch of a document, by offsets, that stays on its text as the document changes. */
export type Anchor = Span;

/** Text typed at either end joins the stretch. Returns nothing once its text is gone. */
export function follow(anchor: Anchor, changes: readonly Change[]): Anchor | undefined {
  let { start, end } = anchor;
  for (const { rangeOffset: from, rangeLength, text } of changes) {
    const to = from + rangeLength;
    const growth = text.length - rangeLength;
    if (from <= start && to >= end && rangeLength > end - start) return undefined;
    if (start > from) start = start >= to ? start + growth : from;
    if (end >= from) end = end >= to ? end + growth : from + text.length;
    if (start === end) return undefined;
  }
  return { start, end };
}

/** A sentence is found again by its middle, since another may have been pasted at either end. */
export function middleOf({ start, end }: Anchor): number {
  return Math.floor((start + end) / 2);
}
