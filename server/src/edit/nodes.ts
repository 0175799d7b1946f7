/** Words and empty nodes, put in and taken out. */
import { hasSpaceAfter, nodesOf, tokenOf, tokensOf } from "../conllu/sentence";
import type { Row, Sentence, Token } from "../conllu/sentence";
import { attach, copyBasicArcs, enhancedArc } from "./arcs";
import { newRow, setCells, withCells } from "./cells";
import { removeLine, replaceLine, revise, type Edit } from "./edit";
import { keepArcs } from "./graph";
import { Refusal } from "./refusal";
import { settle, spareId } from "./settle";
import { SPACE, withSpacing } from "./spacing";
import { newWord } from "./split";
import { respell } from "./text";
import { asWholeToken } from "./tokens";
import { chooseRoot } from "./tree";

/** Puts a new token before or after a word's own. It depends on that word. */
export function insertWord(sentence: Sentence, word: Row, form: string, before = false): Sentence {
  const { row, words } = tokenOf(sentence, word);
  const cells = newWord(sentence, spareId(sentence), word.id, { form });
  const misc = before ? SPACE : withSpacing("_", row.misc);
  const added = newRow(sentence.columns, { ...cells, misc });
  const spacing = before ? [] : setCells(row, { misc: withSpacing(row.misc, SPACE) });
  const spaced = revise(sentence, spacing);
  const beside = spaced.lines[(before ? row : words.at(-1)!).index];
  const texts = before ? [added, beside.text] : [beside.text, added];
  return respell(sentence, settle(revise(spaced, replaceLine(spaced, beside, texts))));
}

/** Takes a node's row out, with the enhanced arcs that leave it. */
function without(sentence: Sentence, id: string): Sentence {
  const edits = nodesOf(sentence).flatMap((node) =>
    node.id === id ? removeLine(node) : keepArcs(node, ({ head }) => head !== id),
  );
  return settle(revise(sentence, edits));
}

/** The token before a deleted one comes to meet the token after it. */
function closeGap(sentence: Sentence, word: Row): Edit {
  const rows = tokensOf(sentence).map(({ row }) => row);
  const at = rows.indexOf(word);
  const [previous, next] = [rows[at - 1], rows.at(at + 1)];
  const closes = !next || (next.upos === "PUNCT" && word.upos !== "PUNCT");
  if (at === 0 || (hasSpaceAfter(previous) && !closes)) return [];
  return setCells(previous, { misc: withSpacing(previous.misc, word.misc) });
}

function shrinkToken(sentence: Sentence, { row, words }: Token, word: Row): Edit {
  const [first, ...others] = words.filter((other) => other !== word);
  if (!first) return removeLine(row);
  const texts =
    others.length === 0
      ? [withCells(first, asWholeToken(first, row))]
      : [withCells(row, { id: `${first.id}-${others.at(-1)!.id}` }), first.text];
  return [...removeLine(row), ...replaceLine(sentence, first, texts)];
}

/** Its dependents pass to its head. */
export function deleteWord(sentence: Sentence, word: Row): Sentence {
  if (sentence.words.length === 1) {
    throw new Refusal("This is the sentence's only word. Delete the sentence's lines instead.");
  }
  const dependents = sentence.words.filter(({ head }) => head === word.id);
  const adopted = revise(
    sentence,
    word.head === "0"
      ? chooseRoot(sentence, dependents)
      : dependents.flatMap((dependent) => attach(dependent, word.head)),
  );
  const row = adopted.lines[word.index] as Row;
  const token = tokenOf(adopted, row);
  const closing = token.row === row ? closeGap(adopted, row) : shrinkToken(adopted, token, row);
  return respell(sentence, without(revise(adopted, closing), word.id));
}

/** Puts an empty node after a node, on which it depends in the enhanced graph. */
export function addEmptyNode(sentence: Sentence, node: Row): Sentence {
  const deps = enhancedArc(node.id, "dep").text;
  const added = newRow(sentence.columns, { id: `${spareId(sentence)}.1`, deps });
  const enhanced = revise(sentence, copyBasicArcs(sentence));
  const line = enhanced.lines[node.index];
  return settle(revise(enhanced, replaceLine(enhanced, line, [line.text, added])));
}

/** A word that only the node reached gets its basic arc. */
export function removeEmptyNode(sentence: Sentence, node: Row): Sentence {
  return without(sentence, node.id);
}
