/** What Parsing as Tagging reads beside the pieces: each word's given UPOS, form and characters. */
import * as z from "zod";
import { memoiseByForm } from "./memoise";
import type { Encoding } from "./network";
import { normalise } from "./normalise";

/** The contents of `words.json`. */
export const knownWords = z.object({ forms: z.string().array(), characters: z.string().array() });
export type KnownWords = z.infer<typeof knownWords>;

/** A longer word is spelt by its two ends. */
const MOST_CHARACTERS = 20;
/** A word's row: its UPOS, its form, then its characters. */
const ROW = 2 + MOST_CHARACTERS;
/** 0 is padding, and what is known comes after this. */
const UNKNOWN = 1;

export function formKey(form: string): string {
  return normalise(form).toLowerCase();
}

export function charactersOf(form: string): string[] {
  const characters = [...normalise(form)];
  characters.splice(MOST_CHARACTERS / 2, characters.length - MOST_CHARACTERS);
  return characters;
}

function numbering(values: readonly string[]): (value: string) => number {
  const ids = new Map(values.map((value, index) => [value, UNKNOWN + 1 + index]));
  return (value) => ids.get(value) ?? UNKNOWN;
}

/** The two parts of a word's row. */
export function wordEncoder(
  known: KnownWords,
  tags: readonly string[],
): { tagId: (upos: string) => number; spell: (form: string) => number[] } {
  const [tagId, formId, characterId] = [tags, known.forms, known.characters].map(numbering);
  const spell = memoiseByForm((form) => {
    const ids = charactersOf(form).map(characterId);
    const padding = new Array<number>(MOST_CHARACTERS - ids.length).fill(0);
    return [formId(formKey(form)), ...ids, ...padding];
  });
  return { tagId, spell };
}

/** An encoding in which a word is its row, then its pieces. */
export function withWords(pieces: Encoding, known: KnownWords, tags: readonly string[]): Encoding {
  const { tagId, spell } = wordEncoder(known, tags);
  return {
    ...pieces,
    idsOf: (form) => [UNKNOWN, ...spell(form), ...pieces.idsOf(form)],
    withUpos(word, upos) {
      if (upos !== undefined) return word.with(0, tagId(upos));
      throw new Error(
        "This model reads each word's UPOS, and was given none. " +
          "Run albero parse --input conllu on tagged words, or choose another model.",
      );
    },
    sizeOf: (word) => word.length - ROW,
    pad(sentences, length) {
      const width = length - pieces.margin;
      const data = new Int32Array(sentences.length * width * ROW);
      sentences.forEach((words, row) =>
        words.forEach((word, at) => data.set(word.slice(0, ROW), (row * width + at) * ROW)),
      );
      const bare = sentences.map((words) => words.map((word) => word.slice(ROW)));
      return {
        ...pieces.pad(bare, length),
        words: { data, shape: [sentences.length, width, ROW] },
      };
    },
  };
}
