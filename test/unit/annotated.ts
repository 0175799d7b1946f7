import { readSentences } from "../../server/src/conllu/read";

/**
 * CoNLL-U from words written as `form/UPOS/head/relation`, then optionally `/FEATS/DEPS/MISC`.
 * A multiword token is `2-3:al`, and an empty node starts with its id: `2.1:form/UPOS/...`.
 */
export function conlluFrom(words: string, ...comments: string[]) {
  let count = 0;
  const rows = words.split(/\s+/).map((word) => {
    const [, id = ++count, rest] = /^(?:(\d+[-.]\d+):)?(.*)/.exec(word)!;
    const [form, upos, head, relation, feats, deps, misc] = rest.split("/");
    const lemma = upos && form.toLowerCase();
    return [id, form, lemma, upos, "", feats, head, relation, deps, misc]
      .map((cell) => cell || "_")
      .join("\t");
  });
  return `${[...comments.map((comment) => `# ${comment}`), ...rows].join("\n")}\n\n`;
}

export function sentenceFrom(words: string, ...comments: string[]) {
  return readSentences(conlluFrom(words, ...comments))[0];
}
