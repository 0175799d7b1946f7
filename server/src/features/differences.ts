/** The differences within a pair of sentences, as suggestions to the first. */
import type { Row } from "../conllu/sentence";
import { writeSentence } from "../conllu/write";
import type { StoredBlock } from "../document/treebank-block";
import { textEdits, type TextEdit } from "../edit/changes";
import { Counterparts, differencesOf, type Difference } from "../evaluate/differences";
import { takeSide } from "../evaluate/take";
import { cell, whole } from "../lint/problem";
import { listed, named, quoted } from "../lint/wording";
import type { Suggestion } from "./suggestions";

const NOUNS = {
  arc: "arc",
  lemma: "lemma",
  upos: "tag",
  xpos: "XPOS",
  feats: "features",
  deps: "DEPS",
  misc: "MISC",
};

/** `take` gives the edits by which one side wins, which are edits of the other side's file. */
export interface Dispute extends Omit<Suggestion, "key" | "accept" | "overrule"> {
  readonly take: (side: "left" | "right") => TextEdit[];
}

function arcOf(words: readonly Row[], { head, deprel }: Row): string {
  const row = words.find(({ id }) => id === head);
  return row ? `${deprel} of ${named({ row })}` : head === "0" ? deprel : `${deprel} of ${head}`;
}

export function disputesIn(left: StoredBlock, right: StoredBlock, name: string): Dispute[] {
  const [own, other] = [left.sentence, right.sentence];
  const back = new Counterparts(other, own);
  return differencesOf(own, other).map((difference): Dispute => {
    const take = taker(left, right, difference);
    const { field } = difference;
    const ours = difference.left.map((line) => own.lines[line] as Row);
    const theirs = difference.right.map((line) => other.lines[line] as Row);
    if (field === "tokens") {
      const forms = (rows: Row[]): string => listed(rows, "and", ({ form }) => quoted(form));
      const message = `The tokens differ: ${forms(ours)} here, and ${forms(theirs)} in ${name}.`;
      const place = whole(ours.at(0) ?? own.words[0]);
      return { ...place, message, title: "Take its tokens", arcs: [], take };
    }
    const [[row], [model]] = [ours, theirs];
    const [here, there] =
      field === "arc"
        ? [arcOf(own.words, row), arcOf(other.words, model)]
        : [row, model].map((each) => (field === "lemma" ? quoted(each[field]) : each[field]));
    const head = field === "arc" ? back.idOf(model.head) : undefined;
    return {
      ...cell(row, field === "arc" ? "head" : field),
      message: `For the ${NOUNS[field]} of ${named({ row })}, this file has ${here}, and ${name} has ${there}.`,
      title: `Take ${there}`,
      arcs: head === undefined ? [] : [{ id: row.id, head, deprel: model.deprel }],
      take,
    };
  });
}

/** Made apart from the rows, which it would otherwise keep in memory. */
function taker(left: StoredBlock, right: StoredBlock, difference: Difference): Dispute["take"] {
  return (side) => {
    const loser = side === "left" ? right : left;
    const settled = takeSide(left.sentence, right.sentence, difference, side);
    return textEdits(loser.text, writeSentence(settled), loser.start);
  };
}
