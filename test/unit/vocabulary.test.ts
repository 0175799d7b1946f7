import { expect, test } from "vitest";
import {
  pruneVocabulary,
  specialPieces,
  type TokenizerFile,
} from "../../server/src/dataset/vocabulary";
import { collectWords } from "../../server/src/dataset/words";
import { wordSplitter } from "../../server/src/parse/pieces";
import { wordEncoder } from "../../server/src/parse/words";

const SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"];

/** A word's pieces, by the tokeniser that a model trained on "gatto" would have. */
function split(pieces: string[], type: "Unigram" | "BPE", form: string) {
  const all = [...SPECIAL, ...pieces];
  const unigram = {
    pre_tokenizer: { type: "Metaspace", replacement: "▁", add_prefix_space: true },
    model: { type, unk_id: 3, vocab: all.map((piece) => [piece, -1]) },
  };
  const bytes = {
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
    model: { type, merges: ["Ġ a"], vocab: Object.fromEntries(all.map((each, id) => [each, id])) },
  };
  const full = { normalizer: null, decoder: null, ...(type === "BPE" ? bytes : unigram) };
  const { tokenizer, kept } = pruneVocabulary(full as TokenizerFile, new Map([["gatto", 1]]));
  return wordSplitter(tokenizer, specialPieces(tokenizer))(form).map((id) => all[kept[id]]);
}

test("pruning keeps the pieces of unseen words in the treebank's alphabet, and no others", () => {
  const pieces = ["▁кот", "▁zia", "▁Toga", "▁z", "i", "a"];
  expect(split(pieces, "Unigram", "Toga")).toEqual(["▁Toga"]);
  expect(split(pieces, "Unigram", "zia")).toEqual(["▁z", "i", "a"]);
});

test("an uncased tokeniser still reads capitals", () => {
  expect(split(["▁gatto"], "Unigram", "Gatto")).toEqual(["▁gatto"]);
});

test("byte-level pieces see that a word starts", () => {
  expect(split(["Ġ", "a", "Ġa"], "BPE", "a")).toEqual(["Ġa"]);
});

test("a form or a character that occurs once is unknown, and a long word is spelt by its ends", () => {
  const known = collectWords(["ab", "Ab", "a"]);
  expect(known).toEqual({ forms: ["ab"], characters: ["a", "b"] });
  const { spell } = wordEncoder(known, []);
  expect(spell("Ab").slice(0, 4)).toEqual([2, 1, 3, 0]);
  expect(spell("a".repeat(30) + "b".repeat(30)).join("")).toBe(
    `1${"2".repeat(10)}${"3".repeat(10)}`,
  );
});
