import type { Row, Sentence } from "../conllu/sentence";
import { setLine } from "../edit/edit";
import { cell, unsafe, type Fix, type Place } from "../lint/problem";
import { listed, named, quoted } from "../lint/wording";
import { JUDGED } from "../parse/model";
import type { Disagreement } from "./disagreements";

/** Plain data that holds no rows. Its `line` is an index in `Sentence.lines`. */
export interface Finding extends Disagreement, Omit<Place, "field"> {
  readonly found: string;
  readonly message: string;
  /** Keeps a tree a tree, and adds no diagnostic. It may change other cells to that end. */
  readonly fix: Fix;
  /** The arcs that the fix makes, by id. */
  readonly arcs: readonly Pick<Row, "id" | "head" | "deprel">[];
}

const NOUNS = { head: "head", deprel: "relation", upos: "tag", feats: "features", lemma: "lemma" };

/** Puts a disagreement about the word at `at` into words. `revised` is the sentence once fixed. */
export function findingOf(
  sentence: Sentence,
  revised: Sentence,
  at: number,
  disagreement: Disagreement,
): Finding {
  const { field, suggested, confidence } = disagreement;
  const [word, now] = [sentence.words[at], revised.words[at]];
  const shown = (value: string): string => {
    if (field !== "head") return field === "lemma" ? quoted(value) : value;
    const row = sentence.words[Number(value) - 1];
    return row ? named({ row }) : value === "0" ? "the root" : quoted(value);
  };
  const choice =
    shown(suggested) + (field === "head" && suggested !== "0" ? ` as ${now.deprel}` : "");
  const arcs = revised.words
    .filter(({ head, deprel }, each) => {
      const old = sentence.words[each];
      return head !== old.head || deprel !== old.deprel;
    })
    .map(({ id, head, deprel }) => ({ id, head, deprel }));
  const besides = [
    ...JUDGED.filter((other) => other !== field && word[other] !== now[other])
      .filter((other) => other !== "deprel" || field !== "head")
      .map((other) => `its ${NOUNS[other]}`),
    ...arcs
      .filter(({ id }) => id !== word.id)
      .map(({ id }) => `the arc of ${named({ row: sentence.words[Number(id) - 1] })}`),
  ];
  const change =
    field === "head" ? `Attach to ${choice}` : `Change the ${NOUNS[field]} to ${choice}`;
  const title = besides.length > 0 ? `${change}, and change ${listed(besides, "and")}` : change;
  const percent = Math.min(99, Math.round(100 * confidence));
  return {
    ...cell(word, field),
    ...disagreement,
    found: word[field],
    message: `For the ${NOUNS[field]} of ${named({ row: word })}, the parser prefers ${choice} to ${shown(word[field])} (${percent}% sure).`,
    fix: unsafe(
      title,
      sentence.lines.flatMap((line) => setLine(line, revised.lines[line.index].text)),
    ),
    arcs,
  };
}
