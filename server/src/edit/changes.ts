/** The smallest changes that turn one text into another: by line for a diff, finer for an editor. */

/** A run of lines, each with its line end, and the lines that replace it. */
export interface LineChange {
  readonly line: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** Counts from 0, in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface TextEdit {
  readonly range: { readonly start: Position; readonly end: Position };
  readonly newText: string;
}

export function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+/g) ?? [];
}

/** How many items the two share at the start, and how many others at the end. */
export function sharedEnds(a: readonly string[], b: readonly string[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Linear, where a general diff is quadratic: our edits rewrite lines in place, or add a few. */
export function lineChanges(before: string, after: string, firstLine: number): LineChange[] {
  const old = linesOf(before);
  const now = linesOf(after);
  const [head, tail] = sharedEnds(old, now);
  const removed = old.slice(head, old.length - tail);
  const added = now.slice(head, now.length - tail);
  const line = firstLine + head;
  if (removed.length !== added.length) return [{ line, removed, added }];
  return removed.flatMap((text, index) =>
    text === added[index] ? [] : [{ line: line + index, removed: [text], added: [added[index]] }],
  );
}

function positionAfter(text: string, line: number): Position {
  const lines = text.split(/\r\n|\n|\r/);
  return { line: line + lines.length - 1, character: lines.at(-1)!.length };
}

function narrow({ line, removed, added }: LineChange): TextEdit {
  // No position may fall inside a surrogate pair or a CR LF.
  const [old, now] = [removed, added].map((lines) => lines.join("").match(/\r\n|./gsu) ?? []);
  const [head, tail] = sharedEnds(old, now);
  const upTo = (count: number): Position => positionAfter(old.slice(0, count).join(""), line);
  return {
    range: { start: upTo(head), end: upTo(old.length - tail) },
    newText: now.slice(head, now.length - tail).join(""),
  };
}

/** The edits to a document in which `before` starts at `firstLine`. */
export function textEdits(before: string, after: string, firstLine: number): TextEdit[] {
  return lineChanges(before, after, firstLine).map(narrow);
}
