import { Range } from "vscode-languageserver";
import type { Diagnostic, Hover, Position } from "vscode-languageserver";
import type { Paragraph, Prose, ProseSentence } from "../document/prose";
import type { Theme } from "../draw/style";
import type { Figure } from "../protocol";
import { diagnosticOf } from "./diagnostics";
import { proseFigure } from "./figure";
import { proseHover } from "./hover";

interface Found {
  readonly paragraph: Paragraph;
  readonly parsed: ProseSentence;
  /** In the paragraph. */
  readonly offset: number;
}

/** Finds nothing if the text changes while the parser works, since the position is then stale. */
async function sentenceAt(prose: Prose, position: Position): Promise<Found | undefined> {
  const { version } = prose.document;
  const at = prose.document.offsetAt(position);
  const paragraph = prose.paragraphs.find(({ start, end }) => start <= at && at <= end);
  if (!paragraph) return undefined;
  const offset = at - paragraph.start;
  const sentences = await prose.sentencesOf(paragraph);
  const parsed = sentences.findLast(({ spans }) => spans[0].start <= offset);
  return parsed && prose.document.version === version ? { paragraph, parsed, offset } : undefined;
}

function rangeOfWord(
  { document }: Prose,
  { start }: Paragraph,
  { spans }: ProseSentence,
  word: number,
): Range {
  return Range.create(
    document.positionAt(start + spans[word].start),
    document.positionAt(start + spans[word].end),
  );
}

export async function hoverInProse(
  prose: Prose,
  position: Position,
  theme?: Theme,
): Promise<Hover | null> {
  const found = await sentenceAt(prose, position);
  if (!found) return null;
  const { paragraph, parsed, offset } = found;
  const words = parsed.spans.flatMap(({ start, end }, word) =>
    start <= offset && offset < end ? [word] : [],
  );
  if (words.length === 0) return null;
  return proseHover(parsed.sentence, words, rangeOfWord(prose, paragraph, parsed, words[0]), theme);
}

export async function figureInProse(prose: Prose, position: Position): Promise<Figure | null> {
  const found = await sentenceAt(prose, position);
  if (!found) return null;
  const { paragraph, parsed } = found;
  const positionAt = (offset: number): Position =>
    prose.document.positionAt(paragraph.start + offset);
  return proseFigure(parsed.sentence, parsed.spans, positionAt);
}

/** A treebank's diagnostics, moved from the lines of the parse to the words of the text. */
export function proseDiagnostics(
  prose: Prose,
  paragraph: Paragraph,
  parsed: ProseSentence,
  rulesPage: string,
): Diagnostic[] {
  return parsed.problems.map((problem) => {
    const word = parsed.sentence.words.findIndex(({ index }) => index === problem.line);
    return {
      ...diagnosticOf(problem, 0, rulesPage),
      range: rangeOfWord(prose, paragraph, parsed, word),
    };
  });
}
