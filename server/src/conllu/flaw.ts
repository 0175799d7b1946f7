import type { Sentence } from "./sentence";

/** Why a count over this sentence could be wrong, with the index of the line at fault. */
export function flawOf({ lines, words }: Sentence): { line: number; reason: string } | undefined {
  const unreadable = lines.find(({ kind }) => kind === "unreadable");
  if (unreadable) return { line: unreadable.index, reason: "this is not a line of CoNLL-U" };
  const last = words.at(-1);
  if (!last || Number(last.id) === words.length) return undefined;
  return { line: last.index, reason: "the word ids are out of order" };
}
