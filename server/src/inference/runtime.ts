import { join } from "node:path";
import type * as Runtime from "onnxruntime-node";
import { knownLemmas } from "../parse/model";
import { OUTPUTS, type Network, type Scores } from "../parse/network";
import type { Model } from "../parse/score";
import { readEncoding } from "./encoding";
import { damaged, readDescription, readModelFile } from "./folder";
import { importRuntime, NoGpu, openSession, type Placement } from "./session";

export interface RuntimeOptions extends Placement {
  readonly folder: string;
}

/** A batch should fit a core's cache, and fill a GPU. */
const BATCH_SIZE = { cpu: 512, gpu: 4096 };

/** Opens one of a model's two graphs. Each runs on its own device, and the GPU's on the CPU too. */
export async function openNetwork(
  options: RuntimeOptions,
  graph = options.device,
): Promise<Network> {
  const { Tensor } = await importRuntime();
  const file = join(options.folder, `${graph}.onnx`);
  const session = await openSession(file, options).catch((error: unknown) => {
    throw error instanceof NoGpu ? error : damaged(file, error);
  });

  return async (batch) => {
    const inputs = Object.entries(batch).map(
      ([name, { data, shape }]): [string, Runtime.Tensor] => [
        name,
        new Tensor(data instanceof Int32Array ? "int32" : "float32", data, shape),
      ],
    );
    const outputs = await session.run(Object.fromEntries(inputs));
    return Object.fromEntries(OUTPUTS.map((name) => [name, outputs[name].data])) as Scores;
  };
}

export async function loadModel(options: RuntimeOptions): Promise<Model> {
  const description = readDescription(options.folder);
  return {
    ...description,
    lemmas: readModelFile(options.folder, "lemmas.json", knownLemmas),
    encoding: readEncoding(options.folder, description),
    network: await openNetwork(options),
    batchSize: BATCH_SIZE[options.device],
  };
}
