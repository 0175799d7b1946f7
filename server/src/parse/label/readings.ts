import { attributesOf } from "../../conllu/attributes";
import type { Language } from "../../ud/language";
import type { KnownLemmas, Labels } from "../model";
import type { Scores } from "../network";
import { lemmatiser } from "./lemmas";
import { best, type GivenWord, type Reading } from "./word";

/** Gives a word's likeliest reading among those with a UPOS that is `wanted`, if there is one. */
export type Reader = (
  word: GivenWord,
  scores: Scores,
  wanted?: (upos: string) => boolean,
) => Reading | undefined;

/** Outweighs any score of the network. */
const GIVEN = 1e4;
/** UPOS, XPOS and features largely say the same thing, so their sum counts it several times. */
const TAG_WEIGHT = 0.5;
/** UD tags an emoji SYM whatever it stands for. */
const EMOJI = /^(?!\p{P})[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

function favouring(scores: Float32Array, index: number): Float32Array {
  return index < 0 ? scores : scores.with(index, scores[index] + GIVEN);
}

/** Whether today's guidelines allow a tag with these features, which an older treebank has. */
function isAllowed(upos: string, feats: string, language: Language): boolean {
  if ((upos === "PRON" || upos === "DET") && !feats.includes("PronType=")) return false;
  if (feats.includes("VerbForm=Fin") && !feats.includes("Mood=")) return false;
  return attributesOf(feats).every(({ name, value = "" }) => {
    const permitted = language.features.get(name)?.valuesByTag.get(upos);
    return value.split(",").every((each) => permitted?.includes(each));
  });
}

export function reader(labels: Labels, lemmas: KnownLemmas, language?: Language): Reader {
  const lemmaOf = lemmatiser(labels.lemmaRules, lemmas, language?.auxiliaries);
  const allowed = labels.tags.filter(
    ([u, , f]) => !language || isAllowed(labels.upos[u], labels.feats[f], language),
  );

  return function read(word, scores, wanted): Reading | undefined {
    const [upos, xpos, feats] = (["upos", "xpos", "feats"] as const).map((field) => {
      const given = word[field] ?? (field === "upos" && EMOJI.test(word.form) ? "SYM" : undefined);
      return given === undefined
        ? scores[field]
        : favouring(scores[field], labels[field].indexOf(given));
    });
    const tags = wanted ? allowed.filter(([u]) => wanted(labels.upos[u])) : allowed;
    if (tags.length === 0) return undefined;
    const [u, x, f] = best(tags, (tag) => upos[tag[0]] + xpos[tag[1]] + feats[tag[2]]);
    const lemma =
      word.lemma ??
      lemmaOf(word.form, labels.upos[u], scores.lemmas) ??
      (word.upos === "AUX" ? lemmaOf(word.form, "VERB", scores.lemmas) : undefined);
    if (lemma === undefined)
      return read(word, scores, (tag) => tag !== "AUX" && (wanted?.(tag) ?? true));
    const score = TAG_WEIGHT * (upos[u] + xpos[x] + feats[f]);
    return { lemma, upos: labels.upos[u], xpos: labels.xpos[x], feats: labels.feats[f], score };
  };
}
