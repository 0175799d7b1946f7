import { UD_SITE, type Entry } from "./entry";

interface Feature {
  readonly name: string;
  readonly values: Readonly<Record<string, string>>;
}

/** Values are written "Code meaning; Code meaning". */
function feature(name: string, values: string): Feature {
  const pairs = values.split(/;\s+/).map((value) => {
    const space = value.indexOf(" ");
    return [value.slice(0, space), value.slice(space + 1)] as const;
  });
  return { name, values: Object.fromEntries(pairs) };
}

const FEATURES: Readonly<Record<string, Feature>> = {
  Abbr: feature("abbreviation", "Yes the word is abbreviated"),
  Animacy: feature(
    "animacy",
    "Anim animate; Hum human; Inan inanimate; Nhum animate but not human",
  ),
  Aspect: feature(
    "aspect",
    `Hab habitual, done as a rule; Imp imperfective, seen as going on; Iter iterative, repeated;
     Perf perfective, seen as complete; Prog progressive, under way; Prosp prospective, about to happen`,
  ),
  Case: feature(
    "case",
    `Abs absolutive, for the object and the intransitive subject; Acc accusative, for the object;
     Erg ergative, for the transitive subject; Nom nominative, for the subject;
     Abe abessive, "without"; Ben benefactive, "for"; Cau causative, "because of";
     Cmp comparative, "than"; Cns considerative, "in exchange for"; Com comitative, "together with";
     Dat dative, for the receiver; Dis distributive, "for each"; Equ equative, "like";
     Gen genitive, "of"; Ins instrumental, "by means of"; Par partitive, "some of";
     Tem temporal, "at the time of"; Tra translative, "turning into"; Voc vocative, for addressing;
     Abl ablative, "from"; Add additive, "to"; Ade adessive, "at"; All allative, "towards";
     Del delative, "off"; Ela elative, "out of"; Ess essive, "as"; Ill illative, "into";
     Ine inessive, "inside"; Lat lative, "in the direction of"; Loc locative, for a place;
     Per perlative, "through"; Sbe subelative, "from under"; Sbl sublative, "to under";
     Spl superlative, "onto"; Sub subessive, "under"; Sup superessive, "on top of";
     Ter terminative, "as far as"`,
  ),
  Clitic: feature("clitic", "Yes unstressed, and leaning on a neighbouring word"),
  Clusivity: feature("clusivity", 'Ex "we" without the hearer; In "we" with the hearer'),
  Definite: feature(
    "definiteness",
    `Com complex, in an improper annexation; Cons construct state, before a possessor;
     Def definite, known to the hearer; Ind indefinite; Spec specific, though indefinite`,
  ),
  Degree: feature(
    "degree",
    `Abs absolute superlative, "very"; Aug augmentative; Cmp comparative, "more"; Dim diminutive;
     Equ equative, "as much as"; Pos positive, the plain form; Sup superlative, "most"`,
  ),
  Deixis: feature(
    "place pointed to",
    `Abv above the speaker; Bel below the speaker; Even level with the speaker; Med at a middle distance;
     Nvis out of sight; Prox near; Remt far`,
  ),
  DeixisRef: feature("point of reference", "1 the speaker; 2 the hearer"),
  Evident: feature("source of knowledge", "Fh witnessed; Nfh not witnessed"),
  ExtPos: feature(
    "part of speech of the whole expression",
    `ADJ an adjective; ADP an adposition; ADV an adverb; AUX an auxiliary;
     CCONJ a coordinating conjunction; DET a determiner; INTJ an interjection; PRON a pronoun;
     PROPN a proper noun; SCONJ a subordinating conjunction`,
  ),
  Foreign: feature("foreign word", "Yes the word is in another language"),
  Gender: feature("gender", "Com common, not neuter; Fem feminine; Masc masculine; Neut neuter"),
  Mood: feature(
    "mood",
    `Adm admirative, for surprise; Cnd conditional, for what would happen; Des desiderative, "want to";
     Imp imperative, for orders; Ind indicative, for facts; Int interrogative, for questions;
     Irr irrealis, for what has not happened; Jus jussive, "let it be"; Nec necessitative, "must";
     Opt optative, for wishes; Pot potential, "may"; Prp purposive, "in order to";
     Qot quotative, for reported speech; Sub subjunctive, for what is uncertain or wished`,
  ),
  NounClass: feature(
    "noun class",
    "Bantu1 class 1, mostly of people; Bantu2 class 2, the plural of class 1",
  ),
  Number: feature(
    "number",
    `Coll collective; Count the form used after a numeral; Dual dual, two; Grpa greater paucal, several;
     Grpl greater plural, very many; Inv inverse, not the noun's usual number; Pauc paucal, a few;
     Plur plural; Ptan plural in form only; Sing singular; Tri trial, three`,
  ),
  NumForm: feature(
    "way of writing a number",
    "Combi digits with a suffix; Digit digits; Roman Roman numerals; Word letters",
  ),
  NumType: feature(
    "kind of numeral",
    `Card cardinal, "three"; Dist distributive, "three each"; Frac fraction, "a third";
     Mult multiplicative, "three times"; Ord ordinal, "third"; Range range, "3-5"; Sets a number of sets`,
  ),
  Person: feature(
    "person",
    `0 zero, impersonal; 1 first, the speaker; 2 second, the hearer; 3 third, someone or something else;
     4 fourth, a further third person`,
  ),
  Polarity: feature("polarity", "Neg negative; Pos affirmative"),
  Polite: feature(
    "politeness",
    "Elev raising the one spoken of; Form formal; Humb lowering the speaker; Infm informal",
  ),
  Poss: feature("possessive", "Yes the word says whose something is"),
  PronType: feature(
    "kind of pronoun or determiner",
    `Art article; Dem demonstrative, "this"; Emp emphatic, "itself"; Exc exclamative, "what a";
     Ind indefinite, "some"; Int interrogative, "who?"; Neg negative, "nobody";
     Prs personal or possessive; Rcp reciprocal, "each other"; Rel relative, "which"; Tot total, "every"`,
  ),
  Reflex: feature("reflexive", "Yes the word refers back to the subject"),
  Tense: feature("tense", "Fut future; Imp imperfect; Past past; Pqp pluperfect; Pres present"),
  Typo: feature("misspelling", "Yes the word is misspelt in the source"),
  VerbForm: feature(
    "form of the verb",
    `Conv converb, used as an adverb; Fin finite, with mood or tense; Gdv gerundive; Ger gerund;
     Inf infinitive; Part participle; Sup supine; Vnoun verbal noun`,
  ),
  Voice: feature(
    "voice",
    `Act active; Antip antipassive; Bfoc with the beneficiary in focus; Cau causative; Dir direct;
     Inv inverse; Lfoc with the place in focus; Mid middle; Pass passive; Rcp reciprocal`,
  ),
};

/** `name` may have a layer, as in `Number[psor]`, and `value` may list several, as in `Int,Rel`. */
export function explainFeature(name: string, value: string): Entry | undefined {
  const [base, layer] = name.split(/[[\]]/);
  if (!Object.hasOwn(FEATURES, base)) return undefined;
  const { name: plain, values } = FEATURES[base];
  const meanings = value
    .split(",")
    .map((each) => (Object.hasOwn(values, each) ? values[each] : "not a universal value"));
  const owner = layer === "psor" ? " of the possessor" : " of a word that it agrees with";
  return {
    name: layer ? plain + owner : plain,
    meaning: meanings.join("; or "),
    link: `${UD_SITE}/u/feat/${base}.html`,
  };
}
