import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { modelFolder } from "../../server/src/inference/folder";
import { loadModel, openNetwork } from "../../server/src/inference/runtime";
import { OUTPUTS, type Network } from "../../server/src/parse/network";
import { scoreSentences } from "../../server/src/parse/score";
import { albero } from "../cli/run-albero";
import { dataPath } from "./data";

// With no GPU at hand, VK_DRIVER_FILES names a software one: see docs/development.md.

test("on 20 sentences, the GPU's scores are within 1e-3 of the same graph's on the CPU", async () => {
  const dev = readFileSync(dataPath("treebanks/isdt-2.6/it_isdt-ud-dev.conllu"), "utf8");
  // Short ones, as a software driver manages only a few words a second.
  const sentences = readSentences(dev)
    .filter(({ words }) => words.length >= 4 && words.length <= 7)
    .slice(0, 20)
    .map(({ words }) => words.map(({ form }) => form));
  const options = { folder: modelFolder("accurate"), threads: 2 };
  const model = await loadModel({ ...options, device: "gpu" });
  const onCpu = await openNetwork({ ...options, device: "cpu" }, "gpu");

  let widestGap = 0;
  const onBoth: Network = async (batch) => {
    const [gpu, cpu] = [await model.network(batch), await onCpu(batch)];
    for (const name of OUTPUTS) {
      expect(gpu[name]).toHaveLength(cpu[name].length);
      gpu[name].forEach(
        (score, at) => (widestGap = Math.max(widestGap, Math.abs(score - cpu[name][at]))),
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

test("--device gpu gives the CPU's tree", () => {
  const [gpu, cpu] = ["gpu", "cpu"].map((device) =>
    albero(["parse", "--device", device], { input: "Il gatto dorme." }),
  );
  expect(gpu).toMatchObject({ status: 0, stdout: cpu.stdout });
});

test.runIf(process.platform === "linux")("--device gpu fails clearly when there is none", () => {
  const env = { ...process.env, VK_DRIVER_FILES: "none.json" };
  const { status, stderr } = albero(["parse", "--device", "gpu"], { input: "Piove.", env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("No GPU")]);
});
