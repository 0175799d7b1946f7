/** The names of a request, and the state of a search that gives each a node or an edge. */
import type { Graph } from "./graph";
import type { Clause } from "./request";
import { QueryError, type Lexeme } from "./scanner";

export interface Variable {
  readonly name: string;
  readonly kind: "node" | "edge";
  readonly slot: number;
}

export type Scope = ReadonlyMap<string, Variable>;

/** The steps that a search may still take. */
export interface Budget {
  steps: number;
}

export interface State {
  readonly graph: Graph;
  /** By slot, the node or edge that a variable stands for now. */
  readonly slots: number[];
  readonly budget: Budget;
}

const MOST_NAMES = 100;

export function explosion(): QueryError {
  return new QueryError(
    "The request has too many ways to match. Link its nodes by edges, or give them features.",
    0,
  );
}

export function spend({ budget }: State, steps: number): void {
  if ((budget.steps -= steps) < 0) throw explosion();
}

/** Adds the names that the clauses declare: by brackets, in an edge, or on either side of `<`. */
export function scopeOf(clauses: readonly Clause[], outer: Scope = new Map()): Scope {
  const scope = new Map(outer);
  const declare = (kind: Variable["kind"], lexeme?: Lexeme): void => {
    if (!lexeme) return;
    const { text: name, offset } = lexeme;
    const known = scope.get(name);
    if (known?.kind === "node" && kind === "node") return;
    if (known) throw new QueryError(`${name} already names ${kindOf(known)}.`, offset);
    if (scope.size === MOST_NAMES) {
      throw new QueryError(`A request may have ${MOST_NAMES} names at most.`, offset);
    }
    scope.set(name, { name, kind, slot: scope.size });
  };
  for (const clause of clauses) {
    if (clause.kind === "node") declare("node", clause.name);
    if (clause.kind === "edge") {
      declare("edge", clause.name);
      declare("node", clause.source);
      declare("node", clause.target);
    }
    if (clause.kind === "place" && clause.operator.text === "<") {
      declare("node", clause.first);
      declare("node", clause.second);
    }
  }
  return scope;
}

function kindOf({ kind }: Variable): string {
  return kind === "node" ? "a node" : "an edge";
}

export function variableOf(scope: Scope, { text, offset }: Lexeme): Variable {
  const variable = scope.get(text);
  if (variable) return variable;
  throw new QueryError(`${text} is not declared. Add ${text} [] to the pattern.`, offset);
}

export function slotOf(scope: Scope, name: Lexeme, kind: Variable["kind"] = "node"): number {
  const variable = variableOf(scope, name);
  if (variable.kind === kind) return variable.slot;
  throw new QueryError(`${name.text} names ${kindOf(variable)}, and no ${kind}.`, name.offset);
}
