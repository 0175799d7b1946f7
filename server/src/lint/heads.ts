import { universalRelation } from "../conllu/attributes";
import { NO_HEAD, ROOT } from "../conllu/tree";
import { attach } from "../edit/arcs";
import { isPlainNominal } from "../ud/syntax";
import type { Analysis, Node } from "./analysis";
import { unsafe, type Fix, type FixContext } from "./problem";
import { named } from "./wording";

/** How far from a word its new head is looked for, unless DEPS or the parser points further. */
const REACH = 40;
const MOST_MOVED = 8;
const MOST_CANDIDATES = 12;
/** The parser's probability from which even a function word is offered as a head. */
const CREDIBLE = 0.02;

const NOMINAL = ["NOUN", "PROPN", "PRON", "NUM"];
const PREDICATE = ["VERB", "ADJ"];
const FUNCTIONAL = ["aux", "case", "cc", "cop", "det", "fixed", "goeswith", "mark", "punct"];

/** By relation: the tags that usually head it, and the side on which the head stands, if known. */
const USUAL: Record<string, readonly [tags: readonly string[], side?: 1 | -1]> = {
  ...usual("det case", NOMINAL, 1),
  ...usual("amod nummod", NOMINAL),
  ...usual("nmod acl appos flat", NOMINAL, -1),
  ...usual("nsubj csubj obj iobj obl advmod advcl ccomp xcomp expl parataxis", PREDICATE),
  ...usual("aux mark", PREDICATE, 1),
  ...usual("cop cc", [...NOMINAL, ...PREDICATE], 1),
  ...usual("conj fixed goeswith", [], -1),
};

function usual(relations: string, tags: readonly string[], side?: 1 | -1): typeof USUAL {
  return Object.fromEntries(relations.split(" ").map((relation) => [relation, [tags, side]]));
}

/** The relations that a word with each tag most often has. */
const RELATIONS_BY_TAG = new Map([
  ["ADJ", ["amod"]],
  ["ADP", ["case", "mark"]],
  ["ADV", ["advmod"]],
  ["AUX", ["aux", "cop"]],
  ["CCONJ", ["cc"]],
  ["DET", ["det"]],
  ["INTJ", ["discourse"]],
  ["NOUN", ["obl", "nmod", "obj", "nsubj"]],
  ["NUM", ["nummod"]],
  ["PRON", ["obl", "nmod", "obj", "nsubj"]],
  ["PROPN", ["nmod", "obl", "flat", "nsubj"]],
  ["PUNCT", ["punct"]],
  ["SCONJ", ["mark"]],
  ["VERB", ["parataxis", "advcl", "xcomp", "acl"]],
]);

export function usualRelations({ labels }: Node): string[] {
  return [...(RELATIONS_BY_TAG.get(labels.actsAs) ?? []), "dep"];
}

function crossesAnArc({ tree }: Analysis, word: number, head: number): boolean {
  const [first, last] = [Math.min(word, head), Math.max(word, head)];
  for (let at = first + 1; at < last; at++) {
    const dependents = tree.dependents(at);
    const ends = [tree.heads[at], dependents[0], dependents.at(-1)!];
    if (ends.some((end) => end !== NO_HEAD && (end < first || end > last))) return true;
  }
  return false;
}

/** A function word seldom heads anything but the rest of its own expression. */
function isOddHead(analysis: Analysis, word: Node, head: number): boolean {
  if (head === ROOT || word.relation === "fixed" || word.relation === "goeswith") return false;
  const { row, relation } = analysis.word(head);
  const isMinor =
    FUNCTIONAL.includes(relation) || (relation === "advmod" && word.relation === "nsubj");
  return isMinor && word.deps.arcs.every((arc) => arc.head !== row.id);
}

/** A guess from tags and word order, on a scale where a point is about a doubling. */
export function plausibility(analysis: Analysis, word: Node, position: number): number {
  const id = position === ROOT ? "0" : analysis.word(position).row.id;
  const inDeps = word.deps.arcs.some((arc) => arc.head === id) ? 8 : 0;
  if (position === ROOT) {
    const predicate = word.upos === "VERB" || word.hasDependent("cop");
    return inDeps + (word.relation === "root" ? 8 : 0) + (predicate ? 3 : -2);
  }
  const head = analysis.word(position);
  const [tags, side] = Object.hasOwn(USUAL, word.relation) ? USUAL[word.relation] : [[]];
  const offset = position - word.position;
  const final = word.relation === "punct" && word.position === analysis.words.length;
  return (
    inDeps -
    Math.log2(Math.abs(offset)) +
    (tags.includes(head.upos) || (word.relation === "conj" && head.upos === word.upos) ? 3 : 0) +
    (side === Math.sign(offset) ? 2 : 0) +
    (head.row.head === "0" ? (final || word.relation === "root" ? 8 : 1) : 0) -
    (crossesAnArc(analysis, word.position, position) ? 5 : 0)
  );
}

/** The word's relation under a new head: its own, unless it cannot stand there. */
export function relationFor(word: Node, head: Node | undefined, advised?: string): string {
  if (!head) return "root";
  if (word.row.deprel === "nmod" && head.upos === "VERB") return "obl";
  if (
    word.relation === "obl" &&
    isPlainNominal(head.upos, head.relation, (each) => head.hasDependent(each))
  )
    return "nmod";
  const hasOwn = word.relation !== "root" && word.relation !== "_";
  return hasOwn ? word.row.deprel : guessedRelation(word, head, advised);
}

/** A relation for a word whose own says nothing about this head. */
export function guessedRelation(word: Node, head: Node, advised?: string): string {
  if (advised !== undefined && advised !== "root") return advised;
  const inDeps = word.deps.arcs.find((arc) => arc.head === head.row.id)?.relation;
  const enhanced = inDeps && universalRelation(inDeps);
  if (enhanced !== undefined && enhanced !== "root") return enhanced;
  if (word.hasDependent("cc")) return "conj";
  if (word.upos === "AUX" && head.upos !== "VERB") return "cop";
  if (!NOMINAL.includes(word.upos)) return RELATIONS_BY_TAG.get(word.upos)?.[0] ?? "dep";
  if (!PREDICATE.includes(head.upos)) return "nmod";
  if (word.hasDependent("case")) return "obl";
  const core = word.position < head.position ? ["nsubj", "obj"] : ["obj", "nsubj"];
  return core.find((relation) => !head.hasDependent(relation)) ?? "parataxis";
}

/** The relation that the parser would give the word under that head. */
export function advisedRelation(
  word: Node,
  head: Node | undefined,
  { advice }: FixContext,
): string | undefined {
  return advice?.[word.position - 1]?.find((choice) => choice.head === head?.position)?.relation;
}

export function attachment(word: Node, head: Node | undefined, context: FixContext): Fix {
  const relation = relationFor(word, head, advisedRelation(word, head, context));
  const edit = attach(word.row, head?.row.id ?? "0", relation);
  if (!head) return unsafe(`Make ${named(word)} the root`, edit);
  if (head === word.head) return unsafe(`Label ${named(word)} as ${relation}`, edit);
  const label = relation === word.row.deprel ? "" : ` as ${relation}`;
  return unsafe(`Attach ${named(word)} to ${named(head)}${label}`, edit);
}

/** The heads that a word could take without making a cycle or a second root. */
function openHeads(analysis: Analysis, word: Node, hints: number[], top: number): number[] {
  const { tree } = analysis;
  const near = Array.from({ length: 2 * REACH + 1 }, (_, at) => word.position - REACH + at);
  const inDeps = word.deps.arcs.map((arc) => tree.positionOf(arc.head));
  const heads = new Set([ROOT, ...tree.roots.slice(0, MOST_MOVED), ...near, ...inDeps, ...hints]);
  return [...heads].filter((head) => {
    if (head < 0 || head > tree.words.length || head === tree.heads[word.position]) return false;
    return head === ROOT ? tree.roots.length === 0 : !tree.dominates(top, head);
  });
}

/**
 * Ways to give one of the words another head, likeliest first: by the parser where it has spoken.
 * The words of a cycle must leave all that hangs from `cycleTop`.
 */
export function reattachments(
  analysis: Analysis,
  words: readonly Node[],
  context: FixContext,
  cycleTop?: number,
): Fix[] {
  const options = words.slice(0, MOST_MOVED).flatMap((word) => {
    const advised = context.advice?.[word.position - 1] ?? [];
    const hints = advised.map(({ head }) => head);
    const current = analysis.tree.heads[word.position];
    const kept = advised.find(({ head }) => head === current)?.probability ?? 0;
    const keptGuess = words.length > 1 ? plausibility(analysis, word, current) : 0;
    return openHeads(analysis, word, hints, cycleTop ?? word.position).map((head) => {
      const probability = advised.find((choice) => choice.head === head)?.probability ?? 0;
      const guess = plausibility(analysis, word, head) - keptGuess;
      const odd = probability < CREDIBLE && isOddHead(analysis, word, head);
      return { word, head, gain: probability - kept, guess, odd };
    });
  });
  const sensible = options.filter(({ odd }) => !odd);
  return (sensible.length > 0 ? sensible : options)
    .sort((a, b) => b.gain - a.gain || b.guess - a.guess)
    .slice(0, MOST_CANDIDATES)
    .map(({ word, head }) =>
      attachment(word, head === ROOT ? undefined : analysis.word(head), context),
    );
}
