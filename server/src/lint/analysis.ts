import { attributesOf } from "../conllu/attributes";
import { rangeOf, type Line, type Row, type Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import type { Language } from "../ud/language";
import { headerOf, type Header } from "./header";
import type { Deps, Labels, Values } from "./labels";
import type { Settings } from "./settings";
import { spell, type Spelling } from "./spelling";

/** The code that `Lang` in MISC gives a word which is not in the treebank's language. */
export function foreignCode({ misc }: Row): string | undefined {
  if (misc === "_" || !misc.includes("Lang")) return undefined;
  const lang = attributesOf(misc).findLast(({ name }) => name === "Lang");
  return lang && lang.value !== "" ? (lang.value ?? lang.text) : undefined;
}

/** The language of a row's own word, unless UD does not know it. */
export function languageOf(row: Row, settings: Settings): Language | undefined {
  const code = foreignCode(row);
  return code === undefined ? settings.language : settings.registry.language(code);
}

/** A word or an empty node. */
export class Node {
  private below: Node[] | undefined = undefined;
  private firstByRelation: Map<string, Node> | undefined = undefined;

  constructor(
    private readonly analysis: Analysis,
    readonly row: Row,
    /** As in `Tree`. An empty node has 0. */
    readonly position: number,
    readonly labels: Labels,
    readonly deps: Deps,
  ) {}

  get upos(): string {
    return this.labels.upos;
  }

  get relation(): string {
    return this.labels.relation;
  }

  /** None for the root, and for a word whose HEAD names no word. */
  get head(): Node | undefined {
    const position = this.analysis.tree.heads[this.position];
    return position > 0 ? this.analysis.word(position) : undefined;
  }

  get isLeaf(): boolean {
    return this.analysis.tree.dependents(this.position).length === 0;
  }

  get isNonProjective(): boolean {
    return this.analysis.nonProjective.has(this.position);
  }

  get dependents(): readonly Node[] {
    const { tree, words } = this.analysis;
    return (this.below ??= tree.dependents(this.position).map((position) => words[position - 1]));
  }

  firstDependent(relation: string): Node | undefined {
    if (this.isLeaf) return undefined;
    this.firstByRelation ??= new Map(
      this.dependents.map((word) => [word.relation, word] as const).reverse(),
    );
    return this.firstByRelation.get(relation);
  }

  hasDependent(relation: string): boolean {
    return this.firstDependent(relation) !== undefined;
  }

  feature(name: string): string | undefined {
    return this.labels.features.get(name);
  }
}

/** What the rules know of one sentence. */
export class Analysis {
  readonly tree: Tree;
  readonly header: Header;
  /** Words and empty nodes, in order. */
  readonly nodes: Node[] = [];
  readonly words: Node[] = [];
  readonly empties: Node[] = [];
  readonly ranges: Row[] = [];
  /** The lines that are not plain rows. */
  readonly otherLines: Line[] = [];
  /** The rows whose MISC holds more than `SpaceAfter=No`. */
  readonly annotated: Row[] = [];
  /** Whether it has an enhanced graph. */
  readonly enhanced: boolean;

  private rangeByPosition: (Row | undefined)[] | undefined = undefined;
  private emptyById: Map<string, Node> | undefined = undefined;
  private knownSpelling: Spelling | undefined = undefined;
  private knownNonProjective: Set<number> | undefined = undefined;

  constructor(
    readonly sentence: Sentence,
    readonly settings: Settings,
    values: Values,
  ) {
    this.tree = new Tree(sentence);
    this.header = headerOf(sentence);
    let enhanced = false;
    for (const line of sentence.lines) {
      if (line.kind !== "word" && line.kind !== "range" && line.kind !== "empty") {
        this.otherLines.push(line);
        continue;
      }
      if (!line.plain) this.otherLines.push(line);
      if (line.misc !== "_" && line.misc !== "SpaceAfter=No") this.annotated.push(line);
      if (line.kind === "range") {
        this.ranges.push(line);
        continue;
      }
      const position = line.kind === "word" ? this.words.length + 1 : 0;
      const node = new Node(this, line, position, values.labelsOf(line), values.depsOf(line));
      this.nodes.push(node);
      (position > 0 ? this.words : this.empties).push(node);
      if (position === 0 || node.deps.arcs.length > 0) enhanced = true;
    }
    this.enhanced = enhanced;
  }

  /** The one word of a sentence that has none in truth. UD's tools drop it before they judge words. */
  get placeholder(): Node | undefined {
    const { words } = this;
    return words.length === 1 && words[0].row.misc === "Empty=Yes" ? words[0] : undefined;
  }

  word(position: number): Node {
    return this.words[position - 1];
  }

  /** The word or empty node with this id. */
  node(id: string): Node | undefined {
    const position = this.tree.positionOf(id);
    if (position > 0) return this.word(position);
    if (this.empties.length === 0) return undefined;
    this.emptyById ??= new Map(this.empties.map((node) => [node.row.id, node]));
    return this.emptyById.get(id);
  }

  /** The multiword token that the word is part of. Needs sound ids. */
  rangeOver(word: Node): Row | undefined {
    if (this.ranges.length === 0) return undefined;
    if (!this.rangeByPosition) {
      this.rangeByPosition = new Array<Row | undefined>(this.words.length + 1).fill(undefined);
      for (const range of this.ranges) {
        const { first, last } = rangeOf(range);
        for (let at = first; at <= last; at++) this.rangeByPosition[at] = range;
      }
    }
    return this.rangeByPosition[word.position];
  }

  /** The positions of the words whose arcs cross others. */
  get nonProjective(): ReadonlySet<number> {
    return (this.knownNonProjective ??= new Set(this.tree.crossings.map((arc) => arc.dependent)));
  }

  /** How the tokens match `# text`. Needs sound ids. */
  get spelling(): Spelling {
    return (this.knownSpelling ??= spell(this));
  }
}
