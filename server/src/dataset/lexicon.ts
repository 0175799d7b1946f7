import type { Cells } from "../conllu/sentence";
import { applyLemmaRule, lemmaChoices } from "../parse/lemma";
import type { KnownLemmas } from "../parse/model";
import { collectLemmaRules } from "./labels";

/** A line of the Morph-it! lexicon. */
export interface LexiconEntry {
  readonly form: string;
  readonly lemma: string;
  readonly tag: string;
}

/** The tags of the words that inflect, by their UPOS. */
export const LEXICON_TAGS = { VERB: /^(?:VER|AUX|MOD|CAU|ASP):/, NOUN: /^NOUN/, ADJ: /^ADJ/ };

export const HAS_CLITIC = /\+(?:gli|[mtscv]i|\w*l[oaie]|\w*ne)$/;

export function readLexicon(text: string): LexiconEntry[] {
  const lines = text.matchAll(/^(.+)\t(.+)\t(.+)$/gm);
  return Array.from(lines, ([, form, lemma, tag]) => ({ form, lemma, tag }));
}

export function collectLemmas(
  words: readonly Cells[],
  lexicon: readonly LexiconEntry[],
): KnownLemmas {
  const lemmaRules = collectLemmaRules(words);
  const rulesFor = lemmaChoices(lemmaRules);
  const isRegular = ({ form, lemma }: LexiconEntry): boolean =>
    rulesFor(form).some((rule) => applyLemmaRule(form, lemmaRules[rule]) === lemma);
  const plain = lexicon.filter(
    ({ form, lemma, tag }) => /^\p{Ll}+$/u.test(form + lemma) && !HAS_CLITIC.test(tag),
  );
  return Object.fromEntries(
    Object.entries(LEXICON_TAGS).map(([upos, tags]) => {
      const entries = plain.filter(({ tag }) => tags.test(tag));
      const lemmas = [...words.filter((word) => word.upos === upos), ...entries].map(({ lemma }) =>
        lemma.toLowerCase(),
      );
      return [
        upos,
        {
          lemmas: [...new Set(lemmas)].sort().join(" "),
          rareRules: collectLemmaRules(entries.filter((entry) => !isRegular(entry))),
        },
      ];
    }),
  );
}
