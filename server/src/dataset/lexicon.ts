import type { Cells } from "../conllu/sentence";
import { applyLemmaRule, lemmaChoices, lemmaRuleFor, type LemmaRule } from "../parse/lemma";
import type { KnownLemmas } from "../parse/model";
import { normalise } from "../parse/normalise";
import { collectLemmaRules, ruleKey } from "./labels";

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

/** A rule seen on fewer forms is an exception, as that from "cm" to "centimetro" is. */
const FEWEST_FORMS = 3;

function ownForms(words: readonly Cells[], rules: readonly LemmaRule[]): KnownLemmas["ownForms"] {
  const forms = new Map(rules.map((rule) => [ruleKey(rule), new Set<string>()]));
  for (const { form, lemma } of words) {
    forms.get(ruleKey(lemmaRuleFor(form, lemma)))?.add(normalise(form).toLowerCase());
  }
  return Array.from(forms.values(), (seen) => (seen.size < FEWEST_FORMS ? [...seen] : null));
}

/** The entry as a word of a sentence: none with a clitic, but the "dam" of "dammi". */
function asWord(entry: LexiconEntry): LexiconEntry[] {
  if (!/^\p{Ll}+$/u.test(entry.form + entry.lemma)) return [];
  if (!HAS_CLITIC.test(entry.tag)) return [entry];
  const host = /^(?:da|di|fa|sta|va)([mtcln])(?=\1)/.exec(entry.form)?.[0];
  return host && entry.lemma.endsWith("re") ? [{ ...entry, form: host }] : [];
}

export function collectLemmas(
  words: readonly Cells[],
  lexicon: readonly LexiconEntry[],
): KnownLemmas {
  const lemmaRules = collectLemmaRules(words);
  const rulesFor = lemmaChoices(lemmaRules);
  const isRegular = ({ form, lemma }: LexiconEntry): boolean =>
    rulesFor(form).some((rule) => applyLemmaRule(form, lemmaRules[rule]) === lemma);
  const plain = lexicon.flatMap(asWord);
  const byUpos = Object.entries(LEXICON_TAGS).map(
    ([upos, tags]): [string, KnownLemmas["byUpos"][string]] => {
      const entries = plain.filter(({ tag }) => tags.test(tag));
      const used = words
        .filter((word) => word.upos === upos)
        .map(({ lemma }) => lemma.toLowerCase());
      // A treebank slips, and has `vieni` as a lemma. Only of verbs is that sure: `ferie` is one.
      const inflected = new Set(upos === "VERB" ? entries.map(({ form }) => form) : []);
      const lemmas = [
        ...used.filter((lemma) => !inflected.has(lemma)),
        ...entries.map(({ lemma }) => lemma),
      ];
      const rareRules = collectLemmaRules(entries.filter((entry) => !isRegular(entry)));
      return [upos, { lemmas: [...new Set(lemmas)].sort().join(" "), rareRules }];
    },
  );
  return { byUpos: Object.fromEntries(byUpos), ownForms: ownForms(words, lemmaRules) };
}
