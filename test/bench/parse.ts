import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { readSentences } from "../../server/src/conllu/read";
import { exampleEncoder } from "../../server/src/dataset/examples";
import { modelFolder, readDescription } from "../../server/src/inference/folder";
import { wordSplitter } from "../../server/src/parse/pieces";
import { dataPath } from "../corpus/data";

const CHARACTERS = 200_000;
/** PyTorch is slower, so it gets a sample of the same sentences. */
const PEER_SHARE = 10;
const MODEL = modelFolder("accurate");

function pinned(cores: number, ...command: string[]) {
  return ["taskset", ["-c", `0-${cores - 1}`, ...command]] as const;
}

/** The peak memory, in MB, of a process and its children added up. */
function peakMemory(pid: number): number {
  const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const own = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1] ?? 0) / 1024;
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + peakMemory(Number(child)), own);
}

async function parse(cores: number, input: string) {
  const started = performance.now();
  const child = spawn(...pinned(cores, process.execPath, "dist/albero.js", "parse"), {
    stdio: ["pipe", "pipe", "inherit"],
  });
  let megabytes = 0;
  const watch = setInterval(() => {
    try {
      megabytes = Math.max(megabytes, peakMemory(child.pid!));
    } catch {
      // A process ended while it was being read.
    }
  }, 100);
  child.stdin.end(input);
  const [conllu, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  clearInterval(watch);
  if (status !== 0) throw new Error("albero parse failed.");
  return { conllu, seconds: (performance.now() - started) / 1000, megabytes };
}

function pytorchSpeed(cores: number, conllu: string) {
  const description = readDescription(MODEL);
  const tokenizer = JSON.parse(readFileSync(`${MODEL}/tokenizer.json`, "utf8"));
  const encode = exampleEncoder(description, wordSplitter(tokenizer, description.special));
  const sample = readSentences(conllu).filter((_, index) => index % PEER_SHARE === 0);
  return Number(
    execFileSync(...pinned(cores, "python3", "test/bench/pytorch_peer.py", MODEL), {
      input: JSON.stringify(sample.map(({ words }) => encode(words, true))),
      env: { ...process.env, PYTHONPATH: "models/training" },
    }),
  );
}

/** `albero parse`, raw text in and CoNLL-U out, beside the same network alone in PyTorch. */
export async function benchParse() {
  const novel = readFileSync(dataPath("novels/salgari-i-pirati-della-malesia.txt"), "utf8");
  const rows = [];
  for (const cores of [1, 2]) {
    const startUp = (await parse(cores, "Piove.")).seconds;
    const { conllu, seconds, megabytes } = await parse(cores, novel.slice(0, CHARACTERS));
    const speed = conllu.match(/^\d+\t/gm)!.length / (seconds - startUp);
    const peer = pytorchSpeed(cores, conllu);
    rows.push({
      cores,
      "words a second": Math.round(speed),
      "PyTorch fp32": Math.round(peer),
      ratio: Number((speed / peer).toFixed(1)),
      "start-up, s": Number(startUp.toFixed(2)),
      "peak MB": Math.round(megabytes),
    });
  }
  console.table(rows);
}
