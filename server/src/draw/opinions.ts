/** What the parser, or another version, thinks of a sentence, added to its diagram. */
import type { Cells, Field, Sentence } from "../conllu/sentence";
import { diagramOf, type Arc, type Diagram, type Word } from "./diagram";

/** An arc that is less likely than this is doubtful. */
const DOUBTFUL = 0.8;

interface Suggested {
  readonly line: number;
  readonly field?: Field;
  readonly arcs: readonly Pick<Cells, "id" | "head" | "deprel">[];
}

/** `confidence` has the probability of each word's arc. */
export function withDoubts(diagram: Diagram, confidence: readonly number[]): Diagram {
  const arcs = diagram.arcs.map((arc): Arc => {
    const probability = confidence[arc.dependent] ?? 1;
    return probability < DOUBTFUL ? { ...arc, probability } : arc;
  });
  return { ...diagram, arcs };
}

/** The parser's `sent_id` means nothing to a reader of the text. */
export function parsedDiagram(sentence: Sentence, confidence: readonly number[]): Diagram {
  return { ...withDoubts(diagramOf(sentence), confidence), id: "" };
}

/** Marks the words and arcs that would change, and adds the arcs that would take their place. */
export function withSuggestions(diagram: Diagram, suggestions: readonly Suggested[]): Diagram {
  if (suggestions.length === 0) return diagram;
  const indexes = new Map(diagram.words.map(({ id }, index) => [id, index]));
  const suggested = new Map<string, Arc>();
  for (const { id, head, deprel } of suggestions.flatMap(({ arcs }) => arcs)) {
    const dependent = indexes.get(id);
    if (dependent === undefined || (head !== "0" && !indexes.has(head))) continue;
    const arc = { dependent, head: indexes.get(head), relation: deprel };
    suggested.set(`${id} ${head} ${deprel}`, { ...arc, mark: "suggested" });
  }
  const moved = new Set([...suggested.values()].map(({ dependent }) => dependent));
  const relabelled = new Set(
    suggestions
      .filter(({ field }) => field !== "head" && field !== "deprel")
      .map(({ line }) => line),
  );
  const disputed = (word: Word): Word =>
    relabelled.has(word.line) ? { ...word, mark: word.mark ?? "disputed" } : word;
  const { words, arcs, graph } = diagram;
  return {
    ...diagram,
    words: words.map(disputed),
    arcs: arcs.map((arc) =>
      moved.has(arc.dependent) ? { ...arc, mark: arc.mark ?? "disputed" } : arc,
    ),
    graph: graph && { ...graph, nodes: graph.nodes.map(disputed) },
    suggested: [...suggested.values()],
  };
}

export function showingDoubt(arc: Arc): Arc {
  if (arc.probability === undefined) return arc;
  return { ...arc, mark: arc.mark ?? "doubtful", note: `${Math.floor(100 * arc.probability)}%` };
}
