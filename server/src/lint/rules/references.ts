import type { EnhancedArc } from "../../conllu/attributes";
import { NO_HEAD } from "../../conllu/tree";
import { attach, enhancedArc, setEnhancedArc } from "../../edit/arcs";
import type { Analysis, Node } from "../analysis";
import { reattachments } from "../heads";
import { ENHANCED_HEAD } from "../labels";
import { cell, item, safe, unsafe, type Fix, type FixContext } from "../problem";
import { defineRule } from "../rule";
import { CAT, GRAPH, spoil } from "../samples";
import { named, quoted } from "../wording";

function headFixes(analysis: Analysis, word: Node, context: FixContext): Fix[] {
  // A spreadsheet writes 3 as 3.0, and a sorted list as 03.
  const digits = String(Number(word.row.head));
  if (/^\d+(\.0)?$/.test(word.row.head) && analysis.tree.positionOf(digits) !== NO_HEAD) {
    return [safe(`Change to ${digits}`, attach(word.row, digits))];
  }
  return reattachments(analysis, [word], context);
}

/** Ways to be rid of a bad arc in DEPS. */
export function arcFixes({ row, position }: Node, arc: EnhancedArc): Fix[] {
  const removal = unsafe(`Remove ${quoted(arc.text)}`, setEnhancedArc(row, arc));
  if (position === 0) return [removal];
  const basic = enhancedArc(row.head, row.deprel);
  return [unsafe(`Change to ${quoted(basic.text)}`, setEnhancedArc(row, arc, basic)), removal];
}

/** The arcs whose heads can be judged: none, if one of them lacks its colon. */
function wholeArcs({ deps: { arcs, readable } }: Node): readonly EnhancedArc[] {
  return readable || arcs.every(({ relation }) => relation !== undefined) ? arcs : [];
}

const invalidHead = defineRule({
  code: "invalid-head",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "A word's HEAD is a plain whole number.",
  example: spoil(CAT, "2\tdet", "_\tdet"),
  scope: "sentence",
  check(analysis, report) {
    if (analysis.tree.sound) return;
    for (const word of analysis.words) {
      if (/^(0|[1-9]\d*)$/.test(word.row.head)) continue;
      report(
        cell(word.row, "head"),
        `HEAD ${quoted(word.row.head)} is not a number. Give the id of the word that ${named(word)} depends on, or 0.`,
        (context) => headFixes(analysis, word, context),
      );
    }
  },
});

const unknownHead = defineRule({
  code: "unknown-head",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "HEAD is the id of a word in the same sentence, or 0 for the root.",
  example: spoil(CAT, "2\tdet", "7\tdet"),
  scope: "sentence",
  check(analysis, report) {
    const { tree, words } = analysis;
    if (tree.sound) return;
    for (const word of words) {
      if (tree.heads[word.position] !== NO_HEAD || analysis.node(word.row.head)) continue;
      const fault =
        word.row.head === "_"
          ? `${named(word)} needs a head.`
          : `There is no word ${quoted(word.row.head)} for ${named(word)} to depend on.`;
      report(cell(word.row, "head"), `${fault} HEAD goes from 0 to ${words.length}.`, (context) =>
        headFixes(analysis, word, context),
      );
    }
  },
});

const invalidDeps = defineRule({
  code: "invalid-deps",
  level: 2,
  fatal: true,
  why: "DEPS is `_`, or a list of `head:relation` with `|` between them.",
  example: spoil(GRAPH, "4:cc", "cc"),
  scope: "deps",
  check(node, report) {
    for (const arc of node.deps.arcs) {
      if (arc.relation !== undefined) continue;
      const message = `${quoted(arc.text)} is no enhanced arc. Write it as head:relation.`;
      report(item(node.row, "deps", arc), message, () => arcFixes(node, arc));
    }
  },
});

const invalidEhead = defineRule({
  code: "invalid-ehead",
  level: 2,
  fatal: true,
  why: "A head in DEPS is 0, a word's number or an empty node's decimal.",
  example: spoil(GRAPH, "4:cc", "x:cc"),
  scope: "deps",
  check(node, report) {
    for (const arc of wholeArcs(node)) {
      if (ENHANCED_HEAD.test(arc.head)) continue;
      const message = `${quoted(arc.head)} is no id. An enhanced head is like 0, 3 or 3.1.`;
      report(item(node.row, "deps", arc), message, () => arcFixes(node, arc));
    }
  },
});

const unknownEhead = defineRule({
  code: "unknown-ehead",
  level: 2,
  fatal: true,
  needs: "ids",
  why: "A head in DEPS is a word or an empty node of the same sentence, or 0.",
  example: spoil(GRAPH, "4:cc", "7:cc"),
  scope: "sentence",
  check(analysis, report) {
    for (const node of analysis.nodes) {
      for (const arc of wholeArcs(node)) {
        if (arc.head === "0" || analysis.node(arc.head)) continue;
        const message = `There is no node ${quoted(arc.head)} in this sentence. Give the id of one, or 0.`;
        report(item(node.row, "deps", arc), message, () => arcFixes(node, arc));
      }
    }
  },
});

export const REFERENCE_RULES = [invalidHead, unknownHead, invalidDeps, invalidEhead, unknownEhead];
