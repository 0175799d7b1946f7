import { attributesOf } from "../../conllu/attributes";
import type { Cells } from "../../conllu/sentence";
import type { Language } from "../../ud/language";
import { best } from "../best";
import type { KnownLemmas, Labels } from "../model";
import { scoresOf, startIn, type ScoredWord } from "../score";
import { lemmatiser } from "./lemmas";
import type { GivenWord, Reading } from "./word";

/** Gives a word's likeliest reading among those with a UPOS that is `wanted`, if there is one. */
export type Reader = (
  word: GivenWord,
  scored: ScoredWord,
  wanted?: (upos: string) => boolean,
) => Reading | undefined;

type Tag = Labels["tags"][number];

interface ScoredTag {
  readonly tag: Tag;
  readonly score: number;
}

/** Outweighs any score of the network. */
const GIVEN = 1e4;
/** UPOS, XPOS and features largely say the same thing, so their sum counts it several times. */
export const TAG_WEIGHT = 0.5;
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

/** A UPOS that would have none left keeps them all: some treebanks have no features. */
export function allowedTags(labels: Labels, language?: Language): Tag[] {
  const allowed = new Set(
    labels.tags.filter(
      ([u, , f]) => !language || isAllowed(labels.upos[u], labels.feats[f], language),
    ),
  );
  const served = new Set(Array.from(allowed, ([upos]) => upos));
  return labels.tags.filter((tag) => allowed.has(tag) || !served.has(tag[0]));
}

/** The index of a word's highest score in one of its outputs. */
function highest(output: Float32Array, scored: ScoredWord): number {
  const start = startIn(output, scored);
  const end = start + output.length / scored.rows;
  let best = start;
  let top = output[start];
  for (let at = start + 1; at < end; at++) {
    if (output[at] <= top) continue;
    best = at;
    top = output[at];
  }
  return best - start;
}

function scoreOf(output: Float32Array, scored: ScoredWord, index: number): number {
  return output[startIn(output, scored) + index];
}

export function reader(labels: Labels, lemmas: KnownLemmas, language?: Language): Reader {
  const { lemmaOf } = lemmatiser(labels.lemmaRules, lemmas, language?.auxiliaries);
  const allowed = allowedTags(labels, language);
  const keyOf = (u: number, x: number, f: number): number =>
    (f * labels.xpos.length + x) * labels.upos.length + u;
  const allowedByKey = new Map(allowed.map((tag) => [keyOf(...tag), tag]));

  /** Nearly always, the three choices that are best on their own also go together. */
  function agreedTag(scored: ScoredWord): ScoredTag | undefined {
    const { upos, xpos, feats } = scored.scores;
    const [u, x, f] = [highest(upos, scored), highest(xpos, scored), highest(feats, scored)];
    const tag = allowedByKey.get(keyOf(u, x, f));
    const score = scoreOf(upos, scored, u) + scoreOf(xpos, scored, x) + scoreOf(feats, scored, f);
    return tag && { tag, score };
  }

  function searchedTag(
    given: Partial<Cells>,
    scored: ScoredWord,
    wanted?: (upos: string) => boolean,
  ): ScoredTag | undefined {
    const [upos, xpos, feats] = (["upos", "xpos", "feats"] as const).map((field) =>
      favouring(scoresOf(scored, field), labels[field].indexOf(given[field] ?? "")),
    );
    const isWanted = labels.upos.map((tag) => wanted?.(tag) ?? true);
    const score = (tag: Tag): number => upos[tag[0]] + xpos[tag[1]] + feats[tag[2]];
    const tag = best(
      allowed.filter((tag) => isWanted[tag[0]]),
      score,
    );
    return tag && { tag, score: score(tag) };
  }

  return function read(word, scored, wanted): Reading | undefined {
    const given =
      word.upos === undefined && EMOJI.test(word.form) ? { ...word, upos: "SYM" } : word;
    const isFree = !wanted && (given.upos ?? given.xpos ?? given.feats) === undefined;
    const found = (isFree && agreedTag(scored)) || searchedTag(given, scored, wanted);
    if (!found) return undefined;
    const { tag, score } = found;
    const upos = labels.upos[tag[0]];
    const lemma =
      word.lemma ??
      lemmaOf(word.form, upos, scored) ??
      (word.upos === "AUX" ? lemmaOf(word.form, "VERB", scored) : undefined);
    if (lemma === undefined) {
      return read(word, scored, (other) => other !== "AUX" && (wanted?.(other) ?? true));
    }
    const [xpos, feats] = [labels.xpos[tag[1]], labels.feats[tag[2]]];
    return { lemma, upos, xpos, feats, score: TAG_WEIGHT * score };
  };
}
