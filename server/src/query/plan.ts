/** Backtracking: the order in which names are bound, and where each finds its candidates. */
import { allOf, constraintOf, type Test } from "./constraints";
import { NO_EDGE } from "./graph";
import type { Clause } from "./request";
import { slotOf, spend, type Scope, type State, type Variable } from "./scope";

/** Tries each candidate until an attempt says to stop, and says whether one did. */
type Candidates = (state: State, attempt: (state: State, value: number) => boolean) => boolean;

/** A way to bind a slot once others are bound. */
interface Route {
  readonly slot: number;
  readonly needs: readonly number[];
  /** Roughly how many candidates it gives. */
  readonly cost: number;
  readonly candidates: Candidates;
}

const everyNode: Candidates = (state, attempt) => {
  for (let node = 0; node < state.graph.nodes.length; node++) if (attempt(state, node)) return true;
  return false;
};

function neighbour(slot: number, of: number, step: number): Route {
  const candidates: Candidates = (state, attempt) => {
    const node = state.slots[of] + step;
    return node >= 0 && node < state.graph.nodes.length && attempt(state, node);
  };
  return { slot, needs: [of], cost: 1, candidates };
}

/** Two nodes may share several edges, and are still one match. */
function heads(source: number, target: number): Route {
  const candidates: Candidates = (state, attempt) => {
    const { firstIn, sources } = state.graph;
    const node = state.slots[target];
    for (let edge = firstIn[node], last = -1; edge < firstIn[node + 1]; last = sources[edge++]) {
      if (sources[edge] !== last && attempt(state, sources[edge])) return true;
    }
    return false;
  };
  return { slot: source, needs: [target], cost: 1, candidates };
}

function dependents(source: number, target: number): Route {
  const candidates: Candidates = (state, attempt) => {
    const { firstOut, nextOut, targets } = state.graph;
    let last = -1;
    for (let edge = firstOut[state.slots[source]]; edge !== NO_EDGE; edge = nextOut[edge]) {
      if (targets[edge] !== last && attempt(state, (last = targets[edge]))) return true;
    }
    return false;
  };
  return { slot: target, needs: [source], cost: 2, candidates };
}

function edgesBetween(slot: number, source: number, target: number): Route {
  const candidates: Candidates = (state, attempt) => {
    const { firstIn, sources } = state.graph;
    const node = state.slots[target];
    for (let edge = firstIn[node]; edge < firstIn[node + 1]; edge++) {
      if (sources[edge] === state.slots[source] && attempt(state, edge)) return true;
    }
    return false;
  };
  return { slot, needs: [source, target], cost: 0, candidates };
}

function routesOf(clause: Clause, scope: Scope): Route[] {
  if (clause.kind === "node" && clause.choices.every((conditions) => conditions.length > 0)) {
    return [{ slot: slotOf(scope, clause.name), needs: [], cost: 10, candidates: everyNode }];
  }
  if (clause.kind === "place" && clause.operator.text === "<") {
    const [first, second] = [slotOf(scope, clause.first), slotOf(scope, clause.second)];
    return [neighbour(first, second, -1), neighbour(second, first, 1)];
  }
  if (clause.kind !== "edge" || !clause.source || !clause.target) return [];
  const [source, target] = [slotOf(scope, clause.source), slotOf(scope, clause.target)];
  const named = clause.name && edgesBetween(slotOf(scope, clause.name, "edge"), source, target);
  return [heads(source, target), dependents(source, target), ...(named ? [named] : [])];
}

/** Two names never stand for one node, unless one of them ends in `$`. */
function isInjective({ kind, name }: Variable): boolean {
  return kind === "node" && !name.endsWith("$");
}

/**
 * Binds the names that `scope` has beyond `outer` in every way that the clauses allow, and calls
 * `found` on each until it returns true. The result says whether it did.
 */
export function planOf(clauses: readonly Clause[], scope: Scope, outer: Scope, found: Test): Test {
  const variables = [...scope.values()];
  const routes = [
    ...clauses.flatMap((clause) => routesOf(clause, scope)),
    ...variables
      .filter(({ kind }) => kind === "node")
      .map(({ slot }): Route => ({ slot, needs: [], cost: 20, candidates: everyNode })),
  ].sort((a, b) => a.cost - b.cost);
  const waiting = new Set(clauses.map((clause) => constraintOf(clause, scope)));
  const bound = new Set([...outer.values()].map(({ slot }) => slot));
  const isReady = ({ needs }: { needs: readonly number[] }): boolean =>
    needs.every((slot) => bound.has(slot));

  /** Runs the tests that have become possible, and then binds the next name. */
  function rest(): Test {
    const tests = [...waiting].filter(isReady);
    for (const test of tests) waiting.delete(test);
    const route = routes.find((route) => !bound.has(route.slot) && isReady(route));
    return allOf([...tests.map(({ holds }) => holds), route ? bind(route) : found]);
  }

  function bind({ slot, candidates }: Route): Test {
    const rivals = isInjective(variables[slot])
      ? [...bound].filter((other) => isInjective(variables[other]))
      : [];
    bound.add(slot);
    const next = rest();
    const attempt = (state: State, value: number): boolean => {
      spend(state, 1);
      for (const rival of rivals) if (state.slots[rival] === value) return false;
      state.slots[slot] = value;
      return next(state);
    };
    return (state) => candidates(state, attempt);
  }

  return rest();
}
