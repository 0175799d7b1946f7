import type { Span } from "../conllu/cells";
import type { AnnotatedSentence, GivenSentence } from "./annotation";
import { writtenForm } from "./normalise";
import type { ParsedSentence } from "./parser";
import type { SourceSentence } from "./segment/stream";

const NO_ANNOTATION = "_\t_\t_\t_\t_\t_";
/** No form holds a control character. */
const GAP = "\0";

/** A name as an id: UD allows no space in one, and keeps the slash for parallel treebanks. */
export function asId(name: string): string {
  return writtenForm(name.replace(/[\s/\\]+/g, "_"));
}

function row(id: string | number, form: string, annotation: string, misc: string): string {
  return `${id}\t${form}\t${annotation}\t_\t${misc}\n`;
}

/**
 * A segmented sentence that waits for its annotation. Thousands wait at once, so it is a few flat
 * values: the collector would copy an object for each token several times.
 */
export interface Draft extends GivenSentence {
  readonly opensParagraph: boolean;
  /** From `# text` on, with a gap for each word's annotation. */
  readonly frame: string;
  /** Each word's start, then its end. */
  readonly bounds: readonly number[];
}

export function draftSentence({ tokens, ranges, opensParagraph }: SourceSentence): Draft {
  const forms: string[] = [];
  const bounds: number[] = [];
  let text = "";
  let rows = "";
  tokens.forEach(({ form, words, spaceAfter, start, end }, index) => {
    text += spaceAfter && index < tokens.length - 1 ? `${form} ` : form;
    let misc = spaceAfter ? "_" : "SpaceAfter=No";
    if (ranges.length > 0) misc = `${spaceAfter ? "" : `${misc}|`}TokenRange=${ranges[index]}`;
    if (words.length > 1) {
      rows += row(`${forms.length + 1}-${forms.length + words.length}`, form, NO_ANNOTATION, misc);
      misc = "_";
    }
    for (const word of words) {
      rows += row(forms.push(word), word, GAP, misc);
      bounds.push(start, end);
    }
  });
  const frame = [`# text = ${text}`, rows, ""].join("\n");
  return { forms: forms.join("\t"), opensParagraph, frame, bounds };
}

/** Writes an annotated sentence as CoNLL-U. `number` counts from 1 in its document. */
export function composeSentence(
  { frame, bounds, opensParagraph }: Draft,
  { cells, confidence }: AnnotatedSentence,
  documentId: string | undefined,
  number: number,
): ParsedSentence {
  let conllu = number === 1 ? `# newdoc${documentId ? ` id = ${documentId}` : ""}\n` : "";
  if (opensParagraph) conllu += "# newpar\n";
  const parts = frame.split(GAP);
  conllu += `# sent_id = ${documentId ? `${documentId}-${number}` : number}\n${parts[0]}`;
  const spans = cells.split("\n").map((annotation, word): Span => {
    conllu += annotation + parts[word + 1];
    return { start: bounds[2 * word], end: bounds[2 * word + 1] };
  });
  return { conllu, spans, confidence };
}
