/** The values that a request compares, counts by or copies. */
import { edgeFeature, nodeFeature } from "./features";
import { readTerm, type Term } from "./request";
import { FEATURE, NAME, Scanner } from "./scanner";
import { slotOf, variableOf, type Scope, type State } from "./scope";

export interface Value {
  /** The slots that it reads. */
  readonly needs: readonly number[];
  readonly of: (state: State) => string | undefined;
}

function distance(kind: "length" | "delta", delta: number): string {
  return String(kind === "length" ? Math.abs(delta) : delta);
}

export function compileTerm(term: Term, scope: Scope): Value {
  if (term.kind === "number") return { needs: [], of: () => term.value };
  if (term.kind !== "feature") {
    const [from, to] = [slotOf(scope, term.from), slotOf(scope, term.to)];
    return { needs: [from, to], of: ({ slots }) => distance(term.kind, slots[to] - slots[from]) };
  }
  const { kind, slot } = variableOf(scope, term.owner);
  const needs = [slot];
  if (kind === "node") {
    const feature = nodeFeature(term.feature);
    return { needs, of: ({ graph, slots }) => feature(graph, slots[slot]) };
  }
  const { text } = term.feature;
  if (text === "length" || text === "delta") {
    const of = ({ graph, slots }: State): string =>
      distance(text, graph.targets[slots[slot]] - graph.sources[slots[slot]]);
    return { needs, of };
  }
  const part = text === "label" ? (label: string) => label : edgeFeature(term.feature);
  return { needs, of: ({ graph, slots }) => part(graph.labels[slots[slot]]) };
}

/** `V#S#O` gives the nodes' order, such as `S << V << O`. */
function readOrder(scanner: Scanner, scope: Scope): Value["of"] {
  const nodes = scanner
    .separated("#", () => scanner.expect(NAME, "the name of a node"))
    .map((name) => ({ name: name.text, slot: slotOf(scope, name) }));
  return ({ slots }) =>
    nodes
      .toSorted((a, b) => slots[a.slot] - slots[b.slot])
      .map(({ name }) => name)
      .join(" << ");
}

/** `X.ExtPos/upos` gives the first of the features that the node has. */
function readFallbacks(scanner: Scanner, scope: Scope): Value["of"] {
  const first = readTerm(scanner);
  const terms = [first];
  while (first.kind === "feature" && scanner.accept("/")) {
    terms.push({ ...first, feature: scanner.expect(FEATURE, "the name of a feature") });
  }
  const values = terms.map((term) => compileTerm(term, scope));
  return (state) => values.map(({ of }) => of(state)).find((value) => value !== undefined);
}

/** One of Grew's clustering keys. */
export function compileKey(source: string, scope: Scope): Value["of"] {
  const scanner = new Scanner(source);
  const key = source.includes("#") ? readOrder(scanner, scope) : readFallbacks(scanner, scope);
  scanner.expectEnd();
  return key;
}
