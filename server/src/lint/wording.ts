import { distance } from "fastest-levenshtein";
import type { Cells } from "../conllu/sentence";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 20;

export function quoted(text: string): string {
  if (text === '"') return `'"'`;
  if (text.length <= LONGEST_QUOTE) return `"${text}"`;
  // The cut must not leave half of a surrogate pair.
  return `"${text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…"`;
}

/** `"gatto" (2)` */
export function named({ row }: { readonly row: Cells }): string {
  return `${quoted(row.form)} (${row.id})`;
}

/** `a, b and c`, cut short where it is long. */
export function listed<T>(
  items: readonly T[],
  conjunction: "and" | "or",
  show: (item: T) => string = String,
): string {
  const shown = items.slice(0, LONGEST_LIST).map((item) => show(item));
  if (items.length > LONGEST_LIST) shown.push(`${items.length - LONGEST_LIST} more`);
  const last = shown.pop() ?? "none";
  return shown.length === 0 ? last : `${shown.join(", ")} ${conjunction} ${last}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function slips(written: string, option: string): number {
  const [a, b] = [written.toLowerCase(), option.toLowerCase()];
  if (a === b) return 0;
  const swapped = a.length === b.length && [...a].sort().join() === [...b].sort().join();
  const cutShort = Math.min(a.length, b.length) > 1 && (a.startsWith(b) || b.startsWith(a));
  return Math.min(distance(a, b) - (swapped ? 1.5 : 0), cutShort ? 1.5 : Infinity);
}

/** The options in order of how likely `written` is a slip for each. */
export function byLikeness(written: string, options: Iterable<string>): string[] {
  const start = written.slice(0, LONGEST_QUOTE);
  return [...options]
    .map((option) => ({ option, slips: slips(start, option) }))
    .sort((a, b) => a.slips - b.slips)
    .map(({ option }) => option);
}

/** Those of the options that `written` could be a typo for, likeliest first. */
export function nearest(written: string, options: Iterable<string>): string[] {
  const start = written.slice(0, LONGEST_QUOTE);
  const most = Math.max(2, start.length / 3);
  return byLikeness(
    start,
    [...options].filter((option) => slips(start, option) <= most),
  );
}

/** The end of a message about a label that may be a typo. */
export function didYouMean([likeliest]: readonly string[]): string {
  return likeliest === undefined ? "" : ` Did you mean ${likeliest}?`;
}
