import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { inertLines, terminalWidth } from "../draw/measure";
import { printable } from "./failure";

function printableLines(text: string): string {
  return text.replace(/[^\r\n]+/g, printable);
}

export const PRINTS_TO_FILE = fstatSync(1).isFile();

/** On a terminal, control characters in the user's text are shown by their code. */
export async function print(text: string): Promise<void> {
  const { stdout } = process;
  if (text === "") return;
  if (PRINTS_TO_FILE) printToFile(text);
  else if (!stdout.write(stdout.isTTY ? printableLines(text) : text)) await once(stdout, "drain");
}

/** `stdout.write` drops in silence the part of a text that a full disk has no room for. */
function printToFile(text: string): void {
  try {
    writeFileSync(1, text);
  } catch (error) {
    process.stdout.emit("error", error);
  }
}

export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints one JSON array as its items come, an item a line. */
export async function printJsonArray(
  batches: AsyncIterable<readonly unknown[]> | Iterable<readonly unknown[]>,
): Promise<void> {
  let count = 0;
  for await (const items of batches) {
    await print(items.map((item) => (count++ ? ",\n" : "[\n") + JSON.stringify(item)).join(""));
  }
  await print(count ? "\n]\n" : "[]\n");
}

/** Nearly all text in Latin script, whose every character is one column wide. */
const NARROW = /^[ -\u024f\u2010-\u2027]*$/;

export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - (NARROW.test(text) ? text.length : terminalWidth(text))));
}

/** Lines of aligned cells. `alignment` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly (string | number)[])[], alignment: string): string {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = [...alignment].map((_, column) =>
    texts.reduce((most, row) => Math.max(most, terminalWidth(row[column] ?? "")), 0),
  );
  const aligned = (cell: string, column: number): string => {
    const space = padding(cell, widths[column]);
    return alignment[column] === "r" ? space + cell : cell + space;
  };
  return inertLines(texts.map((row) => `${row.map(aligned).join("  ").trimEnd()}\n`).join(""));
}
