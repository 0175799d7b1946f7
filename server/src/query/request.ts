/** The grammar of Grew's requests. docs/searching.md says what each clause means. */
import { readChoices, readCondition, readLabel, type Condition } from "./conditions";
import type { ValueTest } from "./expression";
import { FEATURE, NAME, QueryError, Scanner, type Lexeme } from "./scanner";

/** Something that has a value in a match. */
export type Term =
  | { readonly kind: "feature"; readonly owner: Lexeme; readonly feature: Lexeme }
  | { readonly kind: "length" | "delta"; readonly from: Lexeme; readonly to: Lexeme }
  | { readonly kind: "number"; readonly value: string };

export interface EdgeClause {
  readonly kind: "edge";
  readonly name?: Lexeme;
  /** An end that is written `*` has no name. */
  readonly source?: Lexeme;
  readonly target?: Lexeme;
  readonly label: ValueTest;
}

export interface PlaceClause {
  readonly kind: "place";
  readonly first: Lexeme;
  /** One of `<`, `<<`, `->>`, `><` and `<>`. */
  readonly operator: Lexeme;
  readonly second: Lexeme;
}

export interface Comparison {
  readonly kind: "comparison";
  readonly left: Term;
  readonly operator: Lexeme;
  readonly right: Term | ValueTest;
}

export type Clause =
  | { readonly kind: "node"; readonly name: Lexeme; readonly choices: readonly Condition[][] }
  | EdgeClause
  | PlaceClause
  | Comparison;

export interface Request {
  readonly pattern: Clause[];
  /** Each `with` and `without`. */
  readonly filters: { readonly wanted: boolean; readonly clauses: Clause[] }[];
  readonly global: Condition[];
  /** It speaks of enhanced edges or of empty nodes. */
  readonly enhanced: boolean;
}

const TERM = /(?:length|delta)\s*\(|[\p{L}_][\p{L}\p{N}_]*\$?\./uy;
const ENHANCED = /(?:-\[[^\]]*|\.label\s*=\s*")\bE:|\benhanced\s*(?:=|<>)|[!.]enhanced\b|__EMPTY__/;
const A_NAME = "the name of a node";

export function readTerm(scanner: Scanner): Term {
  const kind = scanner.accept(/(?:length|delta)(?=\s*\()/y)?.text as "length" | "delta" | undefined;
  if (kind) {
    scanner.expect("(");
    const from = scanner.expect(NAME, A_NAME);
    scanner.expect(",");
    const to = scanner.expect(NAME, A_NAME);
    scanner.expect(")");
    return { kind, from, to };
  }
  const owner = scanner.expect(NAME, A_NAME);
  scanner.expect(".", `"." and a feature, as in ${owner.text}.upos`);
  return { kind: "feature", owner, feature: scanner.expect(FEATURE, "the name of a feature") };
}

export function seesTerm(scanner: Scanner): boolean {
  return scanner.peek(TERM) !== undefined;
}

function readComparison(scanner: Scanner): Comparison {
  const left = readTerm(scanner);
  const operator = scanner.expect(/<>|[<>]=?|=/y, "one of =, <>, <, <=, > and >=");
  const compared = (right: Comparison["right"]): Comparison => {
    return { kind: "comparison", left, operator, right };
  };
  if (seesTerm(scanner)) return compared(readTerm(scanner));
  if (left.kind === "feature" && ["=", "<>"].includes(operator.text)) {
    return compared(readChoices(scanner));
  }
  const value = String(Number(scanner.expect(/-?\d+(?:\.\d+)?/y, "a number").text));
  return compared({ kind: "number", value });
}

function readBrackets(scanner: Scanner): Condition[] {
  scanner.expect("[");
  const conditions = scanner.peek("]") ? [] : scanner.separated(",", () => readCondition(scanner));
  scanner.expect("]", '"," or "]"');
  return conditions;
}

function readEnd(scanner: Scanner, description: string): Lexeme | undefined {
  return scanner.accept("*") ? undefined : scanner.expect(NAME, description);
}

function readEdge(scanner: Scanner, source?: Lexeme, name?: Lexeme): EdgeClause {
  const arrow = scanner.expect(/->|-\[/y, "features in [ ], an edge such as -[obj]->, < or <<");
  const label = arrow.text === "->" ? () => true : readLabel(scanner);
  if (arrow.text !== "->") scanner.expect("]->");
  const target = readEnd(scanner, A_NAME);
  if (!source && !target) throw new QueryError("Name one end of this edge.", arrow.offset);
  if (name && !(source && target)) {
    throw new QueryError("An edge with a name needs a name for each end.", name.offset);
  }
  return { kind: "edge", name, source, target, label };
}

function readClause(scanner: Scanner): Clause {
  if (seesTerm(scanner)) return readComparison(scanner);
  const first = readEnd(scanner, 'a clause or "}"');
  if (!first) return readEdge(scanner);
  if (scanner.accept(":")) return readEdge(scanner, readEnd(scanner, A_NAME), first);
  if (scanner.peek("[")) {
    const choices = scanner.separated("|", () => readBrackets(scanner));
    return { kind: "node", name: first, choices };
  }
  const operator = scanner.accept(/->>|><|<>|<<?|>>?/y);
  if (!operator) return readEdge(scanner, first);
  const second = scanner.expect(NAME, A_NAME);
  if (!/^>+$/.test(operator.text)) return { kind: "place", first, operator, second };
  const mirrored = { ...operator, text: operator.text.replaceAll(">", "<") };
  return { kind: "place", first: second, operator: mirrored, second: first };
}

function readBraces<T>(scanner: Scanner, read: (scanner: Scanner) => T): T[] {
  scanner.expect("{");
  const items: T[] = [];
  while (!scanner.accept("}")) {
    items.push(read(scanner));
    if (!scanner.accept(";") && !scanner.onNewLine && !scanner.peek("}")) {
      scanner.fail('";" or "}"');
    }
  }
  return items;
}

export function readRequest(source: string): Request {
  const scanner = new Scanner(source);
  const enhanced = ENHANCED.test(source.replace(/("(?:[^"\\]|\\.)*")|%.*/g, "$1"));
  const request: Request = { pattern: [], filters: [], global: [], enhanced };
  do {
    const { text } = scanner.expect(
      /(?:pattern|without|with|global)\b/y,
      "pattern, with, without or global, as in pattern { X [upos=VERB] }",
    );
    if (text === "global") request.global.push(...readBraces(scanner, readCondition));
    else if (text === "pattern") request.pattern.push(...readBraces(scanner, readClause));
    else
      request.filters.push({ wanted: text === "with", clauses: readBraces(scanner, readClause) });
  } while (!scanner.ended);
  return request;
}
