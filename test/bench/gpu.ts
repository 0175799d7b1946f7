import { availableParallelism } from "node:os";
import { raceGpu } from "../../server/src/inference/race";
import { timeParse, untunedText } from "./parse-run";

const CHARACTERS = { accurate: 2_000_000, fast: 10_000_000 };

/** Both models on the GPU, with all the machine's cores beside it. */
export async function benchGpu() {
  const reason = await raceGpu(Math.min(2, availableParallelism()));
  if (reason) return console.log(`Not measured: ${reason}.`);
  const rows = [];
  for (const [model, characters] of Object.entries(CHARACTERS)) {
    const options = ["--model", model, "--device", "gpu"];
    rows.push({ model, ...(await timeParse(untunedText(characters), options)).columns });
  }
  console.table(rows);
}
