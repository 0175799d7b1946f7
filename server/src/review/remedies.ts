/** The ways to follow the parser on one disagreement. */
import type { Row, Sentence } from "../conllu/sentence";
import { adoptArcs, type ProposedArc } from "../edit/adopt";
import { relabel } from "../edit/arcs";
import { setCells } from "../edit/cells";
import { revise } from "../edit/edit";
import { attempt, Refusal } from "../edit/refusal";
import type { Opinion } from "../parse/parser";
import { hasFeatures, readingOf, type Disagreement } from "./disagreements";

/** A word keeps its relation under a new head if the parser finds that at least this likely. */
export const PLAUSIBLE = 0.2;

function arcOf(word: Row, { heads: [{ head, relations }] }: Opinion): ProposedArc {
  const keeps = relations.some((one) => one.value === word.deprel && one.probability >= PLAUSIBLE);
  return { head: String(head), deprel: keeps ? word.deprel : relations[0].value };
}

function changed(
  sentence: Sentence,
  opinions: readonly Opinion[],
  at: number,
  { field, suggested }: Disagreement,
): Sentence | undefined {
  const word = sentence.words[at];
  if (field === "head") {
    const adopted = attempt(() =>
      adoptArcs(sentence, [word], (each) => arcOf(each, opinions[Number(each.id) - 1])),
    );
    return adopted instanceof Refusal ? undefined : adopted;
  }
  if (field === "deprel") return revise(sentence, relabel(word, suggested));
  if (field !== "upos") return revise(sentence, setCells(word, { [field]: suggested }));
  const { feats, lemma } = readingOf(word, opinions[at]);
  return revise(
    sentence,
    setCells(word, {
      upos: suggested,
      feats: hasFeatures(sentence) ? feats : undefined,
      lemma: word.lemma === "_" ? undefined : lemma,
    }),
  );
}

/**
 * The smallest change first. Since a tag and a relation limit each other, the next also follows the
 * parser on one of the word's `other` disagreements.
 */
export function* remedies(
  sentence: Sentence,
  opinions: readonly Opinion[],
  at: number,
  disagreement: Disagreement,
  others: readonly Disagreement[],
): Generator<Sentence> {
  const smallest = changed(sentence, opinions, at, disagreement);
  if (!smallest) return;
  yield smallest;
  for (const other of others) {
    const wider = changed(smallest, opinions, at, other);
    if (wider) yield wider;
  }
}
