/** Each clause of a request as a test of the nodes and edges chosen so far. */
import { quoted } from "../lint/wording";
import type { ValueTest } from "./expression";
import { nodeFeature } from "./features";
import { NO_EDGE } from "./graph";
import type { Clause, Comparison, EdgeClause, PlaceClause } from "./request";
import { QueryError } from "./scanner";
import { slotOf, spend, variableOf, type Scope, type State } from "./scope";
import { compileTerm } from "./terms";

export type Test = (state: State) => boolean;

export interface Constraint {
  /** The slots that it reads. */
  readonly needs: readonly number[];
  readonly holds: Test;
}

const INEQUALITIES: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** With no `source`, from any node. */
function hasEdgeTo(state: State, target: number, label: ValueTest, source?: number): boolean {
  const { firstIn, sources, labels } = state.graph;
  for (let edge = firstIn[target]; edge < firstIn[target + 1]; edge++) {
    if ((source === undefined || sources[edge] === source) && label(labels[edge])) return true;
  }
  return false;
}

function hasEdgeFrom(state: State, source: number, label: ValueTest): boolean {
  const { firstOut, nextOut, labels } = state.graph;
  for (let edge = firstOut[source]; edge !== NO_EDGE; edge = nextOut[edge]) {
    spend(state, 1);
    if (label(labels[edge])) return true;
  }
  return false;
}

function edgeConstraint({ name, source, target, label }: EdgeClause, scope: Scope): Constraint {
  if (name) {
    const edge = slotOf(scope, name, "edge");
    return { needs: [edge], holds: ({ graph, slots }) => label(graph.labels[slots[edge]]) };
  }
  const needs = [source, target].flatMap((end) => (end ? [slotOf(scope, end)] : []));
  const [a, b] = needs;
  if (!target) return { needs, holds: (state) => hasEdgeFrom(state, state.slots[a], label) };
  if (!source) return { needs, holds: (state) => hasEdgeTo(state, state.slots[a], label) };
  return { needs, holds: (state) => hasEdgeTo(state, state.slots[b], label, state.slots[a]) };
}

function dominates(state: State, ancestor: number, node: number): boolean {
  const { firstIn, sources } = state.graph;
  const climbed = new Set([node]);
  for (const below of climbed) {
    spend(state, 2);
    for (let edge = firstIn[below]; edge < firstIn[below + 1]; edge++) {
      if (sources[edge] === ancestor) return true;
      climbed.add(sources[edge]);
    }
  }
  return false;
}

function leftEnd({ graph }: State, edge: number): number {
  return Math.min(graph.sources[edge], graph.targets[edge]);
}

function rightEnd({ graph }: State, edge: number): number {
  return Math.max(graph.sources[edge], graph.targets[edge]);
}

/** The operator that holds between two edges. Sharing an end is no crossing. */
function edgeRelation(state: State, a: number, b: number): string {
  const [aLeft, aRight] = [leftEnd(state, a), rightEnd(state, a)];
  const [bLeft, bRight] = [leftEnd(state, b), rightEnd(state, b)];
  if (aRight <= bLeft || bRight <= aLeft) return "<>";
  if (aLeft <= bLeft && bRight <= aRight) return ">>";
  return bLeft <= aLeft && aRight <= bRight ? "<<" : "><";
}

const PLACES: Record<string, (state: State, a: number, b: number) => boolean> = {
  "node < node": (_, a, b) => a + 1 === b,
  "node << node": (_, a, b) => a < b,
  "node ->> node": dominates,
  "node << edge": (state, node, edge) =>
    leftEnd(state, edge) < node && node < rightEnd(state, edge),
  "edge << edge": (state, a, b) => edgeRelation(state, a, b) === "<<",
  "edge >< edge": (state, a, b) => edgeRelation(state, a, b) === "><",
  "edge <> edge": (state, a, b) => edgeRelation(state, a, b) === "<>",
};

function placeConstraint({ first, operator, second }: PlaceClause, scope: Scope): Constraint {
  const [a, b] = [variableOf(scope, first), variableOf(scope, second)];
  const written = `${a.kind} ${operator.text} ${b.kind}`;
  const test = PLACES[written];
  if (!test) throw new QueryError(`There is no constraint "${written}".`, operator.offset);
  return {
    needs: [a.slot, b.slot],
    holds: (state) => test(state, state.slots[a.slot], state.slots[b.slot]),
  };
}

/** A comparison with a feature that is not there fails, whatever its operator. */
function comparisonConstraint({ left, operator, right }: Comparison, scope: Scope): Constraint {
  const first = compileTerm(left, scope);
  const equal = operator.text === "=";
  if (typeof right === "function") {
    const holds: Test = (state) => {
      const value = first.of(state);
      return value !== undefined && right(value) === equal;
    };
    return { needs: first.needs, holds };
  }
  const second = compileTerm(right, scope);
  const inequality = INEQUALITIES[operator.text];
  const numeric = (value: string): number => {
    const number = Number(value);
    if (!Number.isNaN(number)) return number;
    throw new QueryError(`${quoted(value)} is no number, so it has no order.`, operator.offset);
  };
  const holds: Test = (state) => {
    const a = first.of(state);
    const b = second.of(state);
    if (a === undefined || b === undefined) return false;
    return inequality ? inequality(numeric(a), numeric(b)) : (a === b) === equal;
  };
  return { needs: [...first.needs, ...second.needs], holds };
}

/** A step of the search pays for so many tests, and each further one is a step of its own. */
const TESTS_A_STEP = 8;

export function allOf(tests: readonly Test[]): Test {
  if (tests.length === 1) return tests[0];
  return (state) => {
    for (let at = 0; at < tests.length; at++) {
      if (at >= TESTS_A_STEP) spend(state, 1);
      if (!tests[at](state)) return false;
    }
    return true;
  };
}

export function constraintOf(clause: Clause, scope: Scope): Constraint {
  if (clause.kind === "edge") return edgeConstraint(clause, scope);
  if (clause.kind === "place") return placeConstraint(clause, scope);
  if (clause.kind === "comparison") return comparisonConstraint(clause, scope);
  const slot = slotOf(scope, clause.name);
  const choices = clause.choices.map((conditions) =>
    allOf(
      conditions.map(({ feature, holds }): Test => {
        const valueOf = nodeFeature(feature);
        return ({ graph, slots }) => holds(valueOf(graph, slots[slot]));
      }),
    ),
  );
  return {
    needs: [slot],
    holds: choices.length === 1 ? choices[0] : (state) => choices.some((choice) => choice(state)),
  };
}
