import { join } from "node:path";
import type * as Runtime from "onnxruntime-node";
import { z } from "zod";
import { knownLemmas } from "../parse/model";
import { OUTPUTS, type Network, type Scores } from "../parse/network";
import { wordSplitter } from "../parse/pieces";
import type { Model } from "../parse/score";
import { damaged, readDescription, readModelFile } from "./folder";

export interface RuntimeOptions {
  readonly folder: string;
  readonly device: "cpu" | "gpu";
  readonly threads: number;
}

const FATAL_ONLY = 4;

async function importRuntime(): Promise<typeof Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    const runtime = await import("onnxruntime-node");
    runtime.env.logLevel = "fatal";
    return runtime;
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0];
    throw new Error(
      `ONNX Runtime does not load on this ${process.platform} ${process.arch} system (${cause}). ` +
        "The parser needs Windows, Linux with glibc, or a Mac with Apple silicon.",
    );
  }
}

/** Opens one of a model's two graphs. Each runs on its own device, and the GPU's on the CPU too. */
export async function openNetwork(
  { folder, device, threads }: RuntimeOptions,
  graph = device,
): Promise<Network> {
  const { InferenceSession, Tensor } = await importRuntime();
  const file = join(folder, `${graph}.onnx`);
  const session = await InferenceSession.create(file, {
    executionProviders: [device === "gpu" ? "webgpu" : "cpu"],
    intraOpNumThreads: threads,
    logSeverityLevel: FATAL_ONLY,
    enableMemPattern: false,
  }).catch((error: Error) => {
    if (device === "cpu" || !/webgpu|adapter/i.test(error.message)) throw damaged(file, error);
    throw new Error(
      "No GPU that WebGPU can use was found. Update its driver, or choose the device cpu.",
    );
  });

  return async ({ sentences, ...columns }) => {
    const inputs = Object.entries(columns).map(([name, data]): [string, Runtime.Tensor] => [
      name,
      new Tensor(data instanceof Int32Array ? "int32" : "float32", data, [
        sentences,
        data.length / sentences,
      ]),
    ]);
    const outputs = await session.run(Object.fromEntries(inputs));
    return Object.fromEntries(OUTPUTS.map((name) => [name, outputs[name].data])) as Scores;
  };
}

export async function loadModel(options: RuntimeOptions): Promise<Model> {
  const description = readDescription(options.folder);
  const splitter = z.looseObject({}).transform((file) => wordSplitter(file, description.special));
  return {
    ...description,
    lemmas: readModelFile(options.folder, "lemmas.json", knownLemmas),
    split: readModelFile(options.folder, "tokenizer.json", splitter),
    network: await openNetwork(options),
  };
}
