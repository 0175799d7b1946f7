import { COREF_RULES } from "../coref/rules";
import type { Rule } from "../rule";
import { CELL_RULES } from "./cells";
import { DEPS_RULES } from "./deps";
import { DIRECTION_RULES } from "./direction";
import { ENHANCED_RULES } from "./enhanced";
import { FEATS_RULES } from "./feats";
import { GOESWITH_RULES } from "./goeswith";
import { ID_RULES, overlappingWordIntervals } from "./ids";
import { LABEL_RULES } from "./labels";
import { LANGUAGE_RULES } from "./language";
import { LANGUAGE_FEATURE_RULES } from "./language-features";
import { LEAF_RULES } from "./leaves";
import { LINE_RULES } from "./lines";
import { MISC_RULES } from "./misc";
import { MORPHOLOGY_RULES } from "./morphology";
import { PARALLEL_ID_RULES } from "./parallel-id";
import { PROJECTIVITY_RULES } from "./projectivity";
import { REFERENCE_RULES } from "./references";
import { SENT_ID_RULES } from "./sent-id";
import { SPACE_AFTER_RULES } from "./space-after";
import { SYNTAX_RULES } from "./syntax";
import { TAG_RULES } from "./tags";
import { TEXT_RULES } from "./text";
import { headSelfLoop, multipleRoots, nonTree } from "./tree";

/** The official validator gives up on a sentence at the end of the first stage with a fatal error. */
const STAGES = {
  lines: LINE_RULES,
  cells: CELL_RULES,
  ids: ID_RULES,
  overlaps: [overlappingWordIntervals],
  references: REFERENCE_RULES,
  loops: [headSelfLoop],
  roots: [multipleRoots],
  cycles: [nonTree],
  formats: [...LABEL_RULES, ...FEATS_RULES, ...DEPS_RULES, ...MISC_RULES],
  content: [
    ...SENT_ID_RULES,
    ...PARALLEL_ID_RULES,
    ...TEXT_RULES,
    ...SPACE_AFTER_RULES,
    ...ENHANCED_RULES,
    ...MORPHOLOGY_RULES,
    ...TAG_RULES,
    ...SYNTAX_RULES,
    ...DIRECTION_RULES,
    ...LEAF_RULES,
    ...GOESWITH_RULES,
    ...PROJECTIVITY_RULES,
    ...LANGUAGE_FEATURE_RULES,
    ...LANGUAGE_RULES,
    ...COREF_RULES,
  ],
} satisfies Record<string, readonly Rule[]>;

export const STAGE = Object.fromEntries(
  Object.keys(STAGES).map((name, stage) => [name, stage]),
) as Record<keyof typeof STAGES, number>;

export const RULES: readonly Rule[] = Object.values(STAGES).flat();

/** Ids that the official validator defines, but that no file can make it report. */
export const DORMANT_CODES = [
  "extra-empty-line",
  "invalid-word-interval",
  "invalid-feature-value",
  "spurious-bridge-relation",
  "misplaced-bridge-statement",
  "repeated-bridge-relation",
  "bridge-relation-mismatch",
];

const BY_CODE = new Map(
  Object.values(STAGES).flatMap((rules, stage) =>
    rules.map((rule) => [rule.code, { rule, stage }]),
  ),
);

export function ruleOf(code: string): Rule {
  return BY_CODE.get(code)!.rule;
}

export function stageOf(code: string): number {
  return BY_CODE.get(code)!.stage;
}
