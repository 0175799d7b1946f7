import * as z from "zod";
import type { ModelDescription } from "../parse/model";
import type { Encoding } from "../parse/network";
import { pieceEncoding, wordSplitter } from "../parse/pieces";
import { traitEncoding } from "../parse/traits";
import { knownWords, withWords } from "../parse/words";
import { readModelFile } from "./folder";

/** How the network in a model's folder reads words. */
export function readEncoding(folder: string, description: ModelDescription): Encoding {
  const { special, window, readsUpos, labels } = description;
  if (!special)
    return traitEncoding(readModelFile(folder, "traits.json", z.string().array()), window);
  const splitter = z.looseObject({}).transform((file) => wordSplitter(file, special));
  const pieces = pieceEncoding(readModelFile(folder, "tokenizer.json", splitter), special, window);
  if (!readsUpos) return pieces;
  return withWords(pieces, readModelFile(folder, "words.json", knownWords), labels.upos);
}
