import { table, UD_SITE, type Entry } from "./entry";

/** Each of these has a page of its own in the guidelines. */
const RELATIONS = table({
  acl: "clause modifying a noun: as in *the wish **to leave***",
  "acl:relcl": "relative clause: as in *the book that I **read***",
  advcl:
    "adverbial clause: gives a time, cause, condition or purpose, as in *call if it **rains***",
  "advcl:relcl": "relative clause on a clause: as in *she won, which **pleased** us*",
  advmod: "adverbial modifier: an adverb on a predicate or modifier, as in *sleeps **well***",
  "advmod:emph": "emphasising word: as in ***even** the cat*",
  "advmod:lmod": "adverb of place: as in *stay **here***",
  amod: "adjectival modifier: an adjective on a noun, as in *a **black** cat*",
  appos: "apposition: a second noun phrase for the same thing, as in *Rome, the **capital***",
  aux: "auxiliary: gives its predicate tense, mood or aspect, as in ***has** slept*",
  "aux:pass": "passive auxiliary: as in ***was** written*",
  case: "case marker: a preposition or postposition, attached to its noun, as in ***on** the sofa*",
  cc: "coordinating conjunction: attached to the conjunct that it introduces, as in *salt **and** pepper*",
  "cc:preconj": "opening conjunction of a pair: as in ***both** salt and pepper*",
  ccomp:
    "clausal complement: an object clause with a subject of its own, as in *says that it **rains***",
  clf: "classifier: a word that sorts a counted noun by kind",
  compound: "compound: part of a word made of several, as in ***phone** book*",
  "compound:lvc": "light verb construction: a noun that gives a bare verb its meaning",
  "compound:prt": "verb particle: as in *give **up***",
  "compound:redup": "reduplication: a word repeated to form one expression",
  "compound:svc": "serial verb: one of several verbs that make one predicate",
  conj: "conjunct: a later member of a coordination, attached to the first, as in *salt and **pepper***",
  cop: "copula: links a subject to a predicate that is not a verb, as in ***is** tall*",
  csubj: "clausal subject: a clause as the subject, as in ***waiting** tires me*",
  "csubj:outer":
    "outer clausal subject: the subject of a copula whose predicate is itself a clause",
  "csubj:pass": "passive clausal subject: as in *that she **left** was known*",
  dep: "unspecified dependency: used when no other relation can be determined",
  det: "determiner: an article or the like on a noun, as in ***the** cat*",
  "det:numgov": "governing quantifier: a word such as *many* that sets the case of its noun",
  "det:nummod": "agreeing quantifier: a word such as *many* that takes the case of its noun",
  "det:poss": "possessive determiner: as in *il **mio** libro*",
  discourse: "discourse element: an interjection, filler or emoticon, as in ***well**, let's go*",
  dislocated:
    "dislocated element: set before or after a clause that is whole without it, as in *the **cat**, I fed it*",
  expl: "expletive: a pronoun that fills a slot but has no role of its own, as in ***it** rains*",
  "expl:impers": "impersonal pronoun: as in ***si** dorme bene*",
  "expl:pass": "reflexive passive marker: as in ***si** vendono case*",
  "expl:pv": "inherent reflexive: a pronoun that the verb always takes, as in ***si** pente*",
  fixed:
    "fixed expression: a later word of a phrase that acts as one function word, as in *as **well***",
  flat: "flat expression: a later word of a phrase with no head, such as a name or a date",
  "flat:foreign": "foreign phrase: a later word of an unanalysed phrase in another language",
  "flat:name": "name: a later word of a name, as in *Dante **Alighieri***",
  goeswith: "split word: a later part of a word that was wrongly written with a space",
  iobj: "indirect object: a second object, usually the receiver, as in *give **her** a book*",
  list: "list item: a later item of a list with no syntax, attached to the first",
  mark: "subordinator: the word that opens a dependent clause, as in *says **that** it rains*",
  nmod: "nominal modifier: a noun phrase on another noun, as in *the roof of the **house***",
  "nmod:poss": "possessor: as in *the **cat**'s bowl*",
  "nmod:tmod": "time modifier of a noun: as in *the meeting **Monday***",
  nsubj: "nominal subject: the noun or pronoun that is the subject, as in *the **cat** sleeps*",
  "nsubj:outer": "outer subject: the subject of a copula whose predicate is itself a clause",
  "nsubj:pass": "passive subject: as in *the **letter** was written*",
  nummod: "numeric modifier: a number that counts a noun, as in ***three** cats*",
  "nummod:gov": "governing numeral: a number that sets the case of its noun",
  obj: "object: what the verb acts on, as in *eats the **fish***",
  obl: "oblique: a noun phrase on a predicate that is neither subject nor object, as in *sleeps on the **sofa***",
  "obl:agent": "agent of a passive: as in *written by the **poet***",
  "obl:arg": "oblique argument: one that the predicate calls for, as in *relies on **luck***",
  "obl:lmod": "oblique of place: says where",
  "obl:tmod": "oblique of time: as in *left last **week***",
  orphan:
    "orphan: a dependent of a predicate that was left out, as in *I had tea and she **coffee***",
  parataxis:
    "parataxis: a clause set beside another with no linking word, as in *it's late, she **said***",
  punct: "punctuation: attached to the head of the phrase or clause that it marks",
  reparandum: "repaired speech: words that the speaker took back, as in *go **left**, no, right*",
  root: "root: the main word of the sentence, on which all the others depend",
  vocative: "vocative: the one addressed, as in *come, **friends***",
  xcomp:
    "open complement: a predicate whose subject comes from the clause above, as in *wants to **sleep***",
});

/** These are explained by their languages, or by the guidelines on enhanced dependencies. */
const OTHER_RELATIONS = table({
  "det:predet": "predeterminer: stands before the article, as in ***tutti** i giorni*",
  "nmod:unmarked": "bare nominal modifier: a noun phrase on a noun, with no preposition",
  "obl:unmarked": "bare oblique: one with no preposition, as in *left last **week***",
  "nsubj:xsubj": "controlled subject: the understood subject of an open complement",
  ref: "referent: ties a relative pronoun to the noun that it stands for, in the enhanced graph",
});

function pageOf(relation: string): string {
  if (relation === "ref") return `${UD_SITE}/u/overview/enhanced-syntax.html`;
  return `${UD_SITE}/u/dep/${relation === "aux" ? "aux_" : relation.replace(":", "-")}.html`;
}

/** A subtype that is not listed gets the meaning of its universal relation. */
export function explainRelation(relation: string): Entry | undefined {
  const [universal, subtype] = relation.split(":");
  const listed = subtype === undefined ? universal : `${universal}:${subtype}`;
  return (
    RELATIONS(listed, pageOf(listed)) ??
    OTHER_RELATIONS(listed, pageOf(universal)) ??
    RELATIONS(universal, pageOf(universal))
  );
}
