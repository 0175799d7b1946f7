/** Moving about a sentence's tree, and from sentence to sentence. */
import { DocumentHighlightKind, Position } from "vscode-languageserver";
import type { DocumentHighlight, Location } from "vscode-languageserver";
import { enhancedArcsOf } from "../conllu/attributes";
import { cellSpan } from "../conllu/cells";
import { nodesOf, type Field, type Row } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import type { Step } from "../protocol";
import { cellRange, spotAt, type Spot } from "./spot";

function locate({ treebank, block }: Spot, rows: readonly Row[]): Location[] {
  return rows.map((row) => ({ uri: treebank.uri, range: cellRange(block, row, "form") }));
}

/** In DEPS, and on an empty node, the enhanced graph is meant. */
function isEnhanced({ row, field }: Spot & { field?: Field }): boolean {
  return field === "deps" || row.kind === "empty";
}

export function headsAt(treebank: Treebank, position: Position): Location[] {
  const spot = spotAt(treebank, position);
  if (!spot) return [];
  const { sentence, row, field } = spot;
  const arcs = enhancedArcsOf(row.deps);
  const cursor = position.character - cellSpan(row, "deps").start;
  const pointed = field === "deps" ? arcs.filter(({ offset }) => offset <= cursor).slice(-1) : arcs;
  const heads = (isEnhanced(spot) ? pointed : [row]).map(({ head }) => head);
  return locate(
    spot,
    nodesOf(sentence).filter(({ id }) => heads.includes(id)),
  );
}

export function dependentsAt(treebank: Treebank, position: Position): Location[] {
  const spot = spotAt(treebank, position);
  if (!spot) return [];
  const depends = (node: Row): boolean =>
    (isEnhanced(spot) ? enhancedArcsOf(node.deps) : [node]).some(
      ({ head }) => head === spot.row.id,
    );
  return locate(spot, nodesOf(spot.sentence).filter(depends));
}

export function subtreeAt(treebank: Treebank, position: Position): DocumentHighlight[] {
  const spot = spotAt(treebank, position);
  if (spot?.row.kind !== "word" || spot.block.isOverlong) return [];
  const { block, sentence, row } = spot;
  const tree = new Tree(sentence);
  const top = sentence.words.indexOf(row) + 1;
  return sentence.words
    .filter((_, at) => tree.dominates(top, at + 1))
    .map((word) => ({
      range: cellRange(block, word, "form"),
      kind: word === row ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
}

function firstWord({ start, sentence }: StoredBlock): Position {
  return Position.create(start + sentence.words[0].index, 0);
}

/** Problems and unchecked sentences are looked for round the end of the file. */
export function stepFrom(treebank: Treebank, from: Position, step: Step): Position | null {
  const sentences = treebank.blocks().filter(({ hasWords }) => hasWords);
  const here = treebank.blockAt(from.line)?.start ?? 0;
  const later = ({ start }: StoredBlock): boolean => start > here;
  if (step === "next" || step === "previous" || step === "unchecked") {
    const open = step === "unchecked" ? sentences.filter(({ checked }) => !checked) : sentences;
    const block =
      step === "previous"
        ? open.findLast(({ start }) => start < here)
        : (open.find(later) ?? (step === "unchecked" ? open.at(0) : undefined));
    return block ? firstWord(block) : null;
  }
  const places = treebank
    .blocks()
    .flatMap(({ start, problems }) =>
      problems.map((each) => Position.create(start + each.line, each.start)),
    );
  const place =
    step === "nextProblem"
      ? (places.find(({ line }) => line > from.line) ?? places.at(0))
      : (places.findLast(({ line }) => line < from.line) ?? places.at(-1));
  return place ?? null;
}

export function countChecked(treebank: Treebank | undefined): { checked: number; total: number } {
  const sentences = treebank?.blocks().filter(({ hasWords }) => hasWords) ?? [];
  return { checked: sentences.filter(({ checked }) => checked).length, total: sentences.length };
}
