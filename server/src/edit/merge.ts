import { enhancedArcsOf } from "../conllu/attributes";
import { hasSpaceAfter, tokenOf, type Row, type Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { sortedArcs } from "./arcs";
import { withCells } from "./cells";
import { removeLine, revise, setLine } from "./edit";
import { named, Refusal } from "./refusal";
import { renameAll, settle } from "./settle";
import { withNotes, withSpacing } from "./spacing";
import { respell } from "./text";
import { asWholeToken, wordAfter } from "./tokens";

/** The two words, with the one whose annotation stands for both first. */
function byRank(sentence: Sentence, word: Row, next: Row): [Row, Row] {
  const tree = new Tree(sentence);
  const [first, second] = [Number(word.id), Number(next.id)];
  const nextLeads =
    tree.dominates(second, first) || (word.upos === "PUNCT" && !tree.dominates(first, second));
  return nextLeads ? [next, word] : [word, next];
}

/** Makes one word of a word and the next, with the dependents of both. The text stays as it is. */
export function mergeWords(sentence: Sentence, word: Row): Sentence {
  const next = wordAfter(sentence, word);
  const token = tokenOf(sentence, word);
  const inToken = token.row !== word;
  if (inToken ? !token.words.includes(next) : tokenOf(sentence, next).row !== next) {
    throw new Refusal(
      `A multiword token ends or begins between ${named(word)} and ${named(next)}. Dissolve it first.`,
    );
  }
  const [upper, lower] = byRank(sentence, word, next);
  const spaced = !inToken && hasSpaceAfter(word);
  const form = word.form + (spaced ? " " : "") + next.form;
  const extraArcs = enhancedArcsOf(lower.deps).filter(({ head }) => head !== lower.head);
  const cells = {
    form,
    lemma: [word, next].every(({ form, lemma }) => lemma === form && lemma !== "_")
      ? form
      : upper.lemma,
    deps: sortedArcs([...enhancedArcsOf(upper.deps), ...extraArcs]),
    misc: withSpacing(withNotes(upper.misc, lower.misc), next.misc),
  };
  const alone = inToken && token.words.length === 2;
  const merged = revise(
    sentence,
    alone ? removeLine(token.row) : [],
    setLine(word, withCells(upper, { ...cells, ...(alone && asWholeToken(cells, token.row)) })),
    removeLine(next),
  );
  const settled = settle(renameAll(merged, (id) => (id === lower.id ? upper.id : id)));
  return spaced ? respell(sentence, settled) : settled;
}
