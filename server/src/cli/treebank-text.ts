/** The text of a CoNLL-U file, unless it is something else or too much to hold. */
import { Failure } from "./failure";
import { displayName, readChunks } from "./input";

/** A comment of the format, a first word after a tab or spaces, or any ten columns. */
const SIGN_OF_CONLLU =
  /^[\ufeff \t]*(?:#\s?(?:sent_id|text|global\.columns)\s?=|1(?:\t|\s.*\s_))|(?:\t[^\t\r\n]+){9}/m;
const NO_COMMENT = /^(?!\ufeff?#).*\p{L}/mu;
/** How far into a file its first sentence is looked for. */
const OPENING = 50_000;

const SENTENCE_START = /(?:\n[^\S\n]*\n|\r[ \t]*\r)[ \t]*\S/;
const LINE_END = /\r\n?|\n/g;
const MOST_LINES = 250_000;
const MOST_CHARACTERS = 25_000_000;

async function* unlessProse(chunks: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let opening: string | undefined = "";
  const refuseProse = (text: string): void => {
    if (!NO_COMMENT.test(text)) return;
    throw new Failure(
      `${name} is not CoNLL-U. If it is Italian text, run albero parse --input text on it first.`,
    );
  };
  for await (const chunk of chunks) {
    if (opening === undefined) {
      yield chunk;
      continue;
    }
    opening += chunk;
    if (!SIGN_OF_CONLLU.test(opening)) {
      if (opening.length < OPENING) continue;
      refuseProse(opening);
    }
    yield opening;
    opening = undefined;
  }
  if (opening === undefined) return;
  refuseProse(opening);
  yield opening;
}

/** A sentence is held whole, so one that never ends is refused while it is still being read. */
async function* unlessEndless(chunks: AsyncIterable<string>, name: string): AsyncGenerator<string> {
  let [lines, characters, tail] = [0, 0, ""];
  for await (const chunk of chunks) {
    if (SENTENCE_START.test(tail + chunk)) lines = characters = 0;
    else
      [lines, characters] = [lines + chunk.split(LINE_END).length - 1, characters + chunk.length];
    if (lines > MOST_LINES || characters > MOST_CHARACTERS) {
      throw new Failure(
        `${name}: a sentence runs past ${MOST_LINES} lines or ${MOST_CHARACTERS} characters. Put one blank line after each sentence.`,
      );
    }
    tail = (tail + chunk.slice(-80)).slice(-80);
    yield chunk;
  }
}

export function treebankChunks(path: string, encoding: string): AsyncGenerator<string> {
  const name = displayName(path);
  return unlessEndless(unlessProse(readChunks(path, encoding), name), name);
}
