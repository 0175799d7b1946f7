import { z } from "zod";
import type { ModelDescription } from "../parse/model";
import type { Encoding } from "../parse/network";
import { pieceEncoding, wordSplitter } from "../parse/pieces";
import { traitEncoding } from "../parse/traits";
import { readModelFile } from "./folder";

/** How the network in a model's folder reads words. */
export function readEncoding(folder: string, { special, window }: ModelDescription): Encoding {
  if (!special)
    return traitEncoding(readModelFile(folder, "traits.json", z.string().array()), window);
  const splitter = z.looseObject({}).transform((file) => wordSplitter(file, special));
  return pieceEncoding(readModelFile(folder, "tokenizer.json", splitter), special, window);
}
