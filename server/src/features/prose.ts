import { Range } from "vscode-languageserver";
import type { Diagnostic, Hover, Position } from "vscode-languageserver";
import type { Span } from "../conllu/cells";
import type { Passage } from "../document/passages";
import type { Prose, ProseSentence } from "../document/prose";
import type { Theme } from "../draw/style";
import type { Figure } from "../protocol";
import { diagnosticOf } from "./diagnostics";
import { proseFigure } from "./figure";
import { proseHover } from "./hover";

/** With its words' places in the document. Nothing, if the text changes while the parser works. */
async function sentenceAt(prose: Prose, position: Position): Promise<ProseSentence | undefined> {
  const { version } = prose.document;
  const at = prose.document.offsetAt(position);
  const passage = prose.passageAt(at);
  if (!passage) return undefined;
  const sentences = await prose.sentencesOf(passage);
  const parsed = sentences.findLast(({ spans }) => passage.locate(spans[0]).start <= at);
  if (!parsed || prose.document.version !== version) return undefined;
  return { ...parsed, spans: parsed.spans.map(passage.locate) };
}

function rangeIn({ document }: Prose, { start, end }: Span): Range {
  return Range.create(document.positionAt(start), document.positionAt(end));
}

export async function hoverInProse(
  prose: Prose,
  position: Position,
  theme?: Theme,
): Promise<Hover | null> {
  const parsed = await sentenceAt(prose, position);
  if (!parsed) return null;
  const at = prose.document.offsetAt(position);
  const words = parsed.spans.flatMap(({ start, end }, word) =>
    start <= at && at < end ? [word] : [],
  );
  if (words.length === 0) return null;
  return proseHover(parsed.sentence, words, rangeIn(prose, parsed.spans[words[0]]), theme);
}

export async function figureInProse(prose: Prose, position: Position): Promise<Figure | null> {
  const parsed = await sentenceAt(prose, position);
  return parsed ? proseFigure(parsed, (offset) => prose.document.positionAt(offset)) : null;
}

/** A treebank's diagnostics, moved to the words of the passages that have been parsed so far. */
export function proseDiagnostics(prose: Prose, rulesPage: string): Diagnostic[] {
  const within = (passage: Passage, { problems, sentence, spans }: ProseSentence): Diagnostic[] =>
    problems.map((problem) => {
      const word = sentence.words.findIndex(({ index }) => index === problem.line);
      const range = rangeIn(prose, passage.locate(spans[word]));
      return { ...diagnosticOf(problem, 0, rulesPage), range };
    });
  return prose.passages.flatMap(
    (passage) => prose.knownOf(passage)?.flatMap((parsed) => within(passage, parsed)) ?? [],
  );
}
