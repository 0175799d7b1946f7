import { commentValue, hasSpaceAfter, tokensOf, type Sentence } from "../conllu/sentence";
import { sharedEnds } from "./changes";
import { setComment } from "./comments";

/** Each token's form, with a tab if a space follows it. */
function spellingOf(sentence: Sentence): string[] {
  return tokensOf(sentence).map(({ row }) => row.form + (hasSpaceAfter(row) ? "\t" : ""));
}

/** The white space after each token, if the tokens do spell the text. */
function gapsIn(text: string, spelling: readonly string[]): string[] | undefined {
  const gaps: string[] = [];
  let rest = text;
  for (const token of spelling) {
    const form = token.replace("\t", "");
    if (!rest.startsWith(form)) return undefined;
    rest = rest.slice(form.length);
    const gap = form === token ? "" : /^\s*/.exec(rest)![0];
    gaps.push(gap);
    rest = rest.slice(gap.length);
  }
  return rest === "" ? gaps : undefined;
}

/**
 * Makes `# text` follow a change of tokens, and keeps its own white space around the others.
 * A text that the tokens did not spell may be the right one of the two, so it stays.
 */
export function respell(before: Sentence, after: Sentence): Sentence {
  const text = commentValue(before, "text");
  const [old, now] = [before, after].map(spellingOf);
  const gaps = text === undefined ? undefined : gapsIn(text, old);
  if (!gaps) return after;
  const [head, tail] = sharedEnds(old, now);
  const pieces = now.map((token, at) => {
    const fromEnd = now.length - at;
    const gap = at < head ? gaps[at] : fromEnd <= tail + 1 ? gaps.at(-fromEnd) : undefined;
    return token.replace("\t", gap || " ");
  });
  return setComment(after, "text", pieces.join("").trimEnd());
}
