import { z } from "zod";
import { CASINGS } from "./lemma";

export const MODEL_FORMAT = 1;

const index = z.int().nonnegative();
const names = z.array(z.string()).nonempty();

const labels = z.object({
  upos: names,
  xpos: names,
  feats: names,
  relations: names,
  /** The UPOS, XPOS and features that may go together, as indexes into those lists. */
  tags: z.array(z.tuple([index, index, index])).nonempty(),
  lemmaRules: z.array(z.tuple([z.enum(CASINGS), z.string(), z.string()]).readonly()).nonempty(),
});

/** The contents of `model.json`. */
export const modelDescription = z.object({
  format: z.literal(MODEL_FORMAT),
  language: z.string(),
  /** The most pieces that the encoder takes at once. */
  window: z.int().min(64),
  special: z.object({ start: index, end: index, padding: index, unknown: index }),
  labels,
});

/** The contents of `lemmas.json`: for some UPOS, its lemmas in lower case, joined by spaces. */
export const knownLemmas = z.record(z.string(), z.string());

export type KnownLemmas = z.infer<typeof knownLemmas>;
export type Labels = z.infer<typeof labels>;
export type ModelDescription = z.infer<typeof modelDescription>;
