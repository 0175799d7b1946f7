/** What passes between a caller and the process that holds the model. Strings cross it fastest. */
import type { Cells } from "../conllu/sentence";
import type { DecoderName } from "../decode/decoders";

/** Decoding is quadratic. The longest sentences in UD have about 1,000 words. */
export const MOST_WORDS = 6000;

export type Annotation = Pick<Cells, "lemma" | "upos" | "xpos" | "feats" | "head" | "deprel">;

export interface GivenSentence {
  /** Joined by tabs. */
  readonly forms: string;
  /** For each word, the cells that the rest must agree with. */
  readonly cells?: readonly Partial<Cells>[];
}

export interface AnnotationOptions {
  readonly decoder: DecoderName;
  readonly confidence?: boolean;
}

export interface AnnotatedSentence {
  /** A line for each word, with its cells from LEMMA to DEPREL. */
  readonly cells: string;
  readonly confidence?: readonly number[];
}

export function annotationsOf({ cells }: AnnotatedSentence): Annotation[] {
  return (cells ? cells.split("\n") : []).map((line) => {
    const [lemma, upos, xpos, feats, head, deprel] = line.split("\t");
    return { lemma, upos, xpos, feats, head, deprel };
  });
}
