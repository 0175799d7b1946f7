/** The speed of searching, beside Udapi in the same run. */
import { readFileSync } from "node:fs";
import { dataPath } from "../corpus/data";
import { TestClient } from "../lsp/client";
import { medianTime, milliseconds, run } from "./timing";

const REQUEST = "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S } without { V -[obj]-> O }";

/** Over LSP, with the concordance that the editor asks for. */
async function timeOpenFile(text: string): Promise<{ first: number; later: number }> {
  const client = await TestClient.start();
  const file = { uri: "untitled:/it_isdt-ud-train.conllu", name: "train" };
  await client.open(file.uri, text);
  await client.diagnostics(file.uri);
  const params = { files: [file], request: REQUEST, most: 200 };
  const search = () => client.connection.sendRequest("albero/search", params);
  const times = { first: await milliseconds(search), later: await medianTime(9, search) };
  await client.stop();
  return times;
}

export async function benchSearch(): Promise<void> {
  const train = dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu");
  const udapi = await medianTime(3, () =>
    run("python3", ["test/corpus/udapi_counts.py", train, REQUEST]),
  );
  const whole = await medianTime(5, () =>
    run(process.execPath, ["dist/albero.js", "search", "--count", REQUEST, train]),
  );

  const { first, later } = await timeOpenFile(readFileSync(train, "utf8"));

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
