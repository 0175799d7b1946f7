/** A sentence as Grew sees it: ordered nodes after an anchor, and labelled edges. */
import { enhancedArcsOf } from "../conllu/attributes";
import { FIELDS, type Row, type Sentence } from "../conllu/sentence";

export type GraphNode = Pick<
  Row,
  "kind" | "index" | "id" | "form" | "lemma" | "upos" | "xpos" | "feats" | "misc"
>;

/** Nodes and edges go by their place in these lists. Edges are in the order of target, then source. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly sources: readonly number[];
  readonly targets: readonly number[];
  readonly labels: readonly string[];
  /** By node, its first incoming edge. They run up to the next node's first. */
  readonly firstIn: readonly number[];
  /** By node, its first outgoing edge, and by edge, the next from the same source; or `NO_EDGE`. */
  readonly firstOut: readonly number[];
  readonly nextOut: readonly number[];
  readonly sentence: Sentence;
}

export const NO_EDGE = -1;
export const ENHANCED_PREFIX = "E:";

/** The source of the `root` edge. It stands on no line. */
export const ANCHOR: GraphNode = {
  kind: "word",
  index: -1,
  id: "0",
  form: "__0__",
  lemma: "_",
  upos: "_",
  xpos: "_",
  feats: "_",
  misc: "_",
};

/** A cell as it looks: in NFC, and without soft hyphens or control characters. */
export function asSeen(cell: string): string {
  return cell.replace(/[\xad\p{Cc}]/gu, "").normalize("NFC");
}

function composed(row: Row): Row {
  if (row.plain) return row;
  const cells = FIELDS.map((field) => [field, asSeen(row[field])] as const);
  return { ...row, ...Object.fromEntries(cells), misc: asSeen(row.misc).trim() };
}

/** A node's place by its id, or -1 for an id that names none. */
type Places = (id: string) => number;

/** Nearly always, an id is the node's place. */
function placesIn(nodes: readonly GraphNode[]): Places {
  let byId: Map<string, number> | undefined;
  return (id) => {
    const place = Number(id);
    if (nodes[place]?.id === id) return place;
    byId ??= new Map(nodes.map((node, at) => [node.id, at] as const).reverse());
    return byId.get(id) ?? -1;
  };
}

/** A node's edges in the enhanced graph, and its basic one. */
function allEdgesTo(row: Row, placeOf: Places): { source: number; label: string }[] {
  return enhancedArcsOf(row.deps)
    .map(({ head, relation = "_" }) => ({ head, label: ENHANCED_PREFIX + relation }))
    .concat({ head: row.head, label: row.deprel })
    .map(({ head, label }) => ({ source: placeOf(head), label }))
    .sort((a, b) => a.source - b.source);
}

/** The basic tree, or with `enhanced` also the empty nodes and the arcs of DEPS. It may be broken. */
export function graphOf(sentence: Sentence, enhanced: boolean): Graph {
  const nodes = [ANCHOR];
  const firstOut = [NO_EDGE];
  for (const line of sentence.lines) {
    if (line.kind !== "word" && !(enhanced && line.kind === "empty")) continue;
    nodes.push(composed(line));
    firstOut.push(NO_EDGE);
  }

  const placeOf = placesIn(nodes);
  const sources: number[] = [];
  const targets: number[] = [];
  const labels: string[] = [];
  const firstIn = [0, 0];
  const link = (source: number, target: number, label: string): void => {
    if (source < 0) return;
    sources.push(source);
    targets.push(target);
    labels.push(label);
  };
  for (let node = 1; node < nodes.length; node++) {
    const row = nodes[node] as Row;
    if (!enhanced) link(placeOf(row.head), node, row.deprel);
    else for (const { source, label } of allEdgesTo(row, placeOf)) link(source, node, label);
    firstIn.push(sources.length);
  }

  const nextOut = sources.slice();
  for (let edge = sources.length - 1; edge >= 0; edge--) {
    nextOut[edge] = firstOut[sources[edge]];
    firstOut[sources[edge]] = edge;
  }
  return { nodes, sources, targets, labels, firstIn, firstOut, nextOut, sentence };
}
