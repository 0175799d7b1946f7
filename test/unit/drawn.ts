import { readSentences } from "../../server/src/conllu/read";
import { diagramOf } from "../../server/src/draw/diagram";

/** CoNLL-U from words written as `form/head/relation`, or `form/head/relation/UPOS`. */
export function conlluOf(words: string): string {
  const rows = words.split(" ").map((word, index) => {
    const [form, head, relation, upos = "_"] = word.split("/");
    return [index + 1, form, "_", upos, "_", "_", head, relation, "_", "_"].join("\t");
  });
  return `${rows.join("\n")}\n\n`;
}

export function diagramFrom(conllu: string) {
  return diagramOf(readSentences(conllu)[0]);
}
