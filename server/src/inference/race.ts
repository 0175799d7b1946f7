import { join } from "node:path";
import { PACKAGE_FOLDER } from "./folder";
import { importRuntime, NoGpu, openSession, type Placement } from "./session";

/** A graph that multiplies a square matrix by itself a few times. */
const PROBE = join(PACKAGE_FOLDER, "models/probe.onnx");
const [SMALL, LARGE] = [128, 1024];
/** What a real GPU may take to answer at all, in milliseconds. */
const LATENCY = 25;
/** The race is in floats, and the CPU parses in integers, which are about this much faster. */
const CPU_HANDICAP = 3;
/** Further threads speed up the probe far more than the parser: on sixteen, it beats an H100. */
const MOST_THREADS = 2;

/** Returns a function from a size to the better of two times, in milliseconds. */
async function runner(placement: Placement): Promise<(size: number) => Promise<number>> {
  const { Tensor } = await importRuntime();
  const session = await openSession(PROBE, placement);
  return async (size) => {
    const matrix = new Tensor(new Float32Array(size * size).fill(1 / size), [size, size]);
    const lap = async (): Promise<number> => {
      const started = performance.now();
      await session.run({ matrix });
      return performance.now() - started;
    };
    return Math.min(await lap(), await lap());
  };
}

/**
 * Why the GPU is no use beside this many threads, or null if it is the faster. The runtime does
 * not say what its adapter is, but a software driver runs on the same cores and cannot win.
 */
export async function raceGpu(threads: number): Promise<string | null> {
  try {
    const gpu = await runner({ device: "gpu", threads });
    const cpu = await runner({ device: "cpu", threads: Math.min(threads, MOST_THREADS) });
    const wins =
      (await gpu(SMALL)) < LATENCY && CPU_HANDICAP * (await gpu(LARGE)) < (await cpu(LARGE));
    return wins ? null : "the GPU is a software one, or slower than the CPU";
  } catch (error) {
    if (error instanceof NoGpu) return "no GPU was found";
    throw error;
  }
}
