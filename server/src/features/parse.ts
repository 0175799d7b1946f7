import type { Position } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../conllu/cells";
import { indexAt } from "../document/bisect";
import { markdownParagraphs, sourceSpan } from "../document/markdown";
import type { Parser } from "../parse/parser";
import type { ParsedProse, Requests } from "../protocol";

interface Excerpt {
  readonly text: string;
  /** Where a stretch of `text` stands in the source. */
  readonly locate: (span: Span) => Span;
}

function proseOfMarkdown(source: string): Excerpt {
  let text = "";
  const paragraphs = markdownParagraphs(source).map((paragraph) => {
    const at = text.length;
    text += `${paragraph.text}\n\n`;
    return { at, paragraph };
  });
  const locate = ({ start, end }: Span): Span => {
    const { at, paragraph } = paragraphs[indexAt(paragraphs, ({ at }) => at, start)];
    return sourceSpan(paragraph, { start: start - at, end: end - at });
  };
  return { text, locate };
}

/** Parses a text that begins at `start` in its document. `onProgress` gets the share done. */
export async function parseProse(
  parser: Parser,
  { text: source, start, languageId }: Requests["albero/parse"][0],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<ParsedProse[]> {
  const lines = TextDocument.create("", "plaintext", 0, source);
  const { text, locate }: Excerpt =
    languageId === "markdown" ? proseOfMarkdown(source) : { text: source, locate: (span) => span };
  const positionAt = (offset: number): Position => {
    const { line, character } = lines.positionAt(offset);
    return { line: start.line + line, character: character + (line === 0 ? start.character : 0) };
  };
  const sentences: ParsedProse[] = [];
  let percent = 0;
  for await (const parsed of parser.parseText([text], { signal, confidence: true })) {
    const { conllu, spans, confidence = [] } = parsed;
    const places = spans
      .map(locate)
      .flatMap(({ start, end }) => [positionAt(start), positionAt(end)])
      .flatMap(({ line, character }) => [line, character]);
    sentences.push({ conllu, places, confidence });
    const reached = Math.floor((100 * parsed.spans[0].start) / text.length);
    if (reached > percent) onProgress((percent = reached) / 100);
  }
  return sentences;
}
