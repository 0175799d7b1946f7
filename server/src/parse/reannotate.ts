import { misnumbering, type Flaw } from "../conllu/flaw";
import { BYTE_ORDER_MARK, isRow, type Cells, type Sentence } from "../conllu/sentence";
import { writeRow } from "../conllu/write";
import { MOST_WORDS, type Annotation } from "./annotation";
import type { GivenWord } from "./label/word";

export const KEEPABLE = ["lemma", "upos", "xpos", "feats", "head", "deprel", "deps"] as const;
export type Keepable = (typeof KEEPABLE)[number];

/** Why the parser cannot take this sentence's words, and the way out. */
export function obstacle(sentence: Sentence, needsUpos = false): Flaw | undefined {
  const { lines, words, columns } = sentence;
  if (columns) return { line: 0, reason: "this is CoNLL-U Plus. Give it the ten usual columns" };
  const unreadable = lines.find((line) => line.kind === "unreadable");
  if (unreadable)
    return {
      line: unreadable.index,
      reason: "this is not a line of CoNLL-U. Run albero check, or give --input text for prose",
    };
  const misnumbered = misnumbering(sentence);
  if (misnumbered) return misnumbered;
  const untagged = needsUpos && words.find((word) => word.upos === "_");
  if (untagged)
    return {
      line: untagged.index,
      reason: "this word has no UPOS, and the model reads it. Tag it, or choose another --model",
    };
  if (words.length <= MOST_WORDS) return undefined;
  return { line: 0, reason: `this sentence has more than ${MOST_WORDS} words. Split it` };
}

function keptCells(word: Cells, keep: readonly Keepable[]): Partial<Cells> {
  return Object.fromEntries(keep.map((field) => [field, word[field]]));
}

export function givenWords(sentence: Sentence, keep: readonly Keepable[]): GivenWord[] {
  return sentence.words.map((word) => ({ form: word.form, ...keptCells(word, keep) }));
}

/** The sentence as CoNLL-U, with new annotations in every column but those to keep. */
export function reannotate(
  sentence: Sentence,
  annotations: readonly Annotation[],
  keep: readonly Keepable[],
): string {
  const keepsTree = keep.includes("head") && keep.includes("deprel");
  const hasDeps = sentence.words.some((word) => word.deps !== "_");
  const lines = sentence.lines.flatMap((line) => {
    if (line.kind === "comment") return [line.text.replace(BYTE_ORDER_MARK, "")];
    if (!isRow(line)) return [];
    if (line.kind !== "word") return [writeRow(line)];
    const { id, form, deps, misc } = line;
    const word = { id, form, deps, misc, ...annotations[Number(id) - 1], ...keptCells(line, keep) };
    // An enhanced graph made for another tree would contradict the new one.
    if (hasDeps && !keepsTree && !keep.includes("deps")) word.deps = `${word.head}:${word.deprel}`;
    return [writeRow(word)];
  });
  return lines.length === 0 ? "" : `${lines.join("\n")}\n\n`;
}
