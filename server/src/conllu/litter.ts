/** What editors leave in a file unseen, and only `check` should object to. */
import { eachSentence } from "./read";
import { isRow, type Line, type Sentence } from "./sentence";

const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

/** A line of nothing but a byte order mark or control characters, such as the end mark of DOS. */
export function isInvisible({ kind, text }: Line): boolean {
  return kind === "unreadable" && !VISIBLE.test(text);
}

function tidyText(line: Line): string {
  if (!isRow(line)) return isInvisible(line) ? "" : line.text;
  if (line.plain) return line.text;
  const trimmed = line.text.trimEnd();
  return line.text.includes("\t", trimmed.length) ? line.text : trimmed;
}

/** With invisible lines blank, and no space after a row. Each line keeps its place in the file. */
export function withoutLitter(sentence: Sentence): Sentence[] {
  const { lines, columns } = sentence;
  if (lines.every((line) => tidyText(line) === line.text)) return [sentence];
  return [...eachSentence(lines.map((line) => tidyText(line) + line.end).join(""), columns)];
}
