import { splitCells } from "./cells";
import { kindOfId } from "./read";
import { FIELDS, type Cells, type Columns, type Line, type Row, type Sentence } from "./sentence";

function salvageLine(line: Line, columns: Columns): Line {
  if (line.kind !== "unreadable") return line;
  const tabbed = splitCells(line.text);
  const cells = /\s/.test(tabbed[0]) ? line.text.trim().split(/\s+/) : tabbed;
  const entries = FIELDS.map((field) => [field, cells[columns.indexOf(field)] || "_"]);
  const row = Object.fromEntries(entries) as Cells;
  const kind = kindOfId(row.id) ?? (tabbed.length === columns.length && "word");
  return kind ? { ...line, ...row, kind, columns } : line;
}

/** Reads what it can of half-typed lines, so that their words and their dependents stay in view. */
export function salvage(sentence: Sentence): Sentence {
  const lines = sentence.lines.map((line) => salvageLine(line, sentence.columns ?? FIELDS));
  return { ...sentence, lines, words: lines.filter((line): line is Row => line.kind === "word") };
}
