/** The speed of searching, beside Udapi in the same run. */
import { readFileSync } from "node:fs";
import { Treebank } from "../../server/src/document/treebank";
import { compactGraph, graphOf, type Graph } from "../../server/src/query/graph";
import { compileQuery, matchesIn, newBudget } from "../../server/src/query/search";
import { dataPath } from "../corpus/data";
import { medianTime, milliseconds, run } from "./timing";

const REQUEST = "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }";

function count<T>(sentences: readonly T[], graph: (sentence: T) => Graph): number {
  const [query, budget] = [compileQuery(REQUEST), newBudget()];
  return sentences.reduce((sum, one) => sum + matchesIn(query, graph(one), { budget }).length, 0);
}

export async function benchSearch(): Promise<void> {
  const train = dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu");
  const udapi = await medianTime(3, () =>
    run("python3", ["test/corpus/udapi_counts.py", train, REQUEST]),
  );
  const whole = await medianTime(5, () =>
    run(process.execPath, ["dist/albero.js", "search", "--count", REQUEST, train]),
  );

  const blocks = new Treebank("file:///train.conllu", 0, readFileSync(train, "utf8")).blocks();
  const fromText = await milliseconds(() =>
    count(blocks, ({ sentence }) => graphOf(sentence, false)),
  );
  const pool = new Map<string, string>();
  let graphs: Graph[] = [];
  const caching = await milliseconds(() => {
    graphs = blocks.map(({ sentence }) => compactGraph(graphOf(sentence, false), pool));
  });
  const cached = await medianTime(5, () => count(graphs, (graph) => graph));

  const row = (ms: number, ratio = "", must = "") => ({
    measured: `${ms.toFixed(0)} ms`,
    ratio,
    must,
  });
  console.table({
    "Udapi on ISDT 2.6 train": row(udapi),
    "albero search, whole process": row(whole, `1/${(udapi / whole).toFixed(1)}`, "1/5"),
    "an open file, first search from its text": row(fromText, "", "200 ms"),
    "caching its graphs": row(caching),
    "a search of the cached graphs": row(cached, "", "200 ms"),
  });
}
