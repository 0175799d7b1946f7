import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Tensor } from "onnxruntime-node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { Devices } from "../../server/src/inference/devices";
import { readEncoding } from "../../server/src/inference/encoding";
import { modelFolder, readDescription, SHIPPED } from "../../server/src/inference/folder";
import { loadModel, openNetwork } from "../../server/src/inference/runtime";
import { openSession } from "../../server/src/inference/session";
import { WorkerProcess } from "../../server/src/inference/worker-process";
import { OUTPUTS, type Network } from "../../server/src/parse/network";
import { scoreSentences } from "../../server/src/parse/score";
import { albero, folderWith } from "../cli/run-albero";
import { dataPath } from "./data";

// With no GPU at hand, VK_DRIVER_FILES names a software one: see docs/development.md.
const IS_SOFTWARE = /swiftshader/.test(process.env.VK_DRIVER_FILES ?? "");
const NO_DRIVER = { ...process.env, VK_DRIVER_FILES: "none.json" };

interface Step {
  args?: { provider?: string; op_name: string; output_type_shape: Record<string, number[]>[] };
}

/** The operators that ran on the CPU and gave more numbers than a shape or a table of offsets has. */
async function heavyOnCpu(model: string, graph: string) {
  const [folder, profiles] = [modelFolder(model), folderWith()];
  const session = await openSession(
    join(folder, graph),
    { device: "gpu", threads: 1 },
    { enableProfiling: true, profileFilePrefix: join(profiles, "profile") },
  );
  const encoding = readEncoding(folder, readDescription(folder));
  const batch = Object.entries(encoding.pad([[encoding.idsOf("Sì")]], 4));
  await session.run(
    Object.fromEntries(
      batch.map(([name, { data, shape }]) => [name, new Tensor(data as Float32Array, shape)]),
    ),
  );
  session.endProfiling();
  await session.release();
  const steps: Step[] = JSON.parse(readFileSync(join(profiles, readdirSync(profiles)[0]), "utf8"));
  const size = (output: Record<string, number[]>) =>
    Object.values(output)[0].reduce((a, b) => a * b, 1);
  return steps
    .filter(({ args }) => args?.provider === "CPUExecutionProvider")
    .filter(({ args }) => args!.output_type_shape.some((output) => size(output) > 4 * 4))
    .map(({ args }) => args!.op_name);
}

describe.each(SHIPPED)("%s", (name) => {
  test("on 20 sentences, the GPU's scores are within 1e-3 of the same graph's on the CPU", async () => {
    const dev = readFileSync(dataPath("treebanks/isdt-2.6/it_isdt-ud-dev.conllu"), "utf8");
    // Short ones, as a software driver manages only a few words a second.
    const sentences = readSentences(dev)
      .filter(({ words }) => words.length >= 4 && words.length <= 7)
      .slice(0, 20)
      .map(({ words }) => words.map(({ form }) => form));
    const options = { folder: modelFolder(name), threads: 2 };
    const model = await loadModel({ ...options, device: "gpu" });
    const onCpu = await openNetwork({ ...options, device: "cpu" }, "gpu");

    let widestGap = 0;
    const onBoth: Network = async (batch) => {
      const [gpu, cpu] = [await model.network(batch), await onCpu(batch)];
      for (const output of OUTPUTS) {
        expect(gpu[output]).toHaveLength(cpu[output].length);
        gpu[output].forEach(
          (score, at) => (widestGap = Math.max(widestGap, Math.abs(score - cpu[output][at]))),
        );
      }
      return gpu;
    };
    const scored = [];
    for await (const finished of scoreSentences({ ...model, network: onBoth }, sentences))
      scored.push(...finished.keys());

    console.log(`The widest gap between GPU and CPU scores is ${widestGap.toExponential(1)}.`);
    expect(scored).toHaveLength(20);
    expect(widestGap).toBeLessThan(1e-3);
  });

  test("no heavy operator falls back to the CPU", async () => {
    expect(await heavyOnCpu(name, "gpu.onnx")).toEqual([]);
  });

  test("--device gpu gives the CPU's tree", () => {
    const [gpu, cpu] = ["gpu", "cpu"].map((device) =>
      albero(["parse", "--model", name, "--device", device], { input: "Il gatto dorme." }),
    );
    expect(gpu).toMatchObject({ status: 0, stdout: cpu.stdout });
  });
});

test("the integer products of a CPU graph are seen to fall back", async () => {
  expect(await heavyOnCpu("fast", "cpu.onnx")).toContain("MatMulIntegerToFloat");
});

describe.runIf(process.platform === "linux" && IS_SOFTWARE)("with no real GPU", () => {
  test("--device gpu fails clearly when there is none", () => {
    const { status, stderr } = albero(["parse", "--device", "gpu"], {
      input: "Piove.",
      env: NO_DRIVER,
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("No GPU")]);
  });

  test.each([
    ["no GPU was found", NO_DRIVER],
    ["the GPU is a software one, or slower than the CPU", process.env],
  ])("auto keeps a long job on the CPU, and says once that %s", (reason, env) => {
    const input = "Il gatto della vicina dorme sul divano.\n\n".repeat(15_000);
    const run = albero(["parse", "--model", "fast", "--threads", "1"], { input, env });
    expect([run.status, run.stderr]).toEqual([
      0,
      `albero: running on the CPU, because ${reason}.\n`,
    ]);
    expect(run.stdout.match(/^# sent_id/gm)).toHaveLength(15_000);
  });
});

describe("when the GPU wins the race", () => {
  function devicesOf(loads: boolean) {
    const { call } = WorkerProcess.prototype;
    const spy = vi.spyOn(WorkerProcess.prototype, "call").mockImplementation(function (
      this: WorkerProcess,
      name,
      argument,
      signal,
    ) {
      if (name === "raceGpu") return Promise.resolve(null);
      if (!loads && (argument as { device?: string }).device === "gpu")
        return Promise.reject(new Error("out of memory"));
      return call.call(this, name, argument, signal);
    } as typeof call);
    const onFallBack = vi.fn();
    const devices = new Devices({ model: "fast", device: "auto", threads: 1, onFallBack });
    onTestFinished(() => {
      devices.close();
      spy.mockRestore();
    });
    return { devices, onFallBack };
  }

  test("a short job stays on the CPU, and a long one moves to the GPU", async () => {
    const { devices, onFallBack } = devicesOf(true);
    const cpu = await devices.poolFor(0.1);
    await cpu.start();
    expect(devices.status).toMatchObject({ state: "ready", device: "cpu" });

    const gpu = await devices.poolFor(10);
    const [[word]] = await gpu.call("opinions", { sentences: [["Piove"]] });
    expect(word.heads[0].head).toBe(0);
    expect(devices.status).toMatchObject({ state: "ready", device: "gpu" });
    expect([cpu.status.state, onFallBack.mock.calls]).toEqual(["idle", []]);
  });

  test("a model that does not load there runs on the CPU, with the reason", async () => {
    const { devices, onFallBack } = devicesOf(false);
    await (await devices.poolFor(10)).start();
    const whyNoGpu = "the model does not load on the GPU";
    expect(devices.status).toMatchObject({ state: "ready", device: "cpu", whyNoGpu });
    expect(onFallBack.mock.calls).toEqual([[whyNoGpu]]);
  });
});
