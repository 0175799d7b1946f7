import type { Diagram } from "./diagram";
import { layOut, layOutTopDown } from "./layout";
import type { Row } from "./row";

/** How a reader wants a sentence drawn. */
export interface Look {
  /** In place of an arc diagram. It does not wrap. */
  readonly topDown?: boolean;
  readonly features?: boolean;
  /** The enhanced arcs, and the empty nodes among the words. */
  readonly enhanced?: boolean;
}

/** What is drawn of a diagram. Its words may have other indexes, but each keeps its `line`. */
export function withLook(whole: Diagram, { features, enhanced }: Look): Diagram {
  const { graph, ...diagram } = { ...whole, showsFeatures: features };
  if (!graph || !enhanced) return diagram;
  const places = graph.nodes.flatMap(({ empty }, index) => (empty ? [] : [index]));
  return {
    ...diagram,
    words: graph.nodes,
    enhanced: graph.arcs,
    arcs: diagram.arcs.map((arc) => ({
      ...arc,
      dependent: places[arc.dependent],
      head: arc.head === undefined ? undefined : places[arc.head],
    })),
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
