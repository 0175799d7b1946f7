import type { Arc, Diagram } from "./diagram";
import { layOut, layOutTopDown } from "./layout";
import { showingDoubt } from "./opinions";
import type { Row } from "./row";

/** How a reader wants a sentence drawn. */
export interface Look {
  /** In place of an arc diagram. It does not wrap. */
  readonly topDown?: boolean;
  readonly features?: boolean;
  /** The enhanced arcs, and the empty nodes among the words. */
  readonly enhanced?: boolean;
  /** Marks the arcs of which the parser is not sure. */
  readonly doubts?: boolean;
}

/** What is drawn of a diagram. Its words may have other indexes, but each keeps its `line`. */
export function withLook(whole: Diagram, { features, enhanced, doubts }: Look): Diagram {
  const arcs = doubts ? whole.arcs.map(showingDoubt) : whole.arcs;
  const { graph, suggested, ...diagram } = { ...whole, arcs, showsFeatures: features };
  if (!graph || !enhanced) return suggested?.length ? { ...diagram, enhanced: suggested } : diagram;
  const places = graph.nodes.flatMap(({ empty }, index) => (empty ? [] : [index]));
  const moved = (arc: Arc): Arc => ({
    ...arc,
    dependent: places[arc.dependent],
    head: arc.head === undefined ? undefined : places[arc.head],
  });
  return {
    ...diagram,
    words: graph.nodes,
    enhanced: [...graph.arcs, ...(suggested ?? []).map(moved)],
    arcs: diagram.arcs.map(moved),
    tokens: diagram.tokens.map(({ form, first, last }) => ({
      form,
      first: places[first],
      last: places[last],
    })),
  };
}

export function rowsOf(diagram: Diagram, { topDown }: Look, width?: number): Row[] {
  return topDown ? [layOutTopDown(diagram)] : layOut(diagram, width);
}
