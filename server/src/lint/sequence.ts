import type { Sentence } from "../conllu/sentence";
import { Coreference } from "./coref/coreference";
import { byPlace, checkSentence, placeVerdict, verdictsOn, type Checked } from "./lint";
import type { Problem } from "./problem";
import type { Settings } from "./settings";
import { Survey } from "./survey";

/** Judges the sentences of one treebank in order, file after file, and keeps none of them. */
export class Sequence {
  readonly survey = new Survey();
  private readonly coreference = new Coreference();

  /** Judges a sentence as the next one, without taking it in, so that a fix can be tried on it. */
  examine(sentence: Sentence, settings: Settings): Checked {
    const checked = checkSentence(sentence, settings);
    const verdicts = verdictsOn("treebank", checked.facts, this.survey, settings);
    if (!verdicts) return checked;
    const placed = verdicts.map((verdict) => placeVerdict(verdict, checked.analysis));
    return { ...checked, problems: [...checked.problems, ...placed].sort(byPlace) };
  }

  /** Takes the sentence in, and returns all its problems. */
  accept({ analysis, facts, problems, stop }: Checked): Problem[] {
    this.survey.record(facts);
    const { coref, level, reports } = analysis.settings;
    if (!coref || level < 2 || stop !== Infinity) return problems;
    const found = this.coreference.check(analysis).filter(({ code }) => reports(code));
    return [...problems, ...found].sort(byPlace);
  }

  /** The problems of the treebank as a whole, placed in its last sentence. */
  conclude({ analysis, facts }: Checked): Problem[] {
    const verdicts = verdictsOn("end", facts, this.survey, analysis.settings) ?? [];
    return verdicts.map((verdict) => placeVerdict(verdict, analysis));
  }
}
