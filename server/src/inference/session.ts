import { dirname } from "node:path";
import type * as Runtime from "onnxruntime-node";

export interface Placement {
  readonly device: "cpu" | "gpu";
  readonly threads: number;
}

export class NoGpu extends Error {}

const FATAL_ONLY = 4;
/** CUDA loads only where the user has installed it. */
const PROVIDERS = { cpu: ["cpu"], gpu: ["cuda", "webgpu"] };
const UNAVAILABLE = /cuda|webgpu|adapter/i;

export async function importRuntime(): Promise<typeof Runtime> {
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
      { cause: error },
    );
  }
}

/** Opens a graph with the first of the device's providers that this machine has. */
export async function openSession(
  file: string,
  { device, threads }: Placement,
  options?: Runtime.InferenceSession.SessionOptions,
): Promise<Runtime.InferenceSession> {
  const { InferenceSession } = await importRuntime();
  for (const provider of PROVIDERS[device]) {
    try {
      return await InferenceSession.create(file, {
        executionProviders: [provider],
        intraOpNumThreads: threads,
        logSeverityLevel: FATAL_ONLY,
        enableMemPattern: false,
        ...options,
      });
    } catch (error) {
      const cause = (error as Error).message.replaceAll(dirname(file), "");
      if (device === "cpu" || !UNAVAILABLE.test(cause)) throw error;
    }
  }
  throw new NoGpu(
    "No GPU that WebGPU or CUDA can use was found. Update its driver, or choose the device cpu.",
  );
}
