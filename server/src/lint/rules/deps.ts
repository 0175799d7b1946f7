import {
  compareIds,
  compareText,
  universalRelation,
  type EnhancedArc,
} from "../../conllu/attributes";
import { enhancedArc, setEnhancedArc, sortedArcs } from "../../edit/arcs";
import { setCells } from "../../edit/cells";
import type { Analysis, Node } from "../analysis";
import { item, safe, unsafe, type Fix } from "../problem";
import { defineRule, type Rule } from "../rule";
import { GRAPH, spoil } from "../samples";
import { named, nearest, quoted } from "../wording";
import { arcFixes } from "./references";

const MARKER = "[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]+";
const RELATION = new RegExp(`^[a-z]+(:[a-z]+)?(:${MARKER}(_${MARKER})*)?(:[a-z]+)?$`, "u");

/** The nearest permitted relations for an arc, then the arc without its last subtype. */
export function arcRelabelling({ row }: Node, arc: EnhancedArc, { settings }: Analysis): Fix[] {
  const { enhancedRelations } = settings.language;
  const written = arc.relation ?? "";
  const shorter = [written.replace(/:[^:]*$/, ""), universalRelation(written)];
  const [best, ...others] = nearest(written, enhancedRelations);
  return [best, written.toLowerCase(), ...shorter, ...others]
    .filter((relation) => relation === written.toLowerCase() || enhancedRelations.has(relation))
    .map((relation) => enhancedArc(arc.head, relation))
    .map((to) => unsafe(`Change to ${quoted(to.text)}`, setEnhancedArc(row, arc, to)));
}

/** A rule against an arc that may not follow the one before it. */
function orderRule(
  rule: Pick<Rule, "code" | "why" | "example">,
  isWrong: (before: EnhancedArc, arc: EnhancedArc) => boolean,
  advice: string,
): Rule {
  return defineRule({
    ...rule,
    level: 2,
    scope: "deps",
    check({ row, deps: { arcs, readable } }, report) {
      const arc = arcs.find((arc, at) => readable && at > 0 && isWrong(arcs[at - 1], arc));
      if (!arc) return;
      report(item(row, "deps", arc), `${quoted(arc.text)} ${advice}.`, () => [
        safe("Put DEPS in order", setCells(row, { deps: sortedArcs(arcs) })),
      ]);
    },
  });
}

const unsortedDeps = orderRule(
  {
    code: "unsorted-deps",
    why: "The arcs in DEPS are in the order of their heads.",
    example: spoil(GRAPH, "2:nsubj|4:nsubj", "4:nsubj|2:nsubj"),
  },
  (before, arc) => compareIds(before.head, arc.head) > 0,
  "is out of order. Sort DEPS by head",
);

const unsortedDeps2 = orderRule(
  {
    code: "unsorted-deps-2",
    why: "Arcs from one head are in the alphabetical order of their relations.",
    example: spoil(GRAPH.replace("2:conj", "2:advcl|2:conj"), "2:advcl|2:conj", "2:conj|2:advcl"),
  },
  (before, arc) => before.head === arc.head && compareText(before.relation!, arc.relation!) > 0,
  "is out of order. Sort the arcs from one head by relation",
);

const repeatedDeps = orderRule(
  {
    code: "repeated-deps",
    why: "DEPS lists each arc once.",
    example: spoil(GRAPH, "4:cc", "4:cc|4:cc"),
  },
  (before, arc) => before.text === arc.text,
  "is given twice. Give it once",
);

const depsSelfLoop = defineRule({
  code: "deps-self-loop",
  level: 2,
  why: "The enhanced graph may have cycles, but no arc from a node to itself.",
  example: spoil(GRAPH, "4:cc", "3:cc|4:cc"),
  scope: "sentence",
  check({ nodes }, report) {
    for (const node of nodes) {
      for (const arc of node.deps.arcs) {
        if (arc.head !== node.row.id) continue;
        const message = `${named(node)} is its own head in DEPS. Give this arc another.`;
        report(item(node.row, "deps", arc), message, () => arcFixes(node, arc));
      }
    }
  },
});

const invalidEdeprel = defineRule({
  code: "invalid-edeprel",
  level: 2,
  why: "An enhanced relation is in lower case: a relation, then perhaps a subtype, a marker and a case.",
  example: spoil(GRAPH, "2:conj", "2:conj:E"),
  scope: "deps",
  check(node, report, analysis) {
    for (const arc of node.deps.arcs) {
      if (arc.relation === undefined || RELATION.test(arc.relation)) continue;
      report(
        item(node.row, "deps", arc),
        `${quoted(arc.relation)} is not shaped like an enhanced relation. Write one like obl or obl:in_front_of.`,
        () => [...arcRelabelling(node, arc, analysis), ...arcFixes(node, arc)],
      );
    }
  },
});

const unknownEudeprel = defineRule({
  code: "unknown-eudeprel",
  level: 2,
  why: "An enhanced relation starts with a universal relation, or is `ref`.",
  example: spoil(GRAPH, "2:conj", "2:cnoj"),
  scope: "deps",
  check(node, report, analysis) {
    for (const arc of node.deps.arcs) {
      if (arc.relation === undefined || !RELATION.test(arc.relation)) continue;
      const relation = universalRelation(arc.relation);
      if (relation === "ref" || analysis.settings.registry.relations.has(relation)) continue;
      report(
        item(node.row, "deps", arc),
        `${quoted(relation)} is no universal relation. Use one of those, or ref.`,
        () => [...arcRelabelling(node, arc, analysis), ...arcFixes(node, arc)],
      );
    }
  },
});

export const DEPS_RULES = [
  unsortedDeps,
  unsortedDeps2,
  repeatedDeps,
  depsSelfLoop,
  invalidEdeprel,
  unknownEudeprel,
];
