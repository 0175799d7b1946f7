import { table, UD_SITE, type Entry } from "./entry";

const COLUMNS = table({
  id: "ID: the word's place in its sentence, counted from 1",
  form: "FORM: the word as it is written",
  lemma: "LEMMA: the word's dictionary form",
  upos: "UPOS: the universal part of speech",
  xpos: "XPOS: the treebank's own part of speech",
  feats: "FEATS: the word's inflection and other grammatical features",
  head: "HEAD: the id of the word that this one depends on, or 0 for the root",
  deprel: "DEPREL: the word's relation to its head",
  deps: "DEPS: the word's heads and relations in the enhanced graph",
  misc: "MISC: any other annotation",
  range: "multiword token: written as one, and made of the words in its range",
  empty: "empty node: a word that is understood but not written, for the enhanced graph",
});

const MISC = table({
  CopyOf: "copy: the id of the word that this empty node repeats",
  CorrectForm: "correct form: how a misspelt word should be written",
  CorrectSpaceAfter: "correct spacing: whether a space should have followed",
  Entity: "entity mention: where mentions open and close, for coreference",
  Gloss: "gloss: a rough translation of the word",
  Lang: "language: that of this word, where it differs from the treebank's",
  LTranslit: "transliterated lemma: the lemma in another script",
  MGloss: "morpheme glosses: a translation of each part of the word",
  MSeg: "morphemes: the word cut into its parts",
  NewPar: "new paragraph: one starts at this token",
  SpaceAfter: "space after: *No* means that the next token follows with no space",
  SpacesAfter: "spaces after: the exact white space that follows the token",
  SpacesBefore: "spaces before: the exact white space before the token",
  TokenRange: "token range: where the token starts and ends in the source text",
  Translit: "transliteration: the word in another script",
});

/** `column` is a field's name, or the kind of a row that is not a word. */
export function explainColumn(column: string): Entry | undefined {
  return COLUMNS(column, `${UD_SITE}/format.html`);
}

export function explainMisc(key: string): Entry | undefined {
  return MISC(key, `${UD_SITE}/misc.html#${key.toLowerCase()}`);
}
