/** The speed of searching, beside Udapi in the same run. */
import { readFileSync } from "node:fs";
import { Treebank } from "../../server/src/document/treebank";
import { graphOf } from "../../server/src/query/graph";
import { compileQuery, matchesIn, newBudget } from "../../server/src/query/search";
import { dataPath } from "../corpus/data";
import { medianTime, milliseconds, run } from "./timing";

const REQUEST = "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }";

function searchOpen(treebank: Treebank): void {
  const [query, budget] = [compileQuery(REQUEST), newBudget()];
  for (const block of treebank.blocks()) {
    matchesIn(query, graphOf(block.sentence, query.enhanced), { budget });
  }
}

export async function benchSearch(): Promise<void> {
  const train = dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu");
  const udapi = await medianTime(3, () =>
    run("python3", ["test/corpus/udapi_counts.py", train, REQUEST]),
  );
  const whole = await medianTime(5, () =>
    run(process.execPath, ["dist/albero.js", "search", "--count", REQUEST, train]),
  );

  const treebank = new Treebank("file:///train.conllu", 0, readFileSync(train, "utf8"));
  const first = await milliseconds(() => searchOpen(treebank));
  const later = await medianTime(5, () => searchOpen(treebank));

  const row = (ms: number, ratio = "", must = "") => ({
    measured: `${ms.toFixed(0)} ms`,
    ratio,
    must,
  });
  console.table({
    "Udapi on ISDT 2.6 train": row(udapi),
    "albero search, whole process": row(whole, `1/${(udapi / whole).toFixed(1)}`, "1/5"),
    "the first search of an open file": row(first, "", "200 ms"),
    "a later one, median": row(later, "", "200 ms"),
  });
}
