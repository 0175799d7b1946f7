/** What a request asks of a value: in a node's brackets, an edge's label or a sentence's comments. */
import { readExpression, type ValueTest } from "./expression";
import { edgeFeature } from "./features";
import { asSeen } from "./graph";
import { BARE_VALUE, FEATURE, type Lexeme, type Scanner } from "./scanner";

export interface Condition {
  readonly feature: Lexeme;
  /** The value is undefined where there is no such feature. */
  readonly holds: (value: string | undefined) => boolean;
}

const BARE_LABEL = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_:@.'-]*/uy;
const EDGE_CONDITION = /!|\w+\s*(?:=|<>)/y;

/** Reads `a|"b"|re"c.*"`. */
export function readChoices(scanner: Scanner, bare = BARE_VALUE): ValueTest {
  const choices = scanner.separated(
    "|",
    () =>
      readExpression(scanner) ?? asSeen(scanner.string() ?? scanner.expect(bare, "a value").text),
  );
  const [only] = choices;
  if (choices.length === 1) return typeof only === "string" ? (value) => value === only : only;
  // A list may hold thousands of lemmas.
  const values = new Set(choices);
  const tests = choices.filter((choice) => typeof choice !== "string");
  return (value) => values.has(value) || tests.some((test) => test(value));
}

/** Reads `f`, `!f`, `f=*`, `f=a|b` or `f<>a|b`. The last also needs the feature to be there. */
export function readCondition(scanner: Scanner): Condition {
  const absent = scanner.accept("!");
  const feature = scanner.expect(FEATURE, "the name of a feature");
  if (absent) return { feature, holds: (value) => value === undefined };
  const equal = scanner.accept(/=|<>/y)?.text;
  if (!equal || (equal === "=" && scanner.accept("*"))) {
    return { feature, holds: (value) => value !== undefined };
  }
  const [test, wanted] = [readChoices(scanner), equal === "="];
  return { feature, holds: (value) => value !== undefined && test(value) === wanted };
}

/** Reads what stands in `-[...]->`: whole labels, or conditions on a label's parts. */
export function readLabel(scanner: Scanner): ValueTest {
  if (scanner.peek(EDGE_CONDITION)) {
    const conditions = scanner
      .separated(",", () => readCondition(scanner))
      .map(({ feature, holds }) => ({ part: edgeFeature(feature), holds }));
    return (label) => conditions.every(({ part, holds }) => holds(part(label)));
  }
  const negated = scanner.accept("^");
  const test = readChoices(scanner, BARE_LABEL);
  return negated ? (label) => !test(label) : test;
}
