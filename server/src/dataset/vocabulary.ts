import { wordSplitter, type SpecialPieces } from "../parse/pieces";

/** The part of a Hugging Face `tokenizer.json` with a unigram model that pruning touches. */
export interface UnigramTokenizer {
  readonly model: { readonly unk_id: number; readonly vocab: [piece: string, score: number][] };
}

/** Single characters of these scripts always stay, so that any Italian word still has pieces. */
const KEPT_CHARACTER = /^▁?[\p{Script=Latin}\p{Script=Greek}\p{P}\p{N}\p{Sc}\p{Sm}]?$/u;

export function specialPieces({ model }: UnigramTokenizer): SpecialPieces {
  const find = (name: string): number => model.vocab.findIndex(([piece]) => piece === name);
  return { start: find("<s>"), end: find("</s>"), padding: find("<pad>"), unknown: model.unk_id };
}

/** Keeps the `size` pieces that the words use most. `kept` gives their ids in the full table. */
export function pruneVocabulary(
  full: UnigramTokenizer,
  wordCounts: ReadonlyMap<string, number>,
  size: number,
): { tokenizer: UnigramTokenizer; kept: number[] } {
  const special = specialPieces(full);
  const split = wordSplitter(full, special);
  const uses = full.model.vocab.map(([piece]): number =>
    KEPT_CHARACTER.test(piece) ? Number.MAX_SAFE_INTEGER : 0,
  );
  for (const id of Object.values(special) as number[]) uses[id] = Number.MAX_SAFE_INTEGER;
  for (const [word, count] of wordCounts) for (const id of split(word)) uses[id] += count;

  const kept = [...uses.keys()]
    .filter((id) => uses[id] > 0)
    .sort((a, b) => uses[b] - uses[a])
    .slice(0, size)
    .sort((a, b) => a - b);
  const vocab = kept.map((id) => full.model.vocab[id]);
  const model = { ...full.model, unk_id: kept.indexOf(special.unknown), vocab };
  // Text reaches the tokeniser already normalised, so its own table of characters can go.
  const unused = { normalizer: null, post_processor: null, added_tokens: [] };
  return { tokenizer: { ...full, ...unused, model }, kept };
}
