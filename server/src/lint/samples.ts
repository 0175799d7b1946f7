/** The right Italian sentences that the rules' examples spoil. */

export interface Example {
  readonly right: string;
  /** Pairs: a piece of `right`, then what replaces its first occurrence in the wrong version. */
  readonly changes: readonly string[];
}

export function spoil(right: string, ...changes: string[]): Example {
  return { right, changes };
}

export function wrongVersion({ right, changes }: Example): string {
  let text = right;
  for (let at = 0; at < changes.length; at += 2) {
    text = text.replace(changes[at], () => changes[at + 1]);
  }
  return text;
}

/** Rows are written with spaces here, and without the `_` cells at their end. */
function sample(id: string, text: string, rows: string): string {
  const lines = rows
    .trim()
    .split(/\n\s*/)
    .map((row) => `${row} _ _ _ _ _ _ _ _`.split(" ", 10).join("\t"));
  return `# sent_id = ${id}\n# text = ${text}\n${lines.join("\n")}\n\n`;
}

export const CAT = sample(
  "s1",
  "Il gatto dorme.",
  `1 Il il DET _ PronType=Art 2 det
   2 gatto gatto NOUN _ Gender=Masc|Number=Sing 3 nsubj
   3 dorme dormire VERB _ Mood=Ind|VerbForm=Fin 0 root _ SpaceAfter=No
   4 . . PUNCT _ _ 3 punct`,
);

export const SOFA = sample(
  "s2",
  "Dorme sul sofà",
  `1 Dorme dormire VERB _ _ 0 root
   2-3 sul
   2 su su ADP _ _ 4 case
   3 il il DET _ PronType=Art 4 det
   4 sofà sofà NOUN _ _ 1 obl`,
);

export const RAIN = sample("s3", "Piove", "1 Piove piovere VERB _ _ 0 root");

export const MEAL = sample(
  "s4",
  "Ugo ha preso pane e olio",
  `1 Ugo Ugo PROPN _ _ 3 nsubj
   2 ha avere AUX _ _ 3 aux
   3 preso prendere VERB _ _ 0 root
   4 pane pane NOUN _ _ 3 obj
   5 e e CCONJ _ _ 6 cc
   6 olio olio NOUN _ _ 4 conj`,
);

export const LATE = sample(
  "s5",
  "Dice che si è già tardi",
  `1 Dice dire VERB _ _ 0 root
   2 che che SCONJ _ _ 6 mark
   3 si si PRON _ PronType=Prs 6 expl
   4 è essere AUX _ _ 6 cop
   5 già già ADV _ _ 6 advmod
   6 tardi tardi ADV _ _ 1 ccomp`,
);

export const WINE = sample(
  "s6",
  "Beve due litri di vino",
  `1 Beve bere VERB _ _ 0 root
   2 due due NUM _ _ 3 nummod
   3 litri litro NOUN _ _ 1 obj
   4 di di ADP _ _ 5 case
   5 vino vino NOUN _ _ 3 nmod`,
);

export const AGAIN = sample(
  "s7",
  "Piove di nuovo qui",
  `1 Piove piovere VERB _ _ 0 root
   2 di di ADP _ ExtPos=ADV 1 advmod
   3 nuovo nuovo ADJ _ _ 2 fixed
   4 qui qui ADV _ _ 1 advmod`,
);

export const SPLIT = sample(
  "s8",
  "Piove do mani qui",
  `1 Piove piovere VERB _ Mood=Ind 0 root
   2 do domani ADV _ Typo=Yes 1 advmod
   3 mani _ X _ _ 2 goeswith
   4 qui qui ADV _ _ 1 advmod`,
);

export const NAMES = sample(
  "s9",
  "Ugo Neri, poeta",
  `1 Ugo Ugo PROPN _ _ 0 root
   2 Neri Neri PROPN _ _ 1 flat _ SpaceAfter=No
   3 , , PUNCT _ _ 4 punct
   4 poeta poeta NOUN _ _ 1 appos`,
);

export const FOREIGN = sample(
  "s10",
  "de facto",
  `1 de de X _ Foreign=Yes 0 root _ Lang=la
   2 facto facto X _ Foreign=Yes 1 flat:foreign _ Lang=la`,
);

export const GRAPH = sample(
  "s11",
  "Ugo ride e canta",
  `1 Ugo Ugo PROPN _ _ 2 nsubj 2:nsubj|4:nsubj
   2 ride ridere VERB _ _ 0 root 0:root
   3 e e CCONJ _ _ 4 cc 4:cc
   4 canta cantare VERB _ _ 2 conj 2:conj`,
);

export const GAPPING = sample(
  "s12",
  "Ugo beve tè Ada vino",
  `1 Ugo Ugo PROPN _ _ 2 nsubj 2:nsubj
   2 beve bere VERB _ _ 0 root 0:root
   3 tè tè NOUN _ _ 2 obj 2:obj
   4 Ada Ada PROPN _ _ 2 conj 4.1:nsubj
   4.1 beve bere VERB _ _ _ _ 2:conj
   5 vino vino NOUN _ _ 4 orphan 4.1:obj`,
);

export const MENTIONS = `# global.Entity = eid-etype-head-other-identity\n${sample(
  "s13",
  "Ugo e Ada lavano le loro auto",
  `1 Ugo Ugo PROPN _ _ 4 nsubj _ Entity=(e1-person-1)
   2 e e CCONJ _ _ 3 cc
   3 Ada Ada PROPN _ _ 1 conj _ Entity=(e2-person-1)
   4 lavano lavare VERB _ _ 0 root
   5 le il DET _ PronType=Art 7 det _ Entity=(e4-object-3
   6 loro loro DET _ PronType=Prs 7 det _ Entity=(e3-person-1)|SplitAnte=e1<e3,e2<e3
   7 auto auto NOUN _ _ 4 obj _ Entity=e4)`,
)}`;

export const PARTS = `# global.Entity = eid-etype-head\n${sample(
  "s14",
  "Ne compra due",
  `1 Ne ne PRON _ PronType=Prs 2 iobj _ Entity=(e1[1/2]-object-2)
   2 compra comprare VERB _ _ 0 root
   3 due due NUM _ _ 2 obj _ Entity=(e1[2/2]-object-2)`,
)}`;
