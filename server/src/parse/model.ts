import * as z from "zod";
import { CASINGS } from "./lemma";

/** The newest format. Format 1 reads subword pieces, 2 may read traits instead, and 3 a given UPOS. */
export const MODEL_FORMAT = 3;

/** The cells on which the parser gives an opinion. */
export const JUDGED = ["head", "deprel", "upos", "feats", "lemma"] as const;
export type Judged = (typeof JUDGED)[number];

const index = z.int().nonnegative();
const names = z.array(z.string()).nonempty();
const lemmaRule = z.tuple([z.enum(CASINGS), z.string(), z.string()]).readonly();

const labels = z.object({
  upos: names,
  xpos: names,
  feats: names,
  relations: names,
  /** The UPOS, XPOS and features that may go together, as indexes into those lists. */
  tags: z.array(z.tuple([index, index, index])).nonempty(),
  lemmaRules: z.array(lemmaRule).nonempty(),
});

/** The contents of `model.json`. */
export const modelDescription = z.object({
  format: z.int().min(1).max(MODEL_FORMAT),
  language: z.string(),
  /** The most pieces or words that the network takes at once. */
  window: z.int().min(64),
  /** Only a network that reads pieces has these. */
  special: z.object({ start: index, end: index, padding: index, unknown: index }).optional(),
  /** Beside the pieces, the network reads each word's given UPOS, its form and its characters. */
  readsUpos: z.boolean().optional(),
  /** For each kind of choice, what its scores are divided by to give honest probabilities. */
  temperatures: z.partialRecord(z.enum(JUDGED), z.number().positive()).optional(),
  labels,
});

/** The contents of `lemmas.json`. Words are in lower case. */
export const knownLemmas = z.object({
  byUpos: z.record(
    z.string(),
    z.object({
      /** Its lemmas, joined by spaces. */
      lemmas: z.string(),
      /** Rules for the forms that the treebank lacks. They count only where they give a known lemma. */
      rareRules: z.array(lemmaRule),
    }),
  ),
  /** For each rule of `model.json`, the few forms that it is made for; null if it suits any. */
  ownForms: z.array(z.array(z.string()).nullable()),
});

export type KnownLemmas = z.infer<typeof knownLemmas>;
export type Labels = z.infer<typeof labels>;
export type ModelDescription = z.infer<typeof modelDescription>;
