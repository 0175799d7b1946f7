import { Range } from "vscode-languageserver";
import type { Position } from "vscode-languageserver";
import type { Sentence } from "../conllu/sentence";
import type { Block, Treebank } from "../document/treebank";
import { diagramOf } from "../draw/diagram";
import type { Span } from "../parse/parser";
import type { Figure } from "../protocol";

/** A sentence can have a problem on every line, and the Problems panel has them all. */
const MOST_PROBLEMS = 20;

export function treebankFigure({ start, sentence, problems }: Block): Figure {
  const diagram = diagramOf(sentence, problems);
  const within = (line: number, from: number, to: number): Range =>
    Range.create(start + line, from, start + line, to);
  const last = sentence.lines.findLast(({ kind }) => kind !== "blank") ?? sentence.lines[0];
  return {
    diagram,
    range: Range.create(start, 0, start + last.index, last.text.length),
    wordRanges: diagram.words.map(({ line }) => within(line, 0, sentence.lines[line].text.length)),
    problems: problems.slice(0, MOST_PROBLEMS).map(({ code, severity, message, ...place }) => ({
      code,
      severity,
      message,
      range: within(place.line, place.start, place.end),
    })),
  };
}

/** The figure of a parsed sentence, whose words stand at `spans` of a text. */
export function proseFigure(
  sentence: Sentence,
  spans: readonly Span[],
  positionAt: (offset: number) => Position,
): Figure {
  const wordRanges = spans.map(({ start, end }) =>
    Range.create(positionAt(start), positionAt(end)),
  );
  const range = Range.create(wordRanges[0].start, wordRanges[wordRanges.length - 1].end);
  // The parser's `sent_id` means nothing to a reader of the text.
  return { diagram: { ...diagramOf(sentence), id: "" }, range, wordRanges, problems: [] };
}

export function sentenceStarts(treebank: Treebank, from: number, to: number): number[] {
  const starts: number[] = [];
  for (let block = treebank.blockAt(from); block && block.start <= to;) {
    starts.push(block.start);
    const next = treebank.blockAt(block.start + block.lineCount);
    block = next === block ? undefined : next;
  }
  return starts;
}
