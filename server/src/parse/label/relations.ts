import { universalRelation } from "../../conllu/attributes";
import type { Labels } from "../model";
import { startIn, type ScoredWord } from "../score";
import type { Relation } from "./word";

export const ROOT: Relation = { deprel: "root", universal: "root" };

/** A score for each relation. The scorer's next answer overwrites them. */
export interface ScoredRelations {
  readonly relations: readonly Relation[];
  readonly scores: Float64Array;
}

/** Scores each relation that a word may have to a head. With no head, that is `root` alone. */
export type RelationScorer = (
  dependent: ScoredWord,
  head?: ScoredWord,
  barred?: readonly string[],
) => ScoredRelations;

const ONLY_ROOT: ScoredRelations = { relations: [ROOT], scores: new Float64Array(1) };

export function relationScorer(labels: Labels): RelationScorer {
  const relations = labels.relations
    .map((deprel, index) => ({ deprel, universal: universalRelation(deprel), index }))
    .filter(({ universal }) => universal !== "root");
  const scores = new Float64Array(relations.length);
  const answer = { relations, scores };
  return (dependent, head, barred = []) => {
    if (!head) return ONLY_ROOT;
    const queries = dependent.scores.relation_queries;
    const keys = head.scores.relation_keys;
    const width = keys.length / head.rows;
    const firstQuery = startIn(queries, dependent);
    const key = startIn(keys, head);
    for (let at = 0; at < scores.length; at++) {
      const query = firstQuery + relations[at].index * width;
      let score = 0;
      for (let k = 0; k < width; k++) score += queries[query + k] * keys[key + k];
      scores[at] = score;
    }
    for (const name of barred) {
      relations.forEach(({ deprel, universal }, at) => {
        if (name === deprel || name === universal) scores[at] = -Infinity;
      });
    }
    return answer;
  };
}

/** The place of the highest score under a ceiling, or -1. */
export function bestBelow(scores: Float64Array, ceiling: number): number {
  let best = -1;
  let top = -Infinity;
  for (let at = 0; at < scores.length; at++) {
    if (scores[at] <= top || scores[at] >= ceiling) continue;
    best = at;
    top = scores[at];
  }
  return best;
}

/** How much likelier the relation at a place is than any of another type, in log odds. */
export function leadOf(at: number, relations: readonly Relation[], scores: Float64Array): number {
  let runnerUp = -Infinity;
  relations.forEach(({ universal }, other) => {
    if (universal !== relations[at].universal) runnerUp = Math.max(runnerUp, scores[other]);
  });
  return scores[at] - runnerUp;
}
