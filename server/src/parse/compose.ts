import type { AnnotatedSentence } from "./annotation";
import { writtenForm } from "./normalise";
import type { ParsedSentence, Span } from "./parser";
import type { SourceSentence } from "./segment/stream";

const NO_ANNOTATION = "_\t_\t_\t_\t_\t_";

/** A name as an id: UD allows no space in one, and keeps the slash for parallel treebanks. */
export function asId(name: string): string {
  return writtenForm(name.replace(/[\s/\\]+/g, "_"));
}

function row(id: string | number, form: string, annotation: string, misc: string): string {
  return `${id}\t${form}\t${annotation}\t_\t${misc}\n`;
}

/** Writes a segmented and annotated sentence as CoNLL-U. `number` counts from 1 in its document. */
export function composeSentence(
  { tokens, ranges, opensParagraph }: SourceSentence,
  { cells, confidence }: AnnotatedSentence,
  documentId: string | undefined,
  number: number,
): ParsedSentence {
  const annotations = cells.split("\n");
  const spans: Span[] = [];
  let text = "";
  let rows = "";
  tokens.forEach(({ form, words, spaceAfter, start, end }, index) => {
    text += spaceAfter && index < tokens.length - 1 ? `${form} ` : form;
    let misc = spaceAfter ? "_" : "SpaceAfter=No";
    if (ranges.length > 0) misc = `${spaceAfter ? "" : `${misc}|`}TokenRange=${ranges[index]}`;
    if (words.length > 1) {
      rows += row(`${spans.length + 1}-${spans.length + words.length}`, form, NO_ANNOTATION, misc);
      misc = "_";
    }
    for (const word of words) {
      const id = spans.push({ start, end });
      rows += row(id, word, annotations[id - 1], misc);
    }
  });
  let opening = opensParagraph ? "# newpar\n" : "";
  if (number === 1) opening = `# newdoc${documentId ? ` id = ${documentId}` : ""}\n${opening}`;
  const id = documentId ? `${documentId}-${number}` : number;
  return { conllu: `${opening}# sent_id = ${id}\n# text = ${text}\n${rows}\n`, spans, confidence };
}
