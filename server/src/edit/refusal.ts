import type { Cells } from "../conllu/sentence";

/** An edit that cannot be made. Its message tells the annotator why. */
export class Refusal extends Error {}

export function named({ form, id }: Pick<Cells, "form" | "id">): string {
  return `"${form}" (${id})`;
}

/** What `work` gives, or its refusal. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
