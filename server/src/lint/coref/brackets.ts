/** One bracket of an `Entity` statement: `(e1-person-1`, `e1)`, or both around one word. */
export interface Bracket {
  readonly opens: boolean;
  readonly closes: boolean;
  readonly text: string;
  readonly attributes: readonly string[];
}

/** `e1`, or `e1[2/3]` for a part of a discontinuous mention. */
export interface MentionId {
  readonly written: string;
  readonly entity: string;
  readonly part: number;
  readonly parts: number;
}

const BRACKET = /\([^( )]+\)?|[^( )]+\)/gy;

/** The brackets of a statement, unless it is something else. */
export function bracketsOf(statement: string): Bracket[] | undefined {
  const texts: string[] = statement.match(BRACKET) ?? [];
  if (statement === "" || texts.join("") !== statement) return undefined;
  return texts.map((text) => ({
    opens: text.startsWith("("),
    closes: text.endsWith(")"),
    text,
    attributes: text.replace(/[()]/g, "").split("-"),
  }));
}

/** Whether the brackets are in an order that could be read in two ways. */
export function areMisordered(brackets: readonly Bracket[]): boolean {
  let opened = false;
  let closed = false;
  let single = false;
  for (const { opens, closes } of brackets) {
    if (opens && closes) {
      if (closed && !opened) return true;
      single = true;
    } else if (opens) {
      if (single && (opened || !closed)) return true;
      opened = true;
      single = false;
    } else {
      if (opened) return true;
      closed = true;
    }
  }
  return false;
}

export function readMentionId(written: string): MentionId {
  const [, entity = written, part = 1, parts = 1] =
    /^(.+)\[([1-9]\d*)\/([1-9]\d*)\]$/s.exec(written) ?? [];
  return { written, entity, part: Number(part), parts: Number(parts) };
}

export function isMisnumbered({ written, entity, part, parts }: MentionId): boolean {
  return entity === written ? /^[[\]]/.test(written) : parts === 1 || part > parts;
}
