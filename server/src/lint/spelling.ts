import { hasSpaceAfter, type Row } from "../conllu/sentence";
import type { Analysis } from "./analysis";
import { only } from "./header";
import { isSpaceAt, skipSpace } from "./space";

/** How a sentence's tokens match its `# text`. Without exactly one such comment, nothing is amiss. */
export interface Spelling {
  /** The first token that is not next in the text, and the text that stands there instead. */
  mismatch?: { readonly token: Row; readonly found: string };
  /** Tokens that run on into the next without `SpaceAfter=No`. */
  readonly unspaced: Row[];
  /** What is left of the text after the last token. */
  rest: string;
  /** The last token that was found in the text. */
  last?: Row;
}

export function spell(analysis: Analysis): Spelling {
  const spelling: Spelling = { mismatch: undefined, unspaced: [], rest: "", last: undefined };
  const text = only(analysis.header.texts)?.value;
  if (text === undefined) return spelling;
  let at = 0;
  let position = 0;
  for (const token of analysis.sentence.lines) {
    if (token.kind !== "word" && token.kind !== "range") continue;
    if (token.kind === "word" && analysis.rangeOver(analysis.word(++position))) continue;
    if (!text.startsWith(token.form, at)) {
      spelling.mismatch ??= { token, found: text.slice(at) };
      continue;
    }
    at += token.form.length;
    spelling.last = token;
    if (at === text.length || !hasSpaceAfter(token)) continue;
    if (isSpaceAt(text, at)) at = skipSpace(text, at + 1);
    else spelling.unspaced.push(token);
  }
  spelling.rest = text.slice(at);
  return spelling;
}
