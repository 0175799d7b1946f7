import { join } from "node:path";
import * as z from "zod";
import { startWriter, type Writer } from "../generate/writer";
import { verifyFolder } from "./checksums";
import { damaged, describeFolder, modelFolder } from "./folder";
import { importRuntime, openSession } from "./session";

const GENERATOR = {
  noun: "generator",
  file: "generator.json",
  format: 1,
  schema: z.object({
    alphabet: z.string().array().nonempty(),
    /** The shape of what the network remembers between characters. */
    state: z.int().positive().array(),
  }),
  shipped: ["generator"],
};

/** `model` is `generator`, which is the shipped one, or a folder. */
export async function loadWriter(model: string): Promise<Writer> {
  const folder = modelFolder(model, GENERATOR.shipped);
  const { alphabet, state: shape } = describeFolder(folder, GENERATOR);
  await verifyFolder(folder);

  const { Tensor } = await importRuntime();
  const file = join(folder, "cpu.onnx");
  try {
    // One character is too little work to share between threads.
    const session = await openSession(file, { device: "cpu", threads: 1 });
    let state = new Tensor("float32", new Float32Array(shape.reduce((a, b) => a * b, 1)), shape);
    return await startWriter(async (id) => {
      const character = new Tensor("int32", [id], [1, 1]);
      const { scores, next_state } = await session.run({ character, state });
      state = next_state as typeof state;
      if (scores.size !== alphabet.length + 1) throw new Error("its alphabet is another");
      return scores.data as Float32Array;
    }, alphabet);
  } catch (error) {
    throw damaged(file, error);
  }
}
