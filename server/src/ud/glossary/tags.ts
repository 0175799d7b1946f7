import { table, UD_SITE, type Entry } from "./entry";

const UPOS = table({
  ADJ: "adjective: describes a noun",
  ADP: "adposition: a preposition or postposition, which ties a noun phrase to another word",
  ADV: "adverb: says how, when, where or how much",
  AUX: "auxiliary: adds tense, mood or voice to a predicate, or is its copula",
  CCONJ: "coordinating conjunction: joins words or clauses of equal rank",
  DET: "determiner: an article, or another word that says which or how many of a noun",
  INTJ: "interjection: an exclamation or answer that stands apart from the clause",
  NOUN: "noun: a common noun, for a person, thing, place or idea",
  NUM: "numeral: a cardinal number, in letters or digits",
  PART: "particle: a function word that fits no other class",
  PRON: "pronoun: stands in for a noun phrase",
  PROPN: "proper noun: a name, or part of one",
  PUNCT: "punctuation: a mark that divides or closes a stretch of text",
  SCONJ: "subordinating conjunction: opens a clause that depends on another",
  SYM: "symbol: a sign that is read as a word, such as % or €",
  VERB: "verb: names an event, action or state",
  X: "other: a word that cannot be classed, such as a fragment or unanalysed foreign text",
});

const ISDT_XPOS = table({
  A: "adjective: as in *grande*",
  AP: "possessive adjective: as in *il mio libro*",
  B: "adverb: as in *bene*",
  BN: "negative adverb: as in *non*",
  CC: "coordinating conjunction: as in *e*, *ma*",
  CS: "subordinating conjunction: as in *se*, *perché*",
  DD: "demonstrative determiner: as in *questo libro*",
  DE: "exclamative determiner: as in *che disastro!*",
  DI: "indefinite determiner: as in *alcuni libri*",
  DQ: "interrogative determiner: as in *quale libro?*",
  DR: "relative determiner: as in *i cui libri*",
  E: "preposition: as in *di*, *su*",
  EA: "preposition with an article: as in *del*, *sulla*",
  FB: "paired punctuation: a bracket, quotation mark or dash",
  FC: "clause boundary: a colon or semicolon",
  FF: "comma: or another weak pause",
  FS: "sentence boundary: a full stop, question mark or exclamation mark",
  I: "interjection: as in *ahi*, *sì*",
  N: "cardinal number: as in *tre*, *1861*",
  NO: "ordinal number: as in *terzo*",
  PART: "particle: as in the English *'s*",
  PC: "clitic pronoun: as in *lo*, *ne*, *si*",
  PD: "demonstrative pronoun: as in *ciò*, *quello*",
  PE: "personal pronoun: as in *io*, *lei*",
  PI: "indefinite pronoun: as in *qualcuno*",
  PP: "possessive pronoun: as in *il mio*",
  PQ: "interrogative pronoun: as in *chi?*",
  PR: "relative pronoun: as in *che*, *cui*",
  RD: "definite article: as in *il*, *la*",
  RI: "indefinite article: as in *un*, *una*",
  S: "common noun: as in *gatto*",
  SP: "proper noun: as in *Roma*",
  SW: "foreign noun: as in *weekend*",
  SYM: "symbol: as in %",
  T: "predeterminer: as in *tutti i giorni*",
  V: "main verb: as in *dorme*",
  VA: "auxiliary verb: *essere*, *avere* or *venire* in a compound form",
  VM: "modal verb: as in *potere*, *dovere*",
  X: "other: a word that cannot be classed",
});

export function explainUpos(tag: string): Entry | undefined {
  // Windows reserves the file name AUX, so the site spells that page differently.
  return UPOS(tag, `${UD_SITE}/u/pos/${tag === "AUX" ? "AUX_" : tag}.html`);
}

export function explainIsdtXpos(tag: string): Entry | undefined {
  return ISDT_XPOS(tag, `${UD_SITE}/treebanks/it_isdt/index.html`);
}
