/** A sentence as Grew sees it: ordered nodes after an anchor, and labelled edges. */
import { enhancedArcsOf } from "../conllu/attributes";
import { FIELDS, rangeOf, type Row, type Sentence } from "../conllu/sentence";
import { detached } from "../lint/detached";

export type GraphNode = Pick<
  Row,
  "kind" | "index" | "form" | "lemma" | "upos" | "xpos" | "feats" | "misc"
>;

/** Nodes and edges go by their place in these lists. Edges are in the order of target, then source. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  /** By node, inside multiword tokens only: the token's form on its first word, `_` on the others. */
  readonly textforms?: ReadonlyMap<number, string>;
  readonly sources: readonly number[];
  readonly targets: readonly number[];
  readonly labels: readonly string[];
  /** By node, its first incoming edge. They run up to the next node's first. */
  readonly firstIn: readonly number[];
  /** By node, its first outgoing edge, and by edge, the next from the same source; or `NO_EDGE`. */
  readonly firstOut: readonly number[];
  readonly nextOut: readonly number[];
  /** At least the sentence's comments. */
  readonly metadata: Sentence;
}

export const NO_EDGE = -1;
export const ENHANCED_PREFIX = "E:";

/** The source of the `root` edge. It stands on no line. */
export const ANCHOR: GraphNode = {
  kind: "word",
  index: -1,
  form: "__0__",
  lemma: "_",
  upos: "_",
  xpos: "_",
  feats: "_",
  misc: "_",
};

function composed(row: Row): Row {
  if (row.plain) return row;
  const cells = FIELDS.map((field) => [field, row[field].normalize("NFC")] as const);
  return { ...row, ...Object.fromEntries(cells) };
}

/** Finds a node by its id, or gives -1. Nearly always, an id is the node's place. */
function placeFinder(rows: readonly Row[]): (id: string) => number {
  let places: Map<string, number> | undefined;
  return (id) => {
    const place = Number(id);
    if (id === "0" || rows[place - 1]?.id === id) return place;
    places ??= new Map(rows.map((row, index) => [row.id, index + 1]));
    return places.get(id) ?? -1;
  };
}

/** The basic tree, or with `enhanced` also the empty nodes and the arcs of DEPS. It may be broken. */
export function graphOf(sentence: Sentence, enhanced: boolean): Graph {
  const rows: Row[] = [];
  let textforms: Map<number, string> | undefined;
  let [token, lastInToken] = ["", 0];
  for (const line of sentence.lines) {
    if (line.kind === "range") [token, lastInToken] = [composed(line).form, rangeOf(line).last];
    else if (line.kind === "word" || (enhanced && line.kind === "empty")) rows.push(composed(line));
    if (line.kind !== "word" || lastInToken === 0) continue;
    (textforms ??= new Map()).set(rows.length, token);
    token = "_";
    if (Number(line.id) >= lastInToken) lastInToken = 0;
  }

  const placeOf = placeFinder(rows);
  const [sources, targets, firstIn]: number[][] = [[], [], [0]];
  const labels: string[] = [];
  const link = (source: number, label: string): void => {
    if (source < 0) return;
    sources.push(source);
    targets.push(firstIn.length - 1);
    labels.push(label);
  };
  for (const row of rows) {
    firstIn.push(sources.length);
    if (!enhanced) {
      link(placeOf(row.head), row.deprel);
      continue;
    }
    const arcs = enhancedArcsOf(row.deps).map(({ head, relation = "_" }) => ({
      source: placeOf(head),
      label: ENHANCED_PREFIX + relation,
    }));
    arcs.push({ source: placeOf(row.head), label: row.deprel });
    for (const { source, label } of arcs.sort((a, b) => a.source - b.source)) link(source, label);
  }
  firstIn.push(sources.length);

  const nodes = [ANCHOR, ...rows];
  const firstOut = new Array<number>(nodes.length).fill(NO_EDGE);
  const nextOut = new Array<number>(sources.length).fill(NO_EDGE);
  for (let edge = sources.length - 1; edge >= 0; edge--) {
    nextOut[edge] = firstOut[sources[edge]];
    firstOut[sources[edge]] = edge;
  }
  const metadata = sentence;
  return { nodes, textforms, sources, targets, labels, firstIn, firstOut, nextOut, metadata };
}

/** A copy that is small enough to cache: it holds no rows, and shares its strings through `pool`. */
export function compactGraph(graph: Graph, pool: Map<string, string>): Graph {
  const shared = (text: string): string => {
    let known = text === "_" ? "_" : pool.get(text);
    if (known === undefined) pool.set((known = detached(text)), known);
    return known;
  };
  const nodes = graph.nodes.map((node) =>
    node === ANCHOR
      ? node
      : {
          kind: node.kind,
          index: node.index,
          form: shared(node.form),
          lemma: shared(node.lemma),
          upos: shared(node.upos),
          xpos: shared(node.xpos),
          feats: shared(node.feats),
          misc: shared(node.misc),
        },
  );
  const lines = graph.metadata.lines.filter(({ kind }) => kind === "comment");
  return { ...graph, nodes, labels: graph.labels.map(shared), metadata: { lines, words: [] } };
}
