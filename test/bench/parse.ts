/** The parser's speed on novels: beside its peers on the CPU, and on a GPU. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { readSentences } from "../../server/src/conllu/read";
import { modelFolder } from "../../server/src/inference/folder";
import { shares } from "../../server/src/inference/jobs";
import { PACE } from "../../server/src/inference/parser";
import { raceGpu } from "../../server/src/inference/race";
import { loadModel } from "../../server/src/inference/runtime";
import type { Network } from "../../server/src/parse/network";
import { encodeWords } from "../../server/src/parse/pieces";
import { scoreSentences } from "../../server/src/parse/score";
import { dataPath } from "../corpus/data";
import { ALBERO } from "./commands";
import { scratchFolder } from "./inputs";
import { rounded, type Table } from "./table";
import { median, observeProgram, repeat } from "./timing";

type Model = keyof typeof MODELS;

interface Parsed {
  readonly name: string;
  readonly text: string;
  readonly sentences: string[][];
  readonly words: number;
  /** Without the start-up. */
  readonly seconds: number;
}

interface Peer {
  readonly peer: string;
  readonly speed: number;
}

/** The characters are about five seconds of work for a core. */
const MODELS = {
  accurate: { characters: 50_000, onGpu: 2_000_000, race: pytorch },
  fast: { characters: 700_000, onGpu: 10_000_000, race: spacy },
};
/** PyTorch is slower, so it gets a sample of the same sentences. */
const PYTORCH_SHARE = 10;
const START_UPS = 3;

/** The first paragraphs of some novels, without every fifth, which `fast` was taught on. */
function untunedText(characters: number): string {
  const novels = execFileSync("xzcat", [dataPath("text/novels-eltec.txt.xz")], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const text = novels
    .split("\n")
    .filter((_, index) => (index + 1) % 5 !== 0)
    .join("\n\n");
  return text.slice(0, text.lastIndexOf("\n\n", characters));
}

function pinned(cores: number): string[] {
  return ["taskset", "-c", `0-${cores - 1}`];
}

function python(cores: number, args: string[], input: string): unknown {
  const [program, ...rest] = [...pinned(cores), "python3", ...args];
  const env = { ...process.env, PYTHONPATH: "models/training" };
  return JSON.parse(execFileSync(program, rest, { input, env, encoding: "utf8" }));
}

function load(model: Model) {
  return loadModel({ folder: modelFolder(model), device: "cpu", threads: 1 });
}

/** Raw text in and CoNLL-U out, on some cores or else on the GPU. The start-up is one word's time. */
async function timeParse(table: Table, model: Model, cores?: number): Promise<Parsed> {
  const { characters, onGpu } = MODELS[model];
  const text = untunedText(cores ? cores * characters : onGpu);
  const options = ["--model", model, "--device", cores ? "cpu" : "gpu"];
  const folder = scratchFolder();
  const [input, output] = [join(folder, "in.txt"), join(folder, "out.conllu")];
  const parse = (content: string) => {
    writeFileSync(input, content);
    const command = [...ALBERO, "parse", input, "--output", output, ...options];
    return observeProgram([...(cores ? pinned(cores) : []), ...command]);
  };
  const small = await repeat(START_UPS, () => parse("Piove."));
  const large = [await parse(text)];
  const sentences = readSentences(readFileSync(output, "utf8")).map(({ words }) =>
    words.map(({ form }) => form),
  );
  const name = `\`${model}\` on novels, ${cores ? `${cores}-core` : "GPU"}`;
  table.set(name, { small, large });
  const seconds = (median(large) - median(small)) / 1000;
  return { name, text, sentences, words: sentences.flat().length, seconds };
}

async function pytorch(cores: number, { sentences }: Parsed): Promise<Peer> {
  const { encoding, special } = await load("accurate");
  const sample = sentences
    .filter((_, index) => index % PYTORCH_SHARE === 0)
    .map((forms) => encodeWords(forms.map(encoding.idsOf), special!));
  const args = ["test/bench/pytorch_peer.py", modelFolder("accurate")];
  return { peer: "PyTorch", speed: python(cores, args, JSON.stringify(sample)) as number };
}

/** Its speed counts the words that Albero finds. */
async function spacy(cores: number, parsed: Parsed): Promise<Peer> {
  const args = ["test/bench/spacy_peer.py", dataPath("treebanks/isdt-2.6")];
  const report = python(cores, args, parsed.text) as { seconds: number };
  console.error("spaCy:", report);
  if (cores === 1) {
    const outside = 1 - (await networkSeconds(parsed)) / parsed.seconds;
    console.error(`${Math.round(100 * outside)}% of fast's time is outside the network.`);
  }
  return { peer: "spaCy", speed: parsed.words / report.seconds };
}

/** The time that `fast` spends inside its network on these sentences, in the batches of a run. */
async function networkSeconds({ sentences }: Parsed): Promise<number> {
  const model = await load("fast");
  let milliseconds = 0;
  const network: Network = async (batch) => {
    const started = performance.now();
    const scores = await model.network(batch);
    milliseconds += performance.now() - started;
    return scores;
  };
  for (const job of shares(sentences, ({ length }) => length, 1, PACE.traits.cpu)) {
    for await (const finished of scoreSentences({ ...model, network }, job)) finished.clear();
  }
  return milliseconds / 1000;
}

function speedOf({ words, seconds }: Parsed): string {
  return `${rounded(words / seconds)} words a second`;
}

export async function benchModel(table: Table, model: Model): Promise<void> {
  for (const cores of [1, 2]) {
    const parsed = await timeParse(table, model, cores);
    const { peer, speed } = await MODELS[model].race(cores, parsed);
    const ratio = rounded(parsed.words / parsed.seconds / speed);
    const remark = `${speedOf(parsed)}, ${ratio} times ${peer}'s ${rounded(speed)}`;
    table.set(parsed.name, { remark });
    console.error(`${parsed.name}: ${remark}`);
  }
}

/** Both models on the GPU, with all the machine's cores beside it. */
export async function benchGpu(table: Table): Promise<void> {
  const reason = await raceGpu(availableParallelism());
  if (reason) return console.error(`The GPU is not measured: ${reason}.`);
  for (const model of Object.keys(MODELS) as Model[]) {
    const parsed = await timeParse(table, model);
    table.set(parsed.name, { remark: speedOf(parsed) });
  }
}
