import {
  attributesOf,
  enhancedArcsOf,
  universalRelation,
  type Attribute,
  type EnhancedArc,
} from "../conllu/attributes";
import type { Row } from "../conllu/sentence";
import { detached } from "../conllu/detached";
import type { Armed, NodeRule } from "./rule";

export interface Feature extends Attribute {
  readonly values: readonly string[];
}

/** UPOS, FEATS and DEPREL together. A treebank has only a few thousand distinct ones. */
export interface Labels {
  readonly isWord: boolean;
  readonly upos: string;
  /** Empty for an empty node, which has none. */
  readonly deprel: string;
  /** DEPREL without its subtype. */
  readonly relation: string;
  readonly isSubject: boolean;
  readonly attributes: readonly Attribute[];
  /** The features that can be read. The others have one error of their own. */
  readonly wellFormed: readonly Feature[];
  readonly features: ReadonlyMap<string, string | undefined>;
  /** The tag that the word acts as: its `ExtPos`, or else its UPOS. */
  readonly actsAs: string;
  /** The runner's notes: whether the labels rules have passed it, and which node rules want it. */
  passed: boolean;
  rules: readonly Armed<NodeRule>[] | undefined;
}

export interface Deps {
  readonly arcs: readonly EnhancedArc[];
  /** Whether each arc is a well-formed id, a colon and a relation. */
  readonly readable: boolean;
  readonly hasOrphan: boolean;
  passed: boolean;
}

export const FEATURE = /^[A-Z][A-Za-z\d]*(\[[a-z\d]+\])?=[A-Z\d][A-Za-z\d]*(,[A-Z\d][A-Za-z\d]*)*$/;
export const ENHANCED_HEAD = /^(0|[1-9]\d*)(\.[1-9]\d*)?$/;

/** Past this many distinct values a table starts again, so memory is flat on any input. */
const MOST_VALUES = 50_000;

/** As a property name, a string becomes the engine's one copy of itself, and compares at once. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0];
}

function readLabels(row: Row): Labels {
  const isWord = row.kind === "word";
  const upos = interned(row.upos);
  const deprel = isWord ? interned(row.deprel) : "";
  const relation = interned(universalRelation(deprel));
  const attributes = attributesOf(detached(row.feats));
  const features = new Map(attributes.map(({ name, value }) => [name, value]));
  return {
    isWord,
    upos,
    deprel,
    relation,
    isSubject: relation.includes("subj"),
    attributes,
    wellFormed: attributes
      .filter(({ text }) => FEATURE.test(text))
      .map((feature) => ({ ...feature, values: feature.value!.split(",") })),
    features,
    actsAs: features.get("ExtPos") ?? upos,
    passed: false,
    rules: undefined,
  };
}

function readDeps(cell: string): Deps {
  const arcs = enhancedArcsOf(cell);
  return {
    arcs,
    readable: arcs.every((arc) => arc.relation !== undefined && ENHANCED_HEAD.test(arc.head)),
    hasOrphan: arcs.some((arc) => universalRelation(arc.relation ?? "") === "orphan"),
    passed: false,
  };
}

/** Reads each distinct value once. */
export class Values {
  /** By FEATS, then DEPREL, then a short list that differs in UPOS. */
  private readonly labels = new Map<string, Map<string, Labels[]>>();
  private labelCount = 0;
  private readonly deps = new Map<string, Deps>();

  labelsOf(row: Row): Labels {
    const isWord = row.kind === "word";
    const known = this.labels.get(row.feats)?.get(row.deprel);
    if (known) {
      for (const labels of known) {
        if (labels.upos === row.upos && labels.isWord === isWord) return labels;
      }
    }
    return this.addLabels(row);
  }

  depsOf(row: Row): Deps {
    let deps = this.deps.get(row.deps);
    if (!deps) {
      if (this.deps.size >= MOST_VALUES) this.deps.clear();
      const cell = detached(row.deps);
      this.deps.set(cell, (deps = readDeps(cell)));
    }
    return deps;
  }

  private addLabels(row: Row): Labels {
    if (++this.labelCount % MOST_VALUES === 0) this.labels.clear();
    const labels = readLabels(row);
    let byRelation = this.labels.get(row.feats);
    if (!byRelation)
      this.labels.set(detached(row.feats), (byRelation = new Map<string, Labels[]>()));
    // There are 17 tags: a longer list would come from a column that holds something else.
    const others = byRelation.get(row.deprel)?.slice(-31) ?? [];
    byRelation.set(interned(row.deprel), [...others, labels]);
    return labels;
  }
}
