import type { Position } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { readSentences } from "../conllu/read";
import type { Parser } from "../parse/parser";
import type { Figure, Parse } from "../protocol";
import { proseFigure } from "./figure";

/** Parses a text that begins at `start` in its document. `onProgress` gets the share done. */
export async function parseProse(
  parser: Parser,
  { text, start }: { text: string; start: Position },
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Parse> {
  const lines = TextDocument.create("", "plaintext", 0, text);
  const positionAt = (offset: number): Position => {
    const { line, character } = lines.positionAt(offset);
    return { line: start.line + line, character: character + (line === 0 ? start.character : 0) };
  };
  const figures: Figure[] = [];
  let conllu = "";
  let percent = 0;
  for await (const parsed of parser.parseText([text], { signal })) {
    figures.push(proseFigure(readSentences(parsed.conllu)[0], parsed.spans, positionAt));
    conllu += parsed.conllu;
    const reached = Math.floor((100 * parsed.spans[0].start) / text.length);
    if (reached > percent) onProgress((percent = reached) / 100);
  }
  return { figures, conllu };
}
