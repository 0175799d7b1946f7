import { readSentences } from "../../server/src/conllu/read";
import { parsedDiagram } from "../../server/src/draw/opinions";
import type { Figure, Parse, ParsedProse, Position } from "../../server/src/protocol";

export function figureOf({ conllu, places, confidence }: ParsedProse): Figure {
  const [sentence] = readSentences(conllu);
  const place = (at: number): Position => ({ line: places[2 * at], character: places[2 * at + 1] });
  const wordRanges = sentence.words.map((_, at) => ({
    start: place(2 * at),
    end: place(2 * at + 1),
  }));
  const range = { start: wordRanges[0].start, end: wordRanges.at(-1)!.end };
  return { diagram: parsedDiagram(sentence, confidence), range, wordRanges, problems: [] };
}

export function conlluOf({ sentences }: Parse): string {
  return sentences.map(({ conllu }) => conllu).join("");
}
