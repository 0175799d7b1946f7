import { normalise } from "../parse/normalise";
import { wordSplitter, type SpecialPieces } from "../parse/pieces";

interface UnigramModel {
  readonly unk_id: number;
  readonly vocab: [piece: string, score: number][];
}

/** The part of a Hugging Face `tokenizer.json` that training touches. */
export interface TokenizerFile {
  /** WordPiece and BPE give each piece its id. */
  readonly model: UnigramModel | { readonly vocab: Record<string, number> };
  readonly pre_tokenizer?: { readonly type: string } | null;
}

/** The tokeniser of a model's folder. `kept` gives its pieces' ids in the encoder's own table. */
export interface Vocabulary {
  readonly tokenizer: TokenizerFile;
  readonly kept: number[];
}

/** Single characters of these scripts always stay, so that any Italian word still has pieces. */
const KEPT_CHARACTER = /^▁?[\p{Script=Latin}\p{Script=Greek}\p{P}\p{N}\p{Sc}\p{Sm}]?$/u;

export function specialPieces({ model: { vocab } }: TokenizerFile): SpecialPieces {
  const find = (...names: string[]): number => {
    const id = names
      .map((name) => (Array.isArray(vocab) ? vocab.findIndex(([is]) => is === name) : vocab[name]))
      .find((found) => found >= 0);
    if (id !== undefined) return id;
    throw new Error(`The tokeniser has no ${names.join(" or ")}. Choose a BERT-like encoder.`);
  };
  return {
    start: find("[CLS]", "<s>"),
    end: find("[SEP]", "</s>"),
    padding: find("[PAD]", "<pad>"),
    unknown: find("[UNK]", "<unk>"),
  };
}

/** Text reaches the tokeniser already normalised, so its own table of characters can go. */
function normaliser({ vocab }: UnigramModel): object | null {
  const isCased = vocab.some(([piece]) => /^▁\p{Lu}\p{Ll}/u.test(piece));
  return isCased ? null : { type: "Lowercase" };
}

/** For each piece, 1 if a word in the alphabet of the given ones could have it. */
function spellable({ vocab }: UnigramModel, words: Iterable<string>): number[] {
  const text = Array.from(words, normalise).join("");
  const alphabet = new Set(`▁${text}${text.toLowerCase()}${text.toUpperCase()}`);
  return vocab.map(([piece]) => Number([...piece].every((letter) => alphabet.has(letter))));
}

function usesOf(
  tokenizer: { model: UnigramModel },
  wordCounts: ReadonlyMap<string, number>,
): number[] {
  const split = wordSplitter(tokenizer, specialPieces(tokenizer));
  const uses = tokenizer.model.vocab.map(() => 0);
  for (const [word, count] of wordCounts) for (const id of split(word)) uses[id] += count;
  return uses;
}

/**
 * Keeps the `size` pieces that the words use most. With no size, it keeps every piece in their
 * alphabet, and so splits unseen words as before. Only a unigram tokeniser can lose pieces.
 */
export function pruneVocabulary(
  full: TokenizerFile,
  wordCounts: ReadonlyMap<string, number>,
  size?: number,
): Vocabulary {
  const unused = { post_processor: null, added_tokens: [] };
  if (!("unk_id" in full.model)) {
    // Words are split one by one, and byte-level pieces tell the start of one by a space.
    const spaced = { ...full.pre_tokenizer, type: "ByteLevel", add_prefix_space: true };
    const pre_tokenizer = full.pre_tokenizer?.type === "ByteLevel" ? spaced : full.pre_tokenizer;
    const kept = Object.keys(full.model.vocab).map((_, id) => id);
    return { tokenizer: { ...full, ...unused, pre_tokenizer }, kept };
  }

  const { model } = full;
  const plain = { ...full, ...unused, model, normalizer: normaliser(model) };
  const special = specialPieces(full);
  const reserved = Object.values(special) as number[];
  const uses = (size ? usesOf(plain, wordCounts) : spellable(model, wordCounts.keys())).map(
    (count, id) =>
      reserved.includes(id) || KEPT_CHARACTER.test(model.vocab[id][0])
        ? Number.MAX_SAFE_INTEGER
        : count,
  );
  const kept = [...uses.keys()]
    .filter((id) => uses[id] > 0)
    .sort((a, b) => uses[b] - uses[a])
    .slice(0, size)
    .sort((a, b) => a - b);
  const vocab = kept.map((id) => model.vocab[id]);
  const pruned = { ...model, unk_id: kept.indexOf(special.unknown), vocab };
  return { tokenizer: { ...plain, model: pruned }, kept };
}
