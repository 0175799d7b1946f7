import { lineChanges, linesOf, type LineChange } from "../../edit/changes";
import type { Repair } from "../../lint/repair";

const CONTEXT = 3;

/** The repaired text, piece by piece. A repair may reach over several. */
export function* repairedPieces(
  pieces: readonly string[],
  repairs: readonly Repair[],
): Generator<string> {
  let [start, done, next] = [0, 0, 0];
  for (const piece of pieces) {
    const end = start + piece.length;
    let text = "";
    while (repairs[next]?.offset < end) {
      const { offset, before, after } = repairs[next++];
      text += piece.slice(done - start, offset - start) + after;
      done = offset + before.length;
    }
    yield text + piece.slice(done - start);
    [start, done] = [end, Math.max(done, end)];
  }
}

function endOf({ line, removed }: LineChange): number {
  return line + removed.length;
}

function marked(mark: string, lines: readonly string[]): string {
  return lines
    .map((line) => mark + line + (line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"))
    .join("");
}

/** To `patch`, a lone CR ends no line, so a file that has one is replaced whole. */
function changesIn(
  text: string,
  repairs: readonly Repair[],
): { lines: string[]; changes: LineChange[] } {
  if (/\r(?!\n)/.test(text)) {
    const [removed, added] = [text, [...repairedPieces([text], repairs)].join("")].map(
      (whole) => whole.match(/[^\n]*\n|[^\n]+/g) ?? [],
    );
    return { lines: removed, changes: [{ line: 0, removed, added }] };
  }
  const changes = repairs.flatMap(({ line, before, after }) => lineChanges(before, after, line));
  return { lines: linesOf(text), changes };
}

/** Built from the known changes, since a general diff is quadratic where every line has changed. */
export function unifiedDiff(name: string, text: string, repairs: readonly Repair[]): string {
  if (repairs.length === 0) return "";
  const { lines, changes: all } = changesIn(text, repairs);
  const hunks: LineChange[][] = [];
  for (const change of all) {
    const previous = hunks.at(-1)?.at(-1);
    if (previous && change.line - endOf(previous) <= 2 * CONTEXT) hunks.at(-1)!.push(change);
    else hunks.push([change]);
  }
  let diff = `--- ${name}\n+++ ${name}\n`;
  let shift = 0;
  for (const changes of hunks) {
    const start = Math.max(0, changes[0].line - CONTEXT);
    const end = Math.min(lines.length, endOf(changes.at(-1)!) + CONTEXT);
    const growth = changes.reduce(
      (sum, { added, removed }) => sum + added.length - removed.length,
      0,
    );
    const length = end - start + growth;
    diff += `@@ -${start + 1},${end - start} +${start + shift + Math.sign(length)},${length} @@\n`;
    let line = start;
    for (const change of changes) {
      diff += marked(" ", lines.slice(line, change.line));
      diff += marked("-", change.removed) + marked("+", change.added);
      line = endOf(change);
    }
    diff += marked(" ", lines.slice(line, end));
    shift += growth;
  }
  return diff;
}
