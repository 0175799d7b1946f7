import { execFileSync } from "node:child_process";
import { readSentences } from "../../server/src/conllu/read";
import { modelFolder } from "../../server/src/inference/folder";
import { PACE } from "../../server/src/inference/parser";
import { loadModel } from "../../server/src/inference/runtime";
import { shares } from "../../server/src/inference/jobs";
import type { Network } from "../../server/src/parse/network";
import { encodeWords } from "../../server/src/parse/pieces";
import { scoreSentences } from "../../server/src/parse/score";
import { dataPath } from "../corpus/data";
import { pinned, timeParse, untunedText } from "./parse-run";

/** For each core, about 20 seconds of work. */
const CHARACTERS = { accurate: 200_000, fast: 3_000_000 };
/** PyTorch is slower, so it gets a sample of the same sentences. */
const PYTORCH_SHARE = 10;

function formsOf(conllu: string) {
  return readSentences(conllu).map(({ words }) => words.map(({ form }) => form));
}

function onCpu(model: string) {
  return ["--model", model, "--device", "cpu"];
}

function load(model: string) {
  return loadModel({ folder: modelFolder(model), device: "cpu", threads: 1 });
}

async function pytorchSpeed(cores: number, conllu: string) {
  const { encoding, special } = await load("accurate");
  const sample = formsOf(conllu).filter((_, index) => index % PYTORCH_SHARE === 0);
  const peer = ["python3", "test/bench/pytorch_peer.py", modelFolder("accurate")];
  return Number(
    execFileSync(...pinned(cores, ...peer), {
      input: JSON.stringify(
        sample.map((forms) => encodeWords(forms.map(encoding.idsOf), special!)),
      ),
      env: { ...process.env, PYTHONPATH: "models/training" },
    }),
  );
}

function spacySeconds(cores: number, text: string) {
  const peer = ["python3", "test/bench/spacy_peer.py", dataPath("treebanks/isdt-2.6")];
  return JSON.parse(execFileSync(...pinned(cores, ...peer), { input: text, encoding: "utf8" })) as {
    pipeline: string;
    seconds: number;
    startUp: number;
  };
}

/** The time that `fast` spends inside its network on these sentences, in the batches of a run. */
async function networkSeconds(conllu: string) {
  const model = await load("fast");
  let milliseconds = 0;
  const network: Network = async (batch) => {
    const started = performance.now();
    const scores = await model.network(batch);
    milliseconds += performance.now() - started;
    return scores;
  };
  for (const job of shares(formsOf(conllu), ({ length }) => length, 1, PACE.traits.cpu)) {
    for await (const finished of scoreSentences({ ...model, network }, job)) finished.clear();
  }
  return milliseconds / 1000;
}

/** `albero parse` beside the same network alone in PyTorch. */
export async function benchAccurate() {
  const rows = [];
  for (const cores of [1, 2]) {
    const text = untunedText(cores * CHARACTERS.accurate);
    const { conllu, words, seconds, columns } = await timeParse(text, onCpu("accurate"), cores);
    const peer = await pytorchSpeed(cores, conllu);
    const ratio = Number((words / seconds / peer).toFixed(1));
    rows.push({ cores, ...columns, "PyTorch fp32": Math.round(peer), ratio });
  }
  console.table(rows);
}

/** `albero parse --model fast` beside spaCy. Both speeds count the words that Albero finds. */
export async function benchFast() {
  const rows = [];
  for (const cores of [1, 2]) {
    const text = untunedText(cores * CHARACTERS.fast);
    const { conllu, words, seconds, columns } = await timeParse(text, onCpu("fast"), cores);
    const peer = spacySeconds(cores, text);
    rows.push({
      cores,
      ...columns,
      spaCy: Math.round(words / peer.seconds),
      "its start-up, s": Number(peer.startUp.toFixed(2)),
      ratio: Number((peer.seconds / seconds).toFixed(2)),
    });
    if (cores > 1) continue;
    const outside = 1 - (await networkSeconds(conllu)) / seconds;
    console.log(`spaCy's pipeline is ${peer.pipeline}.`);
    console.log(`${Math.round(100 * outside)}% of the time on one core is outside the network.`);
  }
  console.table(rows);
}
