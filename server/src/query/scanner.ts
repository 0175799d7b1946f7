import { quoted } from "../lint/wording";

/** Why a request, a key or an assignment cannot be used, and where in its text. */
export class QueryError extends Error {
  constructor(
    message: string,
    /** In UTF-16 code units. */
    readonly offset: number,
  ) {
    super(message);
  }
}

/** A piece of a request, with its place. */
export interface Lexeme {
  readonly text: string;
  readonly offset: number;
}

export const NAME = /[\p{L}_][\p{L}\p{N}_]*\$?/uy;
export const FEATURE = /[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/uy;
export const BARE_VALUE = /-?\d+\.\d+|-?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_'-]*/uy;
const STRING = /"(?:[^"\\]|\\.)*"/sy;
const SPACE = /(?:\s|%[^\r\n]*)*/y;

/** Reads Grew's syntax from left to right, passing over white space and `%` comments. */
export class Scanner {
  offset = 0;
  /** Whether a line ended since the last lexeme. */
  onNewLine = false;

  constructor(private readonly source: string) {
    this.advance(0);
  }

  get ended(): boolean {
    return this.offset === this.source.length;
  }

  /** A regular expression must be sticky. */
  peek(expected: string | RegExp): string | undefined {
    if (typeof expected === "string") {
      return this.source.startsWith(expected, this.offset) ? expected : undefined;
    }
    expected.lastIndex = this.offset;
    return expected.exec(this.source)?.[0];
  }

  accept(expected: string | RegExp): Lexeme | undefined {
    const { offset } = this;
    const text = this.peek(expected);
    if (text === undefined) return undefined;
    this.advance(text.length);
    return { text: text.normalize("NFC"), offset };
  }

  expect(expected: string | RegExp, description = quoted(String(expected))): Lexeme {
    return this.accept(expected) ?? this.fail(description);
  }

  /** The content of a string in double quotes, if one comes next. */
  string(): string | undefined {
    if (!this.peek('"')) return undefined;
    const string = this.accept(STRING);
    if (!string) throw new QueryError("This string has no closing quote.", this.offset);
    return string.text.slice(1, -1).replace(/\\(["\\])/g, "$1");
  }

  /** One item or more. */
  separated<T>(separator: string, item: () => T): T[] {
    const items = [item()];
    while (this.accept(separator)) items.push(item());
    return items;
  }

  expectEnd(): void {
    if (!this.ended) this.fail("nothing more");
  }

  fail(expected: string): never {
    const found = this.ended ? "the end" : quoted(this.peek(/[\p{L}\p{N}_]+|\S/uy)!);
    throw new QueryError(`Expected ${expected}, and found ${found}.`, this.offset);
  }

  private advance(length: number): void {
    this.offset += length;
    const space = this.peek(SPACE)!;
    this.onNewLine = /[\r\n]/.test(space);
    this.offset += space.length;
  }
}

/** What `Scanner.string` reads back as this value. */
export function stringLiteral(value: string): string {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}
