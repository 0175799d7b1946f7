import { hasSpaceAfter } from "../conllu/sentence";
import type { Analysis, Node } from "./analysis";
import { detached } from "../conllu/detached";
import { only } from "./header";

/** All that the rest of a treebank needs to know of a sentence. It holds no line numbers. */
export interface Facts {
  readonly hasFeatures: boolean;
  /** Some DEPS says more than the basic tree does. */
  readonly enhances: boolean;
  readonly hasDeps: boolean;
  /** A word has `ref` as its DEPREL, and no row above it has DEPS. */
  readonly hasEarlyRef: boolean;
  /** Unknown for a sentence that the official validator gives up on, as is all that follows. */
  readonly hasGraph?: boolean;
  readonly sentId?: string;
  readonly parallelId?: string;
  /** It begins a document or a paragraph. */
  readonly opens?: boolean;
  readonly endsWithSpace?: boolean;
  readonly hasEmptyNode?: boolean;
  /** `orphan` in DEPS: anywhere, before the first empty node, or from that node on. */
  readonly hasOrphan?: boolean;
  readonly orphanThenEmpty?: boolean;
  readonly emptyThenOrphan?: boolean;
}

export const NO_FACTS: Facts = {
  hasFeatures: false,
  enhances: false,
  hasDeps: false,
  hasEarlyRef: false,
};

function enhances({ row }: Node): boolean {
  return row.deps !== "_" && row.deps !== `${row.head}:${row.deprel}`;
}

function hasArcs({ deps }: Node): boolean {
  return deps.arcs.length > 0;
}

export function earlyRef({ nodes }: Analysis): Node | undefined {
  const first = nodes.find((node) => node.relation === "ref" || hasArcs(node));
  return first?.relation === "ref" ? first : undefined;
}

/** What is known once the cells of a sound tree have been looked at. */
export function cellFacts(analysis: Analysis): Facts {
  const { nodes, enhanced } = analysis;
  return {
    hasFeatures: nodes.some(({ row }) => row.feats !== "_"),
    enhances: enhanced && nodes.some(enhances),
    hasDeps: enhanced && nodes.some(hasArcs),
    hasEarlyRef: earlyRef(analysis) !== undefined,
  };
}

export function allFacts(analysis: Analysis): Facts {
  const { header, nodes, empties, spelling } = analysis;
  const { hasFeatures, enhances, hasDeps, hasEarlyRef } = cellFacts(analysis);
  const sentId = only(header.sentIds)?.value;
  const parallelId = only(header.parallelIds)?.value;
  const orphans = nodes
    .filter((node) => node.deps.hasOrphan && node !== analysis.placeholder)
    .map(({ row }) => row.index);
  const empty = empties.at(0)?.row.index;
  return {
    hasFeatures,
    enhances,
    hasDeps,
    hasEarlyRef,
    hasGraph: analysis.enhanced,
    sentId: sentId && detached(sentId),
    parallelId: parallelId && detached(parallelId),
    opens: header.newdocs.length + header.newpars.length > 0,
    endsWithSpace: spelling.last && hasSpaceAfter(spelling.last),
    hasEmptyNode: empty !== undefined,
    hasOrphan: orphans.length > 0,
    orphanThenEmpty: empty !== undefined && orphans.some((line) => line < empty),
    emptyThenOrphan: empty !== undefined && orphans.some((line) => line >= empty),
  };
}

export function sameFacts(a: Facts, b: Facts): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Facts)[];
  return keys.every((key) => a[key] === b[key]);
}
