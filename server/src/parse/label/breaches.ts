import { GAP_RELATIONS, isPlainNominal, LEAF_DEPENDENTS, LEFT_TO_RIGHT } from "../../ud/syntax";
import type { Word } from "./word";

/** One word may have one dependent of each of these kinds. */
const ONE_ONLY = [["nsubj", "csubj"], ["obj"]];

function isForeign({ reading }: Word): boolean {
  return reading.upos === "X" && reading.feats === "Foreign=Yes";
}

function continuesExpression(word: Word, head: Word, sentence: readonly Word[]): boolean {
  const between = sentence.slice(head.position, word.position - 1);
  return between.every(
    (other) =>
      other.relation.universal === "punct" ||
      (other.head === head && other.relation.universal === "fixed"),
  );
}

/** The relation, with or without its subtype, that a word has and may not have under its head. */
function wrongRelation(
  word: Word,
  siblings: readonly Word[],
  sentence: readonly Word[],
): string | undefined {
  const { head } = word;
  if (!head) return undefined;
  const { deprel, universal } = word.relation;
  if (LEFT_TO_RIGHT.includes(universal) && head.position > word.position) return universal;
  if (deprel === "flat:foreign") return isForeign(word) && isForeign(head) ? undefined : deprel;

  const kind = ONE_ONLY.find((relations) => relations.includes(universal));
  const isRival = (other: Word): boolean =>
    other.lead > word.lead && !!kind?.includes(other.relation.universal);
  const hasSibling = (relation: string): boolean =>
    siblings.some((other) => other.relation.universal === relation);
  const isName = word.reading.upos === "PROPN" || head.reading.upos === "PROPN";
  const isWrong =
    (kind && siblings.some(isRival)) ||
    (universal === "obl" &&
      isPlainNominal(head.reading.upos, head.relation.universal, hasSibling)) ||
    (universal === "orphan" && !GAP_RELATIONS.includes(head.relation.universal)) ||
    (universal === "fixed" && (isName || !continuesExpression(word, head, sentence)));
  return isWrong ? universal : undefined;
}

/** Whether a word hangs from a function word, and belongs to that word's head instead. */
function hangsTooLow({ head, relation }: Word): boolean {
  if (!head?.head) return false;
  const { universal } = head.relation;
  // Punctuation under punctuation is allowed, but would tie the hands of `reattachPunctuation`.
  return (
    universal === "punct" || LEAF_DEPENDENTS.get(universal)?.includes(relation.universal) === false
  );
}

/** Bars each wrong relation and lifts each word that hangs too low. Returns those to label again. */
export function mendBreaches(sentence: readonly Word[], mayMove: boolean): Word[] {
  const dependents = [undefined, ...sentence].map((): Word[] => []);
  for (const word of sentence) dependents[word.head?.position ?? 0].push(word);
  const mended: Word[] = [];
  for (const word of sentence) {
    const wrong = wrongRelation(word, dependents[word.head?.position ?? 0], sentence);
    if (wrong) {
      word.barred.push(wrong);
      mended.push(word);
    } else if (mayMove && hangsTooLow(word)) {
      word.head = word.head?.head;
      word.barred.length = 0;
      mended.push(word);
    }
  }
  return mended;
}
