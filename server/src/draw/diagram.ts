import { enhancedArcsOf } from "../conllu/attributes";
import { salvage } from "../conllu/salvage";
import { commentValue, nodesOf, textOf, tokensOf } from "../conllu/sentence";
import type { Field, Row, Sentence } from "../conllu/sentence";
import { NO_HEAD, ROOT, Tree } from "../conllu/tree";
import { shorten } from "./measure";

/** Twice the longest sentence in UD. The room that arcs need grows with the square of this. */
export const MOST_WORDS = 2000;

const MOST_ENHANCED = 5 * MOST_WORDS;

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

export interface Word {
  readonly id: string;
  readonly form: string;
  /** These three are empty where the file has `_`. */
  readonly lemma: string;
  readonly upos: string;
  readonly feats: string;
  /** The index of its line in the sentence. */
  readonly line: number;
  readonly mark?: "error" | "warning" | "disputed";
  readonly empty?: boolean;
}

/** Its ends are indexes in the diagram's words. */
export interface Arc {
  readonly dependent: number;
  /** Absent for a root, and where the head cannot be drawn; then `note` says why. */
  readonly head?: number;
  readonly relation: string;
  readonly note?: string;
  readonly mark?: "error" | "warning" | "crossing" | "doubtful" | "disputed" | "suggested";
  /** The parser's, where it is in doubt. It is drawn only if the `Look` asks for `doubts`. */
  readonly probability?: number;
  /** An enhanced arc that only repeats the basic one. */
  readonly repeats?: boolean;
}

export interface MultiwordToken {
  readonly form: string;
  readonly first: number;
  readonly last: number;
}

/** The enhanced graph. The ends of its arcs are indexes in its own nodes: words and empty nodes. */
export interface Graph {
  readonly nodes: readonly Word[];
  readonly arcs: readonly Arc[];
}

/** What there is to draw of a sentence, however broken: plain data that can cross a process. */
export interface Diagram {
  readonly id: string;
  readonly text: string;
  readonly words: readonly Word[];
  readonly arcs: readonly Arc[];
  readonly tokens: readonly MultiwordToken[];
  readonly rightToLeft?: boolean;
  /** Absent where no DEPS is filled. It is drawn only once `withLook` has made it `enhanced`. */
  readonly graph?: Graph;
  /** The arcs that a second opinion prefers. `withLook` adds them to `enhanced`. */
  readonly suggested?: readonly Arc[];
  /** The arcs to draw below the words. */
  readonly enhanced?: readonly Arc[];
  readonly showsFeatures?: boolean;
  /** Why its words have been left out. */
  readonly refused?: string;
}

/** A problem that a checker found, to be marked on its word or arc. */
export interface Finding {
  readonly line: number;
  readonly field?: Field;
  readonly severity: string;
}

function filled(cell: string): string {
  return cell === "_" ? "" : cell;
}

function arcsOf(tree: Tree, markOf: (row: Row) => Word["mark"]): Arc[] {
  const broken = new Set([...tree.cycles.flat(), ...(tree.roots.length > 1 ? tree.roots : [])]);
  const crossing = new Set(tree.crossings.map(({ dependent }) => dependent));
  return tree.words.flatMap((row, dependent): Arc[] => {
    const position = dependent + 1;
    const head = tree.heads[position];
    const arc = { dependent, relation: row.deprel };
    if (row.head === "_" && row.deprel === "_") return [];
    if (head === position) return [{ ...arc, mark: "error", note: "its own head" }];
    if (head === NO_HEAD) {
      return [
        { ...arc, mark: "error", note: row.head === "_" ? "no head" : `no word ${row.head}` },
      ];
    }
    const found = broken.has(position) ? "error" : markOf(row);
    const mark = found !== "error" && crossing.has(position) ? "crossing" : found;
    return [{ ...arc, mark, head: head === ROOT ? undefined : head - 1 }];
  });
}

function enhancedArcs(nodes: readonly Row[]): Arc[] {
  const indexes = new Map(nodes.map(({ id }, index) => [id, index]));
  return nodes.flatMap((node, dependent) =>
    enhancedArcsOf(node.deps).map(({ head: id, relation = "" }): Arc => {
      const head = indexes.get(id);
      if (id !== "0" && (head === undefined || head === dependent)) {
        const note = head === undefined ? `no node ${id}` : "its own head";
        return { dependent, relation, mark: "error", note };
      }
      return { dependent, head, relation, repeats: id === node.head && relation === node.deprel };
    }),
  );
}

/** By the script of most of its words, since a name or a number may come first. */
function isRightToLeft(words: readonly Row[]): boolean {
  const count = (script: RegExp): number => words.filter(({ form }) => script.test(form)).length;
  return 2 * count(RIGHT_TO_LEFT) > count(/\p{L}/u);
}

export function diagramOf(source: Sentence, findings: readonly Finding[] = []): Diagram {
  const sentence = salvage(source);
  const { lines } = sentence;

  const marks = { word: new Map<number, Word["mark"]>(), arc: new Map<number, Word["mark"]>() };
  for (const { line, field, severity } of findings) {
    if (severity !== "error" && severity !== "warning") continue;
    const onArc = (field === "head" || field === "deprel") && source.lines[line] === lines[line];
    const marked = onArc ? marks.arc : marks.word;
    if (marked.get(line) !== "error") marked.set(line, severity);
  }

  const indexes = new Map(sentence.words.map((row, index) => [row, index]));
  const tokens = tokensOf(sentence).flatMap(({ row, words }) => {
    const first = indexes.get(words[0]);
    if (row.kind !== "range" || first === undefined) return [];
    return [{ form: row.form, first, last: first + words.length - 1 }];
  });
  const wordOf = ({ kind, id, form, lemma, upos, feats, index }: Row): Word => ({
    id,
    form,
    lemma: filled(lemma),
    upos: filled(upos),
    feats: filled(feats),
    line: index,
    mark: source.lines[index].kind === "unreadable" ? "error" : marks.word.get(index),
    empty: kind === "empty" || undefined,
  });
  const nodes = nodesOf(sentence);
  const hasGraph = nodes.some(({ kind, deps }) => kind === "empty" || deps !== "_");
  return {
    id: commentValue(source, "sent_id") ?? "",
    text: commentValue(source, "text") ?? textOf(sentence),
    words: sentence.words.map(wordOf),
    arcs: arcsOf(new Tree(sentence), (row) => marks.arc.get(row.index)),
    tokens,
    rightToLeft: isRightToLeft(sentence.words),
    graph: hasGraph ? { nodes: nodes.map(wordOf), arcs: enhancedArcs(nodes) } : undefined,
  };
}

/** Why a diagram cannot be drawn, if it cannot. */
export function refusal({ words, graph, refused }: Diagram): string | undefined {
  const { length } = graph?.nodes ?? words;
  if (length > MOST_WORDS) {
    return `The sentence has ${length} words, and a tree can show ${MOST_WORDS}. Split it into sentences.`;
  }
  if (graph && graph.arcs.length > MOST_ENHANCED) {
    return `The sentence has ${graph.arcs.length} enhanced arcs, and a tree can show ${MOST_ENHANCED}. Check its DEPS.`;
  }
  return refused;
}

/** One that cannot be drawn keeps only the reason, so that it is quick to send. */
export function drawable(diagram: Diagram): Diagram {
  const refused = refusal(diagram);
  if (!refused) return diagram;
  return { id: diagram.id, text: shorten(diagram.text), words: [], arcs: [], tokens: [], refused };
}
