/** Grew's two dialects of regular expression, run by an engine whose time is linear in the text. */
import { RE2JS, RE2JSException } from "re2js";
import { detached } from "../conllu/detached";
import { QueryError, type Scanner } from "./scanner";

export type ValueTest = (value: string) => boolean;

const LARGEST_PROGRAM = 2000;
const MOST_REMEMBERED = 100_000;
const SLASHED = /\/(?:[^/\\\n]|\\.)+\/i?/y;
/** A set of characters, an escaped character, or a character that only RE2 takes as special. */
const STR_SPECIAL = /\[\^?\]?[^\]]*\]|\\.|[(){}|]/gsu;

/** In OCaml's Str, `\(`, `\)` and `\|` are the operators, and a set knows no escapes. */
function fromStr(source: string): string {
  return source.replace(STR_SPECIAL, (found) => {
    if (found.startsWith("[")) return `[${found.slice(1, -1).replace(/[\\[\]]/g, "\\$&")}]`;
    if (!found.startsWith("\\")) return `\\${found}`;
    const escaped = found.slice(1);
    if ("()|".includes(escaped)) return escaped;
    return /[b1-9]/.test(escaped) ? found : RE2JS.quote(escaped);
  });
}

function compile(source: string, flags: number, offset: number): RE2JS {
  try {
    const expression = RE2JS.compile(source, flags);
    if (expression.programSize() <= LARGEST_PROGRAM) return expression;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = error.message.replace(/^error parsing regexp: /, "");
    throw new QueryError(
      `This regular expression is malformed, or looks around or back, which is not supported (${cause}).`,
      offset,
    );
  }
  throw new QueryError("This regular expression is too large. Use fewer repetitions.", offset);
}

function wholeMatch(expression: RE2JS): ValueTest {
  const known = new Map<string, boolean>();
  return (value) => {
    let matches = known.get(value);
    if (matches === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(detached(value), (matches = expression.testExact(value)));
    }
    return matches;
  };
}

/** Reads `re"..."`, `/.../` or `/.../i`, if one comes next. It has to match a whole value. */
export function readExpression(scanner: Scanner): ValueTest | undefined {
  const { offset } = scanner;
  if (scanner.accept(/re(?=")/y)) return wholeMatch(compile(fromStr(scanner.string()!), 0, offset));
  if (!scanner.peek("/")) return undefined;
  const { text } = scanner.expect(SLASHED, "a regular expression between two slashes");
  const flags = text.endsWith("i") ? RE2JS.CASE_INSENSITIVE : 0;
  return wholeMatch(compile(text.slice(1, text.lastIndexOf("/")), flags, offset));
}
