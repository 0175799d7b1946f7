import type { Span } from "../conllu/cells";
import { tokensOf, type Row, type Sentence } from "../conllu/sentence";

/** A word, with the span of the token that it is or belongs to. */
export interface ScoredWord extends Span {
  readonly row: Row;
  readonly inMultiword: boolean;
  readonly sentenceLength: number;
  /** Undefined where HEAD names no word of the sentence. */
  head?: ScoredWord | "root";
  readonly dependents: ScoredWord[];
}

export function withoutSpaces(form: string): string {
  return form.replace(/\p{Zs}/gu, "");
}

function linkHeads(words: readonly ScoredWord[]): void {
  const byId = new Map(words.map((word) => [word.row.id, word]));
  for (const word of words) {
    const head = byId.get(word.row.head);
    head?.dependents.push(word);
    word.head = word.row.head === "0" ? "root" : head;
  }
}

/** A run of sentences as the scorer sees it: its characters without spaces, cut in three ways. */
export class Annotation {
  readonly sentences: Span[] = [];
  readonly tokens: Span[] = [];
  readonly words: ScoredWord[] = [];
  /** In characters. */
  length = 0;

  add(sentence: Sentence): void {
    const { sentences, tokens, words } = this;
    const [sentenceStart, firstWord] = [this.length, words.length];
    const sentenceLength = sentence.words.length;
    for (const token of tokensOf(sentence)) {
      const start = this.length;
      const end = (this.length += withoutSpaces(token.row.form).length);
      tokens.push({ start, end });
      const inMultiword = token.row.kind === "range";
      for (const row of token.words)
        words.push({ start, end, row, inMultiword, sentenceLength, dependents: [] });
    }
    linkHeads(words.slice(firstWord));
    if (words.length > firstWord) sentences.push({ start: sentenceStart, end: this.length });
  }
}
