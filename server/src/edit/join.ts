import { attributesOf, joinItems } from "../conllu/attributes";
import type { Cells, Row, Sentence } from "../conllu/sentence";
import { setCells } from "./cells";
import { removeLine, type Edit } from "./edit";
import { renumber } from "./renumber";

/** Adds the next word's FORM and MISC to a word that no space follows, and renumbers the rest. */
export function joinWords(sentence: Sentence, word: Row, next: Row, cells: Partial<Cells>): Edit {
  const own = attributesOf(word.misc).filter(({ text }) => text !== "SpaceAfter=No");
  const added = attributesOf(next.misc).filter(({ name }) =>
    own.every((item) => item.name !== name),
  );
  const misc = joinItems([...own, ...added]);
  const joining = setCells(word, { ...cells, form: word.form + next.form, misc });
  const joined = {
    ...word,
    misc,
    text: joining.at(0)?.text.slice(0, -word.end.length) ?? word.text,
  };
  const lines = sentence.lines.with(word.index, joined).filter((line) => line !== next);
  const words = sentence.words.filter((other) => other !== next);
  const { edit } = renumber({ ...sentence, lines, words });
  const rewritten = edit.some(({ line }) => line === word.index);
  return [...(rewritten ? [] : joining), ...removeLine(next), ...edit];
}
