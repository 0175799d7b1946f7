/** The features that Grew gives to nodes and edges. */
import { attributeValue, universalRelation } from "../conllu/attributes";
import { tokensOf, type Sentence } from "../conllu/sentence";
import { ANCHOR, asSeen, ENHANCED_PREFIX, type Graph, type GraphNode } from "./graph";
import { QueryError, type Lexeme } from "./scanner";

export type NodeFeature = (graph: Graph, node: number) => string | undefined;

export const MISC_PREFIX = "__MISC__";

function filled(cell: string): string | undefined {
  return cell === "_" ? undefined : cell;
}

function wordform(node: GraphNode): string | undefined {
  if (node === ANCHOR) return undefined;
  return node.kind === "empty" ? "__EMPTY__" : (attributeValue(node.misc, "wordform") ?? node.form);
}

const textforms = new WeakMap<Sentence, Map<number, string>>();

/** By line. A multiword token's form stands on its first word, and `_` on the others. */
function textformsOf(sentence: Sentence): Map<number, string> {
  const forms = tokensOf(sentence).flatMap(({ row, words }) =>
    words.map(({ index }, at) => [index, at === 0 ? asSeen(row.form) : "_"] as const),
  );
  return new Map(forms);
}

function textform({ nodes, sentence }: Graph, node: number): string | undefined {
  if (nodes[node].kind === "empty") return "_";
  if (!textforms.has(sentence)) textforms.set(sentence, textformsOf(sentence));
  return textforms.get(sentence)!.get(nodes[node].index);
}

const BUILT_IN = new Map<string, NodeFeature>([
  ["form", ({ nodes }, node) => nodes[node].form],
  ["lemma", ({ nodes }, node) => filled(nodes[node].lemma)],
  ["upos", ({ nodes }, node) => filled(nodes[node].upos)],
  ["xpos", ({ nodes }, node) => filled(nodes[node].xpos)],
  ["wordform", ({ nodes }, node) => wordform(nodes[node])],
  ["textform", textform],
  ["__id__", (_, node) => String(node)],
]);

/** Names that people try, and that would silently match nothing. */
const MISTAKEN: readonly [RegExp, string][] = [
  [/^(?:deprel|head|deps)$/i, "Relations are edges, as in H -[nsubj]-> X."],
  [/^(?:feats|misc)$/i, "Name one feature, as in X [Number=Plur]."],
  [/^(?:id|position)$/i, "Compare places with <, << or delta(X,Y)."],
  [/^(?:FORM|LEMMA|UPOS|XPOS|phon|cat|pos)$/, "The columns are form, lemma, upos and xpos."],
  [/^__RAW_MISC__$/, "Name one attribute of MISC."],
];

/** `Number[psor]` for `Number__psor`, and `Case` for `__MISC__Case`. */
export function attributeName(feature: string): string {
  return feature.replace(MISC_PREFIX, "").replace(/(?<=.)__([a-z0-9]+)$/, "[$1]");
}

export function nodeFeature({ text, offset }: Lexeme): NodeFeature {
  const builtIn = BUILT_IN.get(text);
  if (builtIn) return builtIn;
  const advice = MISTAKEN.find(([names]) => names.test(text))?.[1];
  if (advice) throw new QueryError(`${text} is no feature of a node. ${advice}`, offset);
  const name = attributeName(text);
  const [first, later] = [`${name}=`, `|${name}=`];
  // This runs on every word, and `attributeValue` would take the whole cell apart.
  const valueIn = (cell: string): string | undefined => {
    const at = cell.indexOf(later) + 1;
    if (at === 0 && !cell.startsWith(first)) return undefined;
    const end = cell.indexOf("|", at);
    return cell.slice(at + first.length, end < 0 ? cell.length : end);
  };
  if (text.startsWith(MISC_PREFIX)) return ({ nodes }, node) => valueIn(nodes[node].misc);
  return ({ nodes }, node) => valueIn(nodes[node].feats) ?? valueIn(nodes[node].misc);
}

function relationOf(label: string): string {
  return label.startsWith(ENHANCED_PREFIX) ? label.slice(ENHANCED_PREFIX.length) : label;
}

function subtypeOf(label: string): string | undefined {
  const relation = relationOf(label);
  return relation.slice(universalRelation(relation).length + 1) || undefined;
}

export function edgeFeature({ text, offset }: Lexeme): (label: string) => string | undefined {
  if (text === "1") return (label) => universalRelation(relationOf(label));
  if (text === "2") return subtypeOf;
  if (text === "enhanced") return (label) => (relationOf(label) === label ? undefined : "yes");
  throw new QueryError(`${text} is no part of a label. The parts are 1, 2 and enhanced.`, offset);
}
