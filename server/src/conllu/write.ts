import type { Cells, Sentence } from "./sentence";

export function writeSentence(sentence: Sentence): string {
  let source = "";
  for (const line of sentence.lines) source += line.text + line.end;
  return source;
}

/** One line of ten cells, without its line end. */
export function writeRow(row: Cells): string {
  const { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc } = row;
  return `${id}\t${form}\t${lemma}\t${upos}\t${xpos}\t${feats}\t${head}\t${deprel}\t${deps}\t${misc}`;
}
