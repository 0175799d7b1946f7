import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { startWriter, type Writer } from "../generate/writer";
import { damaged, PACKAGE_FOLDER, readModelFile } from "./folder";
import { importRuntime, openSession } from "./session";

const FORMAT = 1;
const DESCRIPTION = "generator.json";

const generatorDescription = z.object({
  alphabet: z.string().array().nonempty(),
  /** The shape of what the network remembers between characters. */
  state: z.int().positive().array(),
});

/** `model` is `generator`, which is the shipped one, or a folder. */
export async function loadWriter(model: string): Promise<Writer> {
  const folder = model === "generator" ? join(PACKAGE_FOLDER, "models", model) : resolve(model);
  if (!existsSync(join(folder, DESCRIPTION))) {
    throw new Error(
      `${folder} is not a generator: it has no ${DESCRIPTION}. Choose a generator's folder.`,
    );
  }
  const { format } = readModelFile(folder, DESCRIPTION, z.object({ format: z.int() }));
  if (format > FORMAT) {
    throw new Error(
      `${folder} is a generator of format ${format}, which is too new. Update Albero.`,
    );
  }
  const { alphabet, state: shape } = readModelFile(folder, DESCRIPTION, generatorDescription);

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
