import { availableParallelism } from "node:os";
import { readSentences } from "../../conllu/read";
import { Tree } from "../../conllu/tree";
import type { ArcScores } from "../../decode/arcs";
import { DECODERS, type DecoderName } from "../../decode/decoders";
import { evaluate } from "../../evaluate/metrics";
import { stretchesOf } from "../../evaluate/stretches";
import { percentagesOf } from "../../evaluate/report";
import { modelFolder } from "../../inference/folder";
import { loadModel } from "../../inference/runtime";
import { annotator } from "../../parse/annotate";
import { annotationsOf } from "../../parse/annotation";
import type { Scores } from "../../parse/network";
import { givenWords, reannotate, type Keepable } from "../../parse/reannotate";
import { arcsOf, scoreSentences } from "../../parse/score";
import { print, table } from "../print";
import { readGold } from "./files";

const LAPS = 5;

function bestMilliseconds(decoder: DecoderName, sentences: readonly ArcScores[]): number {
  const laps = Array.from({ length: LAPS }, () => {
    const started = performance.now();
    for (const arcs of sentences) DECODERS[decoder](arcs);
    return performance.now() - started;
  });
  return Math.min(...laps);
}

/** Prints what each decoder makes of the same scores. The network runs once. */
export async function compareDecoders(name: string, { dev }: { dev: string }): Promise<void> {
  const folder = modelFolder(name);
  const model = await loadModel({ folder, device: "cpu", threads: availableParallelism() });
  const gold = readGold(dev);
  const keep: Keepable[] = model.readsUpos ? ["upos"] : [];
  const cells = gold.map((sentence) => givenWords(sentence, keep));
  const forms = cells.map((words) => words.map(({ form }) => form));

  const answers: Scores[] = [];
  const recording: typeof model.network = async (batch) =>
    answers[answers.push(await model.network(batch)) - 1];
  const arcs: ArcScores[] = [];
  for await (const finished of scoreSentences({ ...model, network: recording }, forms, cells)) {
    for (const scored of finished.values()) arcs.push(arcsOf(scored));
  }

  const given = cells.map((words, at) => ({ forms: forms[at].join("\t"), cells: words }));
  const rows = [["Decoder", "LAS", "UAS", "Broken trees (%)", "Decoding (ms)"]];
  for (const decoder of Object.keys(DECODERS) as DecoderName[]) {
    let next = 0;
    // The annotator frees the scores that it has read.
    const network = (): Promise<Scores> => Promise.resolve(structuredClone(answers[next++]));
    const replay = annotator({ ...model, network });
    const results = await replay.annotate(given, { decoder });
    const parsed = readSentences(
      gold.map((sentence, at) => reannotate(sentence, annotationsOf(results[at]), keep)).join(""),
    );
    const { LAS, UAS } = evaluate(stretchesOf(gold, parsed));
    const broken = parsed.filter((sentence) => !new Tree(sentence).sound).length;
    const shares = [percentagesOf(LAS).f1, percentagesOf(UAS).f1, (100 * broken) / gold.length];
    const time = bestMilliseconds(decoder, arcs).toFixed(1);
    rows.push([decoder, ...shares.map((share) => share.toFixed(2)), time]);
  }
  await print(table(rows, "lrrrr"));
}
