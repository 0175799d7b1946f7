import { universalRelation } from "../../conllu/attributes";
import { copyBasicArcs, enhancedArc, setEnhancedArc, sortedArcs } from "../../edit/arcs";
import { setCells } from "../../edit/cells";
import type { Analysis, Node } from "../analysis";
import type { Facts } from "../facts";
import { cell, item, unsafe, whole, type Fix, type Place } from "../problem";
import { defineRule } from "../rule";
import { GAPPING, GRAPH, RAIN, spoil } from "../samples";
import { listed, named, quoted } from "../wording";
import { arcFixes } from "./references";

const ENHANCED_RAIN = RAIN.replace("root\t_", "root\t0:root");

function keepsBasicArc({ row, deps }: Node): boolean {
  for (const arc of deps.arcs) if (arc.head === row.head) return true;
  return false;
}

function unreached(analysis: Analysis): Node[] {
  // Both by line, which a word and an empty node have alike.
  const below = new Array<Node[] | undefined>(analysis.sentence.lines.length);
  const reached = new Array<boolean>(below.length).fill(false);
  const pending: Node[] = [];
  for (const node of analysis.nodes) {
    for (const arc of node.deps.arcs) {
      const head = analysis.node(arc.head);
      if (head) (below[head.row.index] ??= []).push(node);
      else if (arc.head === "0") pending.push(node);
    }
  }
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (reached[node.row.index]) continue;
    reached[node.row.index] = true;
    for (const next of below[node.row.index] ?? []) pending.push(next);
  }
  return analysis.nodes.filter((node) => !reached[node.row.index] && node !== analysis.placeholder);
}

function depsPlace({ nodes, sentence }: Analysis): Place {
  return nodes.length > 0 ? cell(nodes[0].row, "deps") : whole(sentence.lines[0]);
}

function sentenceName({ sentId }: Facts): string {
  return sentId === undefined ? "an earlier one" : `the sentence ${quoted(sentId)}`;
}

const unconnectedEgraph = defineRule({
  code: "unconnected-egraph",
  level: 2,
  needs: "tree",
  why: "In a sentence with DEPS, every word and empty node can be reached from the root through them.",
  example: spoil(GRAPH, "4:cc", "_"),
  scope: "sentence",
  check(analysis, report) {
    const { enhanced, nodes, empties } = analysis;
    if (!enhanced || (empties.length === 0 && nodes.every(keepsBasicArc))) return;
    const lost = unreached(analysis);
    if (lost.length === 0) return;
    const cause = lost.find(({ deps }) => deps.arcs.length === 0) ?? lost[0];
    const message = `No enhanced arcs lead from the root to ${listed(lost, "and", named)}. Attach each in DEPS.`;
    report(cell(cause.row, "deps"), message, () => {
      const words = lost.filter((node) => node.position > 0 && !keepsBasicArc(node));
      const edit = words.flatMap(({ row, deps }) =>
        setCells(row, { deps: sortedArcs([...deps.arcs, enhancedArc(row.head, row.deprel)]) }),
      );
      return [unsafe("Copy the missing arcs from the basic tree", edit)];
    });
  },
});

const edepsOnlySometimes = defineRule({
  code: "edeps-only-sometimes",
  level: 2,
  why: "A treebank has an enhanced graph for every sentence or for none. The first change is reported.",
  example: spoil(GRAPH + ENHANCED_RAIN, "0:root\t_\n\n", "_\t_\n\n"),
  scope: "treebank",
  check({ hasGraph }, { firstEnhanced, firstBasic }) {
    const advice = "Give DEPS to all sentences or to none.";
    if (hasGraph === true && firstBasic && !firstEnhanced) {
      return `This sentence has an enhanced graph, but ${sentenceName(firstBasic)} has none. ${advice}`;
    }
    if (hasGraph === false && firstEnhanced && !firstBasic) {
      return `This sentence has no enhanced graph, but ${sentenceName(firstEnhanced)} has one. ${advice}`;
    }
    return undefined;
  },
  place: depsPlace,
  fixes: ({ sentence, enhanced }) =>
    enhanced ? [] : [unsafe("Fill DEPS from the basic tree", copyBasicArcs(sentence))],
});

const edepsIdenticalToBasicTrees = defineRule({
  code: "edeps-identical-to-basic-trees",
  level: 3,
  why: "DEPS that only ever copy the basic tree claim an enhanced annotation that was never made.",
  example: spoil(GRAPH, "2:nsubj|4:nsubj", "2:nsubj"),
  scope: "end",
  check: (_, { firstEnhanced, enhances }) =>
    firstEnhanced && !enhances
      ? `Throughout the treebank, DEPS only repeats HEAD and DEPREL. Add enhancements, or write "_".`
      : undefined,
  place: depsPlace,
});

const enhancedZeroIsNotRoot = defineRule({
  code: "enhanced-0-is-not-root",
  level: 3,
  why: "In DEPS too, an arc from 0 is labelled `root`.",
  example: spoil(GRAPH, "0:root", "0:conj"),
  scope: "deps",
  check({ row, deps }, report) {
    for (const arc of deps.arcs) {
      if (arc.head !== "0" || universalRelation(arc.relation ?? "root") === "root") continue;
      report(
        item(row, "deps", arc),
        `${quoted(arc.text)} comes from 0, so it should be 0:root.`,
        () => [unsafe("Change to 0:root", setEnhancedArc(row, arc, enhancedArc("0", "root")))],
      );
    }
  },
});

const enhancedRootIsNotZero = defineRule({
  code: "enhanced-root-is-not-0",
  level: 3,
  why: "In DEPS too, only an arc from 0 is labelled `root`.",
  example: spoil(GRAPH, "2:conj", "2:root"),
  scope: "deps",
  check(node, report) {
    for (const arc of node.deps.arcs) {
      if (arc.head === "0" || universalRelation(arc.relation ?? "") !== "root") continue;
      const message = `${quoted(arc.text)} does not come from 0, so it needs a relation other than root.`;
      report(item(node.row, "deps", arc), message, (): Fix[] => arcFixes(node, arc));
    }
  },
});

const ONE_WAY =
  "A treebank shows gaps in DEPS either with empty nodes or with `orphan`, not with both.";

const emptyNodeAfterEorphan = defineRule({
  code: "empty-node-after-eorphan",
  level: 3,
  why: ONE_WAY,
  example: spoil(GAPPING, "4.1:nsubj", "2:orphan"),
  scope: "treebank",
  check: ({ hasEmptyNode, orphanThenEmpty }, earlier) =>
    hasEmptyNode && !earlier.hasEmptyNode && (earlier.hasOrphan || orphanThenEmpty)
      ? "This is an empty node, but an earlier DEPS has orphan. Show all gaps in one way."
      : undefined,
  place: ({ empties }) => cell(empties[0].row, "id"),
});

const eorphanAfterEmptyNode = defineRule({
  code: "eorphan-after-empty-node",
  level: 3,
  why: ONE_WAY,
  example: spoil(GAPPING, "4.1:obj", "4:orphan"),
  scope: "treebank",
  check: ({ hasOrphan, emptyThenOrphan }, earlier) =>
    hasOrphan && (earlier.hasEmptyNode || emptyThenOrphan)
      ? "This DEPS has orphan, but the treebank uses empty nodes. Attach the word to one of those."
      : undefined,
  place: ({ nodes }) => cell(nodes.findLast(({ deps }) => deps.hasOrphan)!.row, "deps"),
});

export const ENHANCED_RULES = [
  unconnectedEgraph,
  edepsOnlySometimes,
  edepsIdenticalToBasicTrees,
  enhancedZeroIsNotRoot,
  enhancedRootIsNotZero,
  emptyNodeAfterEorphan,
  eorphanAfterEmptyNode,
];
