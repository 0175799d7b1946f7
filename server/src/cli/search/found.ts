import { graphOf } from "../../query/graph";
import { QueryError } from "../../query/scanner";
import { matchesIn, newBudget, type Match, type Query } from "../../query/search";
import type { Value } from "../../query/terms";
import type { EncodingOption } from "../encoding-option";
import { Failure } from "../failure";
import { displayName } from "../input";
import { readTreebank, type PlacedSentence } from "../treebank";

/** The files to search. */
export interface Sources extends EncodingOption {
  readonly paths: readonly string[];
}

/** A sentence that has matches. */
export interface Found extends PlacedSentence {
  readonly file: string;
  readonly matches: readonly Match[];
}

/** In matches. */
const MOST_HELD = 5000;

/** Compiles a request, a key or an assignment, or fails with the place of its mistake. */
export function compiled<T>(what: string, source: string, compile: (source: string) => T): T {
  try {
    return compile(source);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const lines = source.slice(0, error.offset).split("\n");
    const line = source.includes("\n") ? `line ${lines.length}, ` : "";
    throw new Failure(`${what}, ${line}column ${lines.at(-1)!.length + 1}: ${error.message}`);
  }
}

/** Does work on a sentence, and gives any failure the sentence's place. */
export function inSentence<T>(file: string, start: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(`${file}:${start}: ${(error as Error).message}`);
  }
}

export async function* findAll(
  query: Query,
  { paths, encoding }: Sources,
  values?: readonly Value["of"][],
): AsyncGenerator<Found[]> {
  const options = { budget: newBudget(), values };
  for (const path of paths) {
    const file = displayName(path);
    for await (const batch of readTreebank(path, encoding)) {
      const found: Found[] = [];
      let held = 0;
      for (const { sentence, start } of batch) {
        const graph = graphOf(sentence, query.enhanced);
        const matches = inSentence(file, start, () => matchesIn(query, graph, options));
        if (matches.length > 0) found.push({ file, start, sentence, matches });
        if ((held += matches.length) < MOST_HELD) continue;
        yield found.splice(0);
        held = 0;
      }
      yield found;
    }
  }
}
