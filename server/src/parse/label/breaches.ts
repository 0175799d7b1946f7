import { GAP_RELATIONS, isPlainNominal, LEAF_DEPENDENTS, LEFT_TO_RIGHT } from "../../ud/syntax";
import type { Word } from "./word";

/** One word may have one dependent of each of these kinds. */
const ONE_ONLY = new Map([
  ["nsubj", "subject"],
  ["csubj", "subject"],
  ["obj", "object"],
]);

export function isRivalled(relation: string): boolean {
  return ONE_ONLY.has(relation);
}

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

function breaksGuideline(word: Word, head: Word, sentence: readonly Word[]): boolean {
  const { universal } = word.relation;
  const kind = ONE_ONLY.get(universal);
  if (kind) {
    return head.dependents.some(
      ({ lead, relation }) => lead > word.lead && ONE_ONLY.get(relation.universal) === kind,
    );
  }
  switch (universal) {
    case "obl":
      return isPlainNominal(head.reading.upos, head.relation.universal, (wanted) =>
        head.dependents.some(({ relation }) => relation.universal === wanted),
      );
    case "orphan":
      return !GAP_RELATIONS.includes(head.relation.universal);
    case "fixed": {
      const isName = word.reading.upos === "PROPN" || head.reading.upos === "PROPN";
      return isName || !continuesExpression(word, head, sentence);
    }
    default:
      return false;
  }
}

/** The relation, with or without its subtype, that a word has and may not have under its head. */
function wrongRelation(word: Word, sentence: readonly Word[]): string | undefined {
  const { head } = word;
  if (!head) return undefined;
  const { deprel, universal } = word.relation;
  if (head.position > word.position && LEFT_TO_RIGHT.includes(universal)) return universal;
  if (deprel === "flat:foreign") return isForeign(word) && isForeign(head) ? undefined : deprel;
  return breaksGuideline(word, head, sentence) ? universal : undefined;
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
  for (const word of sentence) word.dependents = [];
  for (const word of sentence) word.head?.dependents.push(word);
  const mended: Word[] = [];
  for (const word of sentence) {
    const wrong = wrongRelation(word, sentence);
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
