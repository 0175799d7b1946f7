/** Multiword tokens, made of words that are there and dissolved into them. */
import { hasSpaceAfter, tokenOf, tokensOf } from "../conllu/sentence";
import type { Cells, Row, Sentence } from "../conllu/sentence";
import { newRow, setCells, withCells } from "./cells";
import { removeLine, replaceLine, revise } from "./edit";
import { named, Refusal } from "./refusal";
import { NO_SPACE, SPACE, withNotes, withSpacing } from "./spacing";
import { respell } from "./text";

export function wordAfter({ words }: Sentence, word: Row): Row {
  const next = words.at(words.indexOf(word) + 1);
  if (!next) throw new Refusal(`No word follows ${named(word)}.`);
  return next;
}

/** The cells by which a word stands in the text for a multiword token that is gone. */
export function asWholeToken(
  { misc }: Pick<Cells, "misc">,
  range: Row,
): Pick<Cells, "form" | "misc"> {
  return { form: range.form, misc: withSpacing(withNotes(misc, range.misc), range.misc) };
}

/** Makes one multiword token of a word's token and the next. `form` is how the text spells it. */
export function groupTokens(sentence: Sentence, word: Row, form?: string): Sentence {
  const first = tokenOf(sentence, word);
  const second = tokenOf(sentence, wordAfter(sentence, first.words.at(-1)!));
  const words = [...first.words, ...second.words];
  const ranges = [first.row, second.row].filter(({ kind }) => kind === "range");
  const cells = {
    id: `${words[0].id}-${words.at(-1)!.id}`,
    form: form ?? first.row.form + second.row.form,
    misc: withSpacing(ranges.map(({ misc }) => misc).reduce(withNotes, "_"), second.row.misc),
  };
  if (/\s/.test(cells.form)) throw new Refusal("A multiword token cannot hold a space.");
  const range = ranges[0] ? withCells(ranges[0], cells) : newRow(sentence.columns, cells);
  const rows = words.flatMap((row, at) => {
    const text = withCells(row, { misc: withSpacing(row.misc, SPACE) });
    return replaceLine(sentence, row, at === 0 ? [range, text] : [text]);
  });
  return respell(sentence, revise(sentence, ranges.flatMap(removeLine), rows));
}

/** Makes each word a token. Words that do not spell the token, as "di" and "la", replace it in the text. */
export function dissolveToken(sentence: Sentence, row: Row): Sentence {
  const token = tokensOf(sentence).find((each) => each.row === row || each.words.includes(row));
  if (token?.row.kind !== "range") throw new Refusal(`${named(row)} is in no multiword token.`);
  const { row: range, words } = token;
  const between = words.map(({ form }) => form).join("") === range.form ? NO_SPACE : SPACE;
  const rows = words.flatMap((word, at) => {
    const notes = at === 0 ? withNotes(word.misc, range.misc) : word.misc;
    const misc = withSpacing(notes, at === words.length - 1 ? range.misc : between);
    return setCells(word, { misc });
  });
  return respell(sentence, revise(sentence, removeLine(range), rows));
}

/** Takes away the space after a word's token, or puts one there. */
export function toggleSpace(sentence: Sentence, word: Row): Sentence {
  const { row, words } = tokenOf(sentence, word);
  wordAfter(sentence, words.at(-1)!);
  const misc = withSpacing(row.misc, hasSpaceAfter(row) ? NO_SPACE : SPACE);
  return respell(sentence, revise(sentence, setCells(row, { misc })));
}
