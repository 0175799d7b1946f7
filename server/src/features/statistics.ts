import type { Charts, TreebankFile } from "../protocol";
import { CHART_TITLES, statisticsOf } from "../query/statistics";
import { addSentence, newTally, type Tally } from "../query/tally";
import { Reader, type Corpus } from "./corpus";

const MOST_SHARED = 500;

export async function chartsOf(corpus: Corpus, files: readonly TreebankFile[]): Promise<Charts> {
  const reader = new Reader(corpus);
  const tallies = new Map<string, Tally>();
  for (const file of files) {
    const tally = newTally();
    await reader.read(file, (sentence) => addSentence(tally, sentence, files.length > 1));
    tallies.set(file.name, tally);
  }
  const { charts, shared, files: sizes } = statisticsOf(tallies);
  const names = Object.keys(charts) as (keyof typeof charts)[];
  return {
    sizes,
    charts: names
      .map((name) => ({ title: CHART_TITLES[name], bars: charts[name] }))
      .filter(({ bars }) => bars.length > 0),
    shared: { count: shared.length, first: shared.slice(0, MOST_SHARED) },
    warning: reader.warning,
  };
}
