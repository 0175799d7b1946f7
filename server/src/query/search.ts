import { allOf, type Test } from "./constraints";
import { addCount, type Counts } from "../conllu/counts";
import { globalTest } from "./global";
import type { Graph } from "./graph";
import { planOf } from "./plan";
import { readRequest } from "./request";
import { explosion, scopeOf, type Budget, type Scope, type State } from "./scope";
import type { Value } from "./terms";

export interface Query {
  /** The names of the pattern's nodes, in the order of their first mention. */
  readonly nodes: readonly string[];
  /** Which graph it has to be given. */
  readonly enhanced: boolean;
  readonly scope: Scope;
  readonly nodeSlots: readonly number[];
  readonly run: (state: Run) => void;
}

export interface Match {
  /** For each of the query's nodes, its index in `Sentence.lines`. The anchor's is -1. */
  readonly lines: readonly number[];
  /** The values that were asked for. */
  readonly values: readonly (string | undefined)[];
}

export interface SearchOptions {
  /** One for a whole search, so that it ends soon even if no sentence alone is too much. */
  readonly budget?: Budget;
  /** What to read from each match, such as a key. */
  readonly values?: readonly Value["of"][];
}

interface Run extends State {
  readonly found: () => void;
}

/** About half a second of work, which each sentence tops up by its size. */
const MOST_STEPS = 20_000_000;
const STEPS_PER_NODE = 200;
const MOST_MATCHES = 200_000;
const NO_VALUES: readonly string[] = [];

export function newBudget(): Budget {
  return { steps: MOST_STEPS };
}

/** Throws a `QueryError`. Enhanced edges are searched if asked for here, or named in the request. */
export function compileQuery(source: string, enhanced = false): Query {
  const request = readRequest(source);
  const scope = scopeOf(request.pattern);
  const filters = request.filters.map(({ wanted, clauses }): Test => {
    const extend = planOf(clauses, scopeOf(clauses, scope), scope, () => true);
    return (state) => extend(state) === wanted;
  });
  const record: Test = (state) => {
    (state as Run).found();
    return false;
  };
  const pattern = planOf(request.pattern, scope, new Map(), allOf([...filters, record]));
  const globals = request.global.map(globalTest);
  const nodes = [...scope.values()].filter(({ kind }) => kind === "node");
  return {
    nodes: nodes.map(({ name }) => name),
    nodeSlots: nodes.map(({ slot }) => slot),
    enhanced: enhanced || request.enhanced,
    scope,
    run: (state) => void (globals.every((holds) => holds(state.graph)) && pattern(state)),
  };
}

function byLines(a: Match, b: Match): number {
  const at = a.lines.findIndex((line, node) => line !== b.lines[node]);
  return at < 0 ? 0 : a.lines[at] - b.lines[at];
}

/** The matches in one sentence, in word order. Throws a `QueryError` if they are too many to find. */
export function matchesIn(query: Query, graph: Graph, options: SearchOptions = {}): Match[] {
  const { budget = newBudget(), values } = options;
  const matches: Match[] = [];
  if (graph.nodes.length === 1) return matches;
  budget.steps = Math.min(MOST_STEPS, budget.steps + STEPS_PER_NODE * graph.nodes.length);
  const found = (): void => {
    if (matches.length === MOST_MATCHES) throw explosion();
    matches.push({
      lines: query.nodeSlots.map((slot) => graph.nodes[state.slots[slot]].index),
      values: values?.map((of) => of(state)) ?? NO_VALUES,
    });
  };
  const state: Run = { graph, slots: [], budget, found };
  query.run(state);
  return matches.sort(byLines);
}

/** A match's first value, which is named as in Grew where there is none. */
export function keyOf({ values }: Match): string {
  return values[0] ?? "__undefined__";
}

export function countByKey(counts: Counts, matches: readonly Match[]): void {
  for (const match of matches) addCount(counts, keyOf(match));
}
