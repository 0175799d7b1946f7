import { Range, type Hover, type Position } from "vscode-languageserver";
import { cellSpan, fieldAt } from "../conllu/cells";
import { isRow, type Sentence } from "../conllu/sentence";
import type { Block } from "../document/treebank";
import { diagramOf, type Diagram } from "../draw/diagram";
import { excerpt } from "../draw/excerpt";
import { layOut } from "../draw/layout";
import { markdownPicture } from "../draw/markdown";
import { shorten } from "../draw/measure";
import type { Row } from "../draw/row";
import type { Theme } from "../draw/style";
import { drawText } from "../draw/text";
import { explainCell, explainWord, named, summariseWord, plain } from "./explain";

/** In pixels: about as wide as a hover gets. */
const PICTURE_WIDTH = 680;
/** A longer sentence cannot fit, so the picture shows the word's own arcs. */
const WHOLE_SENTENCE = 14;
const MOST_DEPENDENTS = 20;

function relatives({ words, arcs }: Diagram, index: number): string {
  const arc = arcs.find(({ dependent }) => dependent === index);
  const place = !arc
    ? "has no head yet"
    : arc.head !== undefined
      ? `is the *${plain(arc.relation)}* of ${named(words[arc.head])}`
      : arc.note
        ? `has no valid head: ${plain(arc.note)}`
        : "is the root";
  const below = arcs
    .filter(({ head }) => head === index)
    .map(({ dependent, relation }) => `${named(words[dependent])} *${plain(relation)}*`);
  if (below.length > MOST_DEPENDENTS) below.splice(MOST_DEPENDENTS, Infinity, "…");
  const dependents = below.length > 0 ? `Dependents: ${below.join(", ")}.` : "No dependents.";
  return `${named(words[index])} ${place}. ${dependents}`;
}

/** A hover is not tall, so its picture has only the words and their tags. */
function smallLayout(diagram: Diagram): Row[] {
  const words = diagram.words.map((word) => ({ ...word, lemma: "", id: "" }));
  return layOut({ ...diagram, words, tokens: [] }, PICTURE_WIDTH);
}

/** A terminal shows every cell whole, and a hover has no room for that. */
function shortened({ words, arcs, tokens, ...rest }: Diagram): Diagram {
  return {
    ...rest,
    words: words.map((word) => ({
      ...word,
      id: shorten(word.id),
      form: shorten(word.form),
      upos: shorten(word.upos),
    })),
    arcs: arcs.map((arc) => ({
      ...arc,
      relation: shorten(arc.relation),
      note: arc.note && shorten(arc.note),
    })),
    tokens: tokens.map((token) => ({ ...token, form: shorten(token.form) })),
  };
}

function picture(whole: Diagram, index: number, theme: Theme | undefined): string {
  const fits = whole.words.length <= WHOLE_SENTENCE && smallLayout(whole).length === 1;
  const { diagram, focus } = fits ? { diagram: whole, focus: index } : excerpt(whole, index);
  if (theme) return markdownPicture(smallLayout(diagram), theme, focus);
  // No line can close the fence, since each has a numeric id or the mark of an error.
  return `\`\`\`text\n${drawText(shortened(diagram))}\`\`\``;
}

function hoverOf(parts: readonly string[], range: Range): Hover {
  return { contents: { kind: "markdown", value: parts.join("\n\n") }, range };
}

export function treebankHover(
  { start, sentence, problems }: Block,
  { line, character }: Position,
  language: string | undefined,
  theme?: Theme,
): Hover | null {
  const row = sentence.lines.at(line - start);
  const field = row && isRow(row) && fieldAt(row, character);
  if (!field) return null;
  const parts = [explainCell(row, field, sentence, language === "it")];
  const diagram = diagramOf(sentence, problems);
  const index = diagram.words.findIndex((word) => word.line === row.index);
  if (index >= 0) parts.push("---", relatives(diagram, index), picture(diagram, index, theme));
  const cell = cellSpan(row, field);
  return hoverOf(parts, Range.create(line, cell.start, line, cell.end));
}

/** `indexes` are the words of one token. */
export function proseHover(
  sentence: Sentence,
  indexes: readonly number[],
  range: Range,
  theme?: Theme,
): Hover {
  const diagram = diagramOf(sentence);
  const rows = indexes.map((index) => sentence.words[index]);
  const summaries = rows.map(
    (row, i) => `${summariseWord(row)}  \n${relatives(diagram, indexes[i])}`,
  );
  return hoverOf(
    [...summaries, picture(diagram, indexes[0], theme), ...rows.map(explainWord)],
    range,
  );
}
