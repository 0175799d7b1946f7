import { Range } from "vscode-languageserver";
import type { Position } from "vscode-languageserver";
import type { ProseSentence } from "../document/prose";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { diagramOf, drawable } from "../draw/diagram";
import { parsedDiagram, withSuggestions } from "../draw/opinions";
import type { Figure } from "../protocol";
import { offersIn, type Advisor } from "./code-actions";
import { rangeOfSuggestion, type Suggestions } from "./suggestions";

/** A sentence can have a problem on every line, and the Problems panel has them all. */
const MOST_PROBLEMS = 20;
/** Fixes are tried at every redrawing, so only for so many lines in all: a sentence's for each problem. */
const MOST_TRIED_LINES = 500;

export function treebankFigure(
  treebank: Treebank,
  block: StoredBlock,
  advisor: Advisor,
  suggestions?: Suggestions,
): Figure {
  const { start, sentence, problems, checked } = block;
  const suggested = suggestions?.in(block) ?? [];
  const diagram = withSuggestions(
    drawable(diagramOf(sentence, problems)),
    suggested.map(({ suggestion }) => suggestion),
  );
  const within = (line: number, from: number, to: number): Range =>
    Range.create(start + line, from, start + line, to);
  const last = sentence.lines[Math.max(block.filledLines - 1, 0)];
  const most = Math.min(MOST_PROBLEMS, Math.floor(MOST_TRIED_LINES / block.lineCount));
  const mendable =
    problems.length > 0 && most > 0 && !diagram.refused
      ? offersIn(treebank, block, advisor, (all) => all.slice(0, most))
      : [];
  return {
    diagram,
    range: Range.create(start, 0, start + last.index, last.text.length),
    wordRanges: diagram.words.map(({ line }) => within(line, 0, sentence.lines[line].text.length)),
    problems: problems.slice(0, MOST_PROBLEMS).map(({ code, severity, message, ...place }, at) => {
      const range = within(place.line, place.start, place.end);
      const offers = mendable.at(at)?.offers ?? [];
      const fixes = offers.map(({ title }) => ({ kind: "fix" as const, title, code, range }));
      return { code, severity, message, range, fixes };
    }),
    source: diagram.refused
      ? undefined
      : { uri: treebank.uri, version: treebank.version, line: start },
    checked,
    suggestions:
      suggestions &&
      suggested.map((located) => {
        const { key, message, title } = located.suggestion;
        return {
          key,
          message,
          title,
          range: rangeOfSuggestion(located),
          current: key === suggestions.current,
        };
      }),
  };
}

/** The figure of a parsed sentence, whose words stand at `spans` of a text. */
export function proseFigure(
  { sentence, spans, confidence = [] }: Omit<ProseSentence, "problems">,
  positionAt: (offset: number) => Position,
): Figure {
  const wordRanges = spans.map(({ start, end }) =>
    Range.create(positionAt(start), positionAt(end)),
  );
  const range = Range.create(wordRanges[0].start, wordRanges[wordRanges.length - 1].end);
  return { diagram: parsedDiagram(sentence, confidence), range, wordRanges, problems: [] };
}
