/** The transition systems of projective parsing, and their static oracles. Word 0 is the root. */

export const SYSTEMS = ["arc-standard", "arc-eager", "arc-hybrid"] as const;

export type System = (typeof SYSTEMS)[number];
export type Transition = "SHIFT" | "LEFT-ARC" | "RIGHT-ARC" | "REDUCE";

export interface Arc {
  readonly head: number;
  readonly dependent: number;
}

export interface Configuration {
  /** From the bottom up. */
  readonly stack: readonly number[];
  /** The buffer runs from this word to the last. */
  readonly next: number;
}

/** A configuration, the transition taken in it, and the arc which that adds. */
export interface Step extends Configuration {
  readonly transition: Transition;
  readonly arc?: Arc;
}

export const START: Configuration = { stack: [0], next: 1 };

/** Takes a transition by the system's definition, which knows nothing of the tree. */
export function advance(
  system: System,
  { stack, next }: Configuration,
  transition: Transition,
): Configuration & { readonly arc?: Arc } {
  const [top, second] = [stack.at(-1)!, stack.at(-2)!];
  const pushed = { stack: [...stack, next], next: next + 1 };
  const popped = { stack: stack.slice(0, -1), next };
  switch (transition) {
    case "SHIFT":
      return pushed;
    case "REDUCE":
      return popped;
    case "LEFT-ARC":
      if (system !== "arc-standard") return { ...popped, arc: { head: next, dependent: top } };
      return { stack: stack.toSpliced(-2, 1), next, arc: { head: top, dependent: second } };
    case "RIGHT-ARC":
      if (system === "arc-eager") return { ...pushed, arc: { head: top, dependent: next } };
      return { ...popped, arc: { head: second, dependent: top } };
  }
}

/** The transitions that build a projective tree, given the head of each word from index 1. */
export function* oracle(system: System, heads: readonly number[]): Generator<Step> {
  const lastDependent = heads.map(() => 0);
  heads.forEach((head, word) => word > 0 && (lastDependent[head] = word));

  function choose({ stack, next }: Configuration): Transition {
    const [top, second] = [stack.at(-1)!, stack.at(-2)];
    const complete = lastDependent[top] < next;
    const [head, dependent] = system === "arc-standard" ? [top, second] : [next, top];
    if (dependent && heads[dependent] === head) return "LEFT-ARC";
    if (system !== "arc-eager")
      return top && heads[top] === second && complete ? "RIGHT-ARC" : "SHIFT";
    if (heads[next] === top) return "RIGHT-ARC";
    // A word leaves the stack only once it stands in the way of an arc.
    const blocks = heads[next] < top || stack.some((word) => word > 0 && heads[word] === next);
    return blocks ? "REDUCE" : "SHIFT";
  }

  let configuration = START;
  for (let arcs = 1; arcs < heads.length;) {
    const { stack, next } = configuration;
    const transition = choose(configuration);
    if (transition === "SHIFT" && next >= heads.length)
      throw new Error("The tree is not projective.");
    const after = advance(system, configuration, transition);
    yield { stack, next, transition, arc: after.arc };
    if (after.arc) arcs++;
    configuration = after;
  }
}
