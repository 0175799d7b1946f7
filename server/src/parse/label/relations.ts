import { universalRelation } from "../../conllu/attributes";
import type { Labels } from "../model";
import type { Scores } from "../network";
import type { Relation } from "./word";

export const ROOT: Relation = { deprel: "root", universal: "root" };

export interface ScoredRelation {
  readonly relation: Relation;
  readonly score: number;
}

/** Scores each relation that a word may have to a head. With no head, that is `root` alone. */
export type RelationScorer = (dependent: Scores, head?: Scores) => ScoredRelation[];

export function relationScorer(labels: Labels): RelationScorer {
  const relations = labels.relations
    .map((deprel, index) => ({ deprel, universal: universalRelation(deprel), index }))
    .filter(({ universal }) => universal !== "root");
  return ({ relation_queries: queries }, head) => {
    if (!head) return [{ relation: ROOT, score: 0 }];
    const key = head.relation_keys;
    return relations.map((relation) => {
      const start = relation.index * key.length;
      let score = 0;
      for (let k = 0; k < key.length; k++) score += queries[start + k] * key[k];
      return { relation, score };
    });
  };
}
