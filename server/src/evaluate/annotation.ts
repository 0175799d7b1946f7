import type { Span } from "../conllu/cells";
import { tokensOf, type Row, type Sentence } from "../conllu/sentence";

/** A word, with the span of the token that it is or belongs to. */
export interface ScoredWord extends Span {
  readonly row: Row;
  /** Its line in the file, from 1. */
  readonly line: number;
  readonly inMultiword: boolean;
  readonly sentenceLength: number;
  /** Undefined where HEAD names no word of the sentence. */
  head?: ScoredWord | "root";
  readonly dependents: ScoredWord[];
}

/** A whole file as the scorer sees it: its characters without spaces, cut in three ways. */
export interface Annotation {
  readonly characters: string;
  readonly sentences: readonly Span[];
  readonly tokens: readonly Span[];
  readonly words: readonly ScoredWord[];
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

export function annotationOf(file: readonly Sentence[]): Annotation {
  const [sentences, tokens, words]: [Span[], Span[], ScoredWord[]] = [[], [], []];
  let characters = "";
  let firstLine = 1;
  for (const sentence of file) {
    const [sentenceStart, firstWord] = [characters.length, words.length];
    const sentenceLength = sentence.words.length;
    for (const token of tokensOf(sentence)) {
      const start = characters.length;
      characters += withoutSpaces(token.row.form);
      const end = characters.length;
      tokens.push({ start, end });
      const inMultiword = token.row.kind === "range";
      for (const row of token.words) {
        const line = firstLine + row.index;
        words.push({ start, end, row, line, inMultiword, sentenceLength, dependents: [] });
      }
    }
    linkHeads(words.slice(firstWord));
    if (words.length > firstWord) sentences.push({ start: sentenceStart, end: characters.length });
    firstLine += sentence.lines.length;
  }
  return { characters, sentences, tokens, words };
}
