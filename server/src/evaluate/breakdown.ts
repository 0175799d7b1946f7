/** Where a system goes wrong: LAS by kind of arc, and the labels that it mistakes for each other. */
import { compareText } from "../conllu/attributes";
import { ARC_BANDS, bandOf, SENTENCE_BANDS } from "../conllu/bands";
import { addCount, commonestFirst } from "../conllu/counts";
import type { ScoredWord } from "./annotation";
import { isPunctuation, relation, sameHead, type Counts } from "./metrics";
import type { Stretch } from "./stretches";

export const GROUPINGS = ["relation", "distance", "length"] as const;

export type Grouping = (typeof GROUPINGS)[number];

export interface Confusion {
  readonly gold: string;
  readonly system: string;
  readonly count: number;
}

export interface Breakdown {
  readonly groups: readonly (Counts & { readonly group: string })[];
  /** Of relations, commonest first. */
  readonly confusions: readonly Confusion[];
}

const ORDER = {
  distance: ["root", ...ARC_BANDS.map(({ label }) => label), "no head"],
  length: SENTENCE_BANDS.map(({ label }) => label),
};

function distance({ row, head }: ScoredWord): string {
  if (typeof head !== "object") return head ?? "no head";
  return bandOf(ARC_BANDS, Math.abs(Number(row.id) - Number(head.row.id))).label;
}

function commonestConfusions(counts: ReadonlyMap<string, number>): Confusion[] {
  return commonestFirst(counts).map(([pair, count]) => {
    const [gold, system] = pair.split("\t");
    return { gold, system, count };
  });
}

/**
 * A word is right as it is for LAS. Recall groups the gold words and precision the system's, but a
 * word that has a counterpart always counts by the gold sentence's length, and if right, by its arc's.
 */
export function breakDown(
  stretches: Iterable<Stretch>,
  by: Grouping,
  ignorePunctuation = false,
): Breakdown {
  const groups = new Map<string, { correct: number; gold: number; system: number }>();
  const confusions = new Map<string, number>();
  for (const { gold, system, alignment } of stretches) {
    const counted = (word: ScoredWord): boolean =>
      !ignorePunctuation || !isPunctuation(alignment, word);
    const length = (word: ScoredWord): string =>
      bandOf(SENTENCE_BANDS, (alignment.get(word) ?? word).sentenceLength).label;
    const groupOf = { relation, distance, length }[by];
    const add = (word: ScoredWord, side: "correct" | "gold" | "system"): void => {
      const group = groupOf(word);
      if (!groups.has(group)) groups.set(group, { correct: 0, gold: 0, system: 0 });
      groups.get(group)![side]++;
    };
    for (const word of gold.words.filter(counted)) add(word, "gold");
    for (const word of system.words.filter(counted)) {
      const match = alignment.get(word);
      const isConfused = match && relation(match) !== relation(word);
      const right = match && !isConfused && sameHead(alignment, match, word);
      add(right ? match : word, "system");
      if (right) add(match, "correct");
      if (isConfused) addCount(confusions, `${relation(match)}\t${relation(word)}`);
    }
  }

  const names =
    by === "relation"
      ? [...groups.keys()].sort(compareText)
      : ORDER[by].filter((name) => groups.has(name));
  return {
    groups: names.map((group) => ({ group, ...groups.get(group)! })),
    confusions: commonestConfusions(confusions),
  };
}
