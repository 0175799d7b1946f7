import { charactersOf, formKey, type KnownWords } from "../parse/words";

/** What occurs once is left out, so that training meets unknown forms and characters too. */
function repeated(values: readonly string[]): string[] {
  const seen = new Set<string>();
  const again = new Set<string>();
  for (const value of values) (seen.has(value) ? again : seen).add(value);
  return [...again].sort();
}

/** The contents of `words.json` for a treebank's forms. */
export function collectWords(forms: readonly string[]): KnownWords {
  return { forms: repeated(forms.map(formKey)), characters: repeated(forms.flatMap(charactersOf)) };
}
