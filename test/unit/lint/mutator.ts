import { hash } from "node:crypto";

/** The lines of a text, with seeded dice and the small changes that mutations are made of. */
export class Mutator {
  private lines: string[];
  private rolls = 0;

  constructor(
    text: string,
    private readonly seed: number,
  ) {
    this.lines = text.split("\n");
  }

  get text(): string {
    return this.lines.join("\n");
  }

  below(limit: number): number {
    const roll = hash("sha256", `${this.seed}/${this.rolls++}`, "buffer").readUInt32LE();
    return roll % Math.max(1, limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  linesLike(shape: RegExp): number[] {
    return this.lines.flatMap((line, at) => (shape.test(line) ? [at] : []));
  }

  /** A row, as a rule that of a word. */
  row(shape = this.below(6) > 0 ? /^\d+\t/ : /^\d+[-.]\d+\t/): number {
    return this.pick(this.linesLike(shape)) ?? this.pick(this.linesLike(/\t/)) ?? 0;
  }

  cell(row: number, column: number): string {
    return this.lines[row]?.split("\t")[column] ?? "_";
  }

  set(row: number, column: number, value: string): void {
    const cells = this.lines[row]?.split("\t") ?? [];
    if (column < cells.length) this.lines[row] = cells.with(column, value).join("\t");
  }

  add(row: number, column: number, item: string): void {
    const items = this.cell(row, column) === "_" ? [] : this.cell(row, column).split("|");
    items.splice(this.below(items.length + 1), 0, item);
    if (this.below(3) > 0) items.sort();
    this.set(row, column, items.join("|"));
  }

  nearId(row: number): string {
    return String(Math.max(0, (parseInt(this.cell(row, 0)) || 1) + this.below(7) - 3));
  }

  insert(at: number, line: string): void {
    this.lines.splice(at, 0, line);
  }

  remove(at: number): string {
    return this.lines.splice(at, 1).at(0) ?? "";
  }

  anyLine(): number {
    return this.below(this.lines.length);
  }

  header(): number {
    return this.pick(this.linesLike(/^# (sent_id|text) /)) ?? 0;
  }

  rewrite(change: (text: string) => string): void {
    this.lines = change(this.text).split("\n");
  }
}
