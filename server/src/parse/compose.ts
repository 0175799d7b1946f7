import { writeRow } from "../conllu/write";
import type { Annotation } from "./annotate";
import { writtenForm } from "./normalise";
import type { ParsedSentence, Span } from "./parser";
import type { SourceSentence } from "./segment/stream";

const NO_ANNOTATION: Annotation = {
  lemma: "_",
  upos: "_",
  xpos: "_",
  feats: "_",
  head: "_",
  deprel: "_",
};

/** A name as an id: UD allows no space in one, and keeps the slash for parallel treebanks. */
export function asId(name: string): string {
  return writtenForm(name.replace(/[\s/\\]+/g, "_"));
}

/** Writes a segmented and annotated sentence as CoNLL-U. `number` counts from 1 in its document. */
export function composeSentence(
  { tokens, ranges, opensParagraph }: SourceSentence,
  annotations: readonly Annotation[],
  documentId: string | undefined,
  number: number,
): ParsedSentence {
  const lines: string[] = [];
  if (number === 1) lines.push(documentId ? `# newdoc id = ${documentId}` : "# newdoc");
  if (opensParagraph) lines.push("# newpar");
  const text = tokens.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join("");
  lines.push(
    `# sent_id = ${documentId ? `${documentId}-` : ""}${number}`,
    `# text = ${text.trimEnd()}`,
  );

  const spans: Span[] = [];
  const addRow = (id: string, form: string, annotation: Annotation, misc: string): unknown =>
    lines.push(writeRow({ id, form, ...annotation, deps: "_", misc }));
  tokens.forEach(({ form, words, spaceAfter, start, end }, index) => {
    const notes = spaceAfter ? [] : ["SpaceAfter=No"];
    if (ranges.length > 0) notes.push(`TokenRange=${ranges[index]}`);
    const misc = notes.join("|") || "_";
    const isMultiword = words.length > 1;
    if (isMultiword)
      addRow(`${spans.length + 1}-${spans.length + words.length}`, form, NO_ANNOTATION, misc);
    for (const word of words) {
      const id = spans.push({ start, end });
      addRow(String(id), word, annotations[id - 1], isMultiword ? "_" : misc);
    }
  });
  return { conllu: `${lines.join("\n")}\n\n`, spans };
}
