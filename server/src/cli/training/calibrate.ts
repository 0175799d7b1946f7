import { availableParallelism } from "node:os";
import { fitTemperatures, type Trial } from "../../dataset/temperatures";
import { readDescription } from "../../inference/folder";
import { loadModel } from "../../inference/runtime";
import { scoreSentences } from "../../parse/score";
import { readWords, writeRun } from "./files";

export async function calibrate(folder: string, { dev }: { dev: string }): Promise<void> {
  const model = await loadModel({ folder, device: "cpu", threads: availableParallelism() });
  const sentences = readWords(dev);
  const trials: Trial[] = [];
  const forms = sentences.map((words) => words.map(({ form }) => form));
  for await (const finished of scoreSentences(model, forms, sentences)) {
    finished.forEach((scored, index) => trials.push({ words: sentences[index], scored }));
  }
  const temperatures = fitTemperatures(model, trials);
  writeRun(folder, { "model.json": [{ ...readDescription(folder), temperatures }] });
  console.table(temperatures);
}
