/** What UD's guidelines ask of a tree in any language. The rules check it, and the parser obeys it. */

function list(names: string): string[] {
  return names.match(/\S+/g) ?? [];
}

export interface Pairing {
  /** The tags that the relation takes, the usual one first. With `refuses`, just the usual one. */
  readonly takes: readonly string[];
  readonly refuses?: readonly string[];
}

/** The relations that only some tags can have. A word's `ExtPos` counts instead of its UPOS. */
export const PAIRINGS: ReadonlyMap<string, Pairing> = new Map([
  ["det", { takes: list("DET PRON") }],
  ["nummod", { takes: list("NUM NOUN SYM") }],
  ["advmod", { takes: list("ADV ADJ CCONJ DET PART SYM") }],
  ["expl", { takes: list("PRON DET PART") }],
  ["aux", { takes: ["AUX"] }],
  ["cop", { takes: list("AUX PRON DET SYM") }],
  ["case", { takes: ["ADP"], refuses: list("PROPN ADJ PRON DET NUM AUX") }],
  ["mark", { takes: ["SCONJ"], refuses: list("NOUN PROPN ADJ PRON DET NUM AUX INTJ") }],
  ["cc", { takes: ["CCONJ"], refuses: list("NOUN PROPN ADJ PRON DET NUM VERB AUX INTJ") }],
  ["punct", { takes: ["PUNCT"] }],
]);

/** Whether a word with this tag may have this universal relation. */
export function takesTag(relation: string, upos: string): boolean {
  const pairing = PAIRINGS.get(relation);
  return pairing?.refuses
    ? !pairing.refuses.includes(upos)
    : (pairing?.takes.includes(upos) ?? true);
}

/** What any word may have: its broken parts, repairs, conjuncts and punctuation. */
const ANY = "goeswith reparandum conj punct";

/** The only dependents that a function word may have, by its relation. */
export const LEAF_DEPENDENTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["mark", list(`advmod obl fixed cc ${ANY}`)],
  ["case", list(`advmod obl fixed cc ${ANY}`)],
  ["aux", list(`fixed cc ${ANY}`)],
  ["cop", list(`fixed cc ${ANY}`)],
  ["det", list(`det case advmod obl clf fixed flat compound discourse parataxis cc ${ANY}`)],
  ["clf", list(`advmod obl fixed cc ${ANY}`)],
  ["cc", list(`fixed ${ANY}`)],
  ["fixed", list(ANY)],
  ["goeswith", []],
  ["punct", ["punct"]],
]);

/** The tag that a fixed expression most likely acts as, by its relation. */
const EXTERNAL_TAGS = new Map([
  ["case", ["ADP"]],
  ["mark", ["SCONJ", "ADP"]],
  ["advmod", ["ADV"]],
  ["cc", ["CCONJ"]],
  ["det", ["DET", "PRON"]],
  ["discourse", ["INTJ", "ADV"]],
  ["amod", ["ADJ"]],
  ["nummod", ["NUM"]],
  ["aux", ["AUX"]],
]);

export function externalTags(relation: string): readonly string[] {
  return EXTERNAL_TAGS.get(relation) ?? ["PRON", "ADV", "NOUN", "ADJ"];
}

/** The relations whose head comes first. */
export const LEFT_TO_RIGHT = list("conj appos flat fixed goeswith");

/** The relations of a word that stands in for an omitted predicate, and so may head an `orphan`. */
export const GAP_RELATIONS = list("conj parataxis root csubj ccomp advcl acl reparandum");

const NOMINAL_TAGS = list("NOUN PROPN PRON");
const NOMINAL_RELATIONS = list("nsubj obj iobj obl vocative dislocated expl nmod");

/** Whether a word is a nominal and no predicate, so that its nominal modifiers are `nmod`. */
export function isPlainNominal(
  upos: string,
  relation: string,
  hasDependent: (relation: string) => boolean,
): boolean {
  if (!NOMINAL_TAGS.includes(upos) || !NOMINAL_RELATIONS.includes(relation)) return false;
  return !["cop", "nsubj", "csubj"].some(hasDependent);
}
