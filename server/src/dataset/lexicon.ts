import type { Cells } from "../conllu/sentence";
import type { KnownLemmas } from "../parse/model";

/** A line of the Morph-it! lexicon. */
export interface LexiconEntry {
  readonly form: string;
  readonly lemma: string;
  readonly tag: string;
}

/** The tags of the words that inflect, by their UPOS. */
export const LEXICON_TAGS = { VERB: /^(?:VER|AUX|MOD|CAU|ASP):/, NOUN: /^NOUN/, ADJ: /^ADJ/ };

export function readLexicon(text: string): LexiconEntry[] {
  const lines = text.matchAll(/^(.+)\t(.+)\t(.+)$/gm);
  return Array.from(lines, ([, form, lemma, tag]) => ({ form, lemma, tag }));
}

export function collectLemmas(
  words: readonly Cells[],
  lexicon: readonly LexiconEntry[],
): KnownLemmas {
  return Object.fromEntries(
    Object.entries(LEXICON_TAGS).map(([upos, tags]) => {
      const entries = [
        ...words.filter((word) => word.upos === upos),
        ...lexicon.filter(({ tag }) => tags.test(tag)),
      ];
      const lemmas = entries
        .map(({ lemma }) => lemma.toLowerCase())
        .filter((lemma) => !lemma.includes(" "));
      return [upos, [...new Set(lemmas)].sort().join(" ")];
    }),
  );
}
