import * as z from "zod";

/** What rules cannot settle is asked as a yes-or-no question, described by its features. */
export type Question = "abbreviation" | "hyphen" | "contraction" | "clitic" | "sentence";

/** Answers a question about the place `at` in the clean text. Training answers from a treebank. */
export type Decide = (question: Question, features: readonly string[], at: number) => boolean;

/** The contents of `segmenter.json`. Word lists are in lower case, joined by spaces. */
export const segmenterFile = z.object({
  words: z.object({
    /** Words that are written in lower case inside a sentence. */
    common: z.string(),
    /** Verbs that can carry a clitic, each by its `verbKey`. */
    verbs: z.string(),
    /** Words that read as a verb and its clitic, and are something else too: `portale`. */
    lookalikes: z.string(),
  }),
  /** For each question, a linear model: the answer is yes when the weights sum to more than 0. */
  weights: z.record(z.string(), z.record(z.string(), z.number())),
});

export type SegmenterFile = z.infer<typeof segmenterFile>;
export type WordLists = Readonly<Record<keyof SegmenterFile["words"], ReadonlySet<string>>>;

export interface SegmenterModel extends WordLists {
  readonly decide: Decide;
}

export function segmenterModel({ words, weights }: SegmenterFile): SegmenterModel {
  const tables = new Map(
    Object.entries(weights).map(([question, table]) => [question, new Map(Object.entries(table))]),
  );
  return {
    common: new Set(words.common.split(" ")),
    verbs: new Set(words.verbs.split(" ")),
    lookalikes: new Set(words.lookalikes.split(" ")),
    decide(question, features) {
      const table = tables.get(question);
      return features.reduce((sum, feature) => sum + (table?.get(feature) ?? 0), 0) > 0;
    },
  };
}

/** The look of a token: `Xx` for Roma, `XX` for ONU, `X`, `x`, `9`, or a sign as it is. */
export function shape(token: string): string {
  if (/^\p{Ll}/u.test(token)) return "x";
  if (/^\p{Lu}/u.test(token)) {
    return /\p{Ll}/u.test(token) ? "Xx" : /^.\p{Lu}/u.test(token) ? "XX" : "X";
  }
  return /^\d/.test(token) ? "9" : token.slice(0, 1).replace(/[«“]/, "(").replace(/[»”]/, ")");
}

/** A shape that also tells a capital that opens a sentence (`Il`) from that of a name. */
export function wordClass(token: string, { common }: WordLists): string {
  const look = shape(token);
  return look.startsWith("X") && common.has(token.toLowerCase()) ? `${look}-common` : look;
}
