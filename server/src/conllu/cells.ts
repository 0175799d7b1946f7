import { BYTE_ORDER_MARK, FIELDS, type Columns, type Field } from "./sentence";

/** From `start` up to `end`, in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A row, or any line with the columns of its file. */
interface Tabbed {
  readonly text: string;
  readonly columns?: Columns;
}

/** Where a line's content begins: after the byte order mark, if it has one. */
export function contentStart(text: string): number {
  return text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
}

export function splitCells(text: string): string[] {
  return text.slice(contentStart(text)).split("\t");
}

/** The span of a line's cell, counting from 0. A cell that it lacks is an empty span at its start. */
export function columnSpan(text: string, column: number): Span {
  let start = contentStart(text);
  if (column < 0) return { start, end: start };
  for (let passed = 0; passed < column; passed++) {
    start = text.indexOf("\t", start) + 1;
    if (start === 0) return { start, end: start };
  }
  const tab = text.indexOf("\t", start);
  return { start, end: tab < 0 ? text.length : tab };
}

export function cellSpan(row: Tabbed, field: Field): Span {
  return columnSpan(row.text, (row.columns ?? FIELDS).indexOf(field));
}

/** The field under a cursor, which may stand just after the cell's last character. */
export function fieldAt(row: Tabbed, column: number): Field | undefined {
  const name = (row.columns ?? FIELDS)[row.text.slice(0, column).split("\t").length - 1];
  return FIELDS.find((field) => field === name);
}
