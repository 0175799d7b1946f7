/** These would hang or overflow the stack if an edit were quadratic or recursive. */
import { expect, test } from "vitest";
import { readSentences } from "../../../server/src/conllu/read";
import type { Sentence } from "../../../server/src/conllu/sentence";
import { Tree } from "../../../server/src/conllu/tree";
import { perform, type Operation } from "../../../server/src/edit/operation";
import { differencesOf } from "../../../server/src/evaluate/differences";
import { takeSide } from "../../../server/src/evaluate/take";
import { sentenceFrom } from "../annotated";

const WORDS = 100_000;

function built(size: number, headOf: (id: number) => number, enhanced = true, last = "w") {
  const words = Array.from({ length: size }, (_, at) => {
    const head = headOf(at + 1);
    const relation = head === 0 ? "root" : "dep";
    const deps = enhanced ? `${head}:${relation}` : "";
    return `${at + 1 < size ? "w" : last}/X/${head}/${relation}//${deps}`;
  });
  return sentenceFrom(words.join(" "));
}

const chain = (id: number) => id - 1;
const flat = (id: number) => Number(id > 1);

function after(sentence: Sentence, operation: Operation, next?: Sentence) {
  const setting = { label: () => "dep", idAfter: String, allowsGraph: true, next };
  return readSentences(perform(sentence, operation, setting));
}

function expectTrees(sentences: readonly Sentence[], sizes: readonly number[]) {
  expect(sentences.map(({ words }) => words.length)).toEqual(sizes);
  for (const sentence of sentences) {
    expect(new Tree(sentence).sound).toBe(true);
    expect(sentence.words.find((word) => word.deps !== `${word.head}:${word.deprel}`)).toBe(
      undefined,
    );
  }
}

test("a root with 100,000 dependents can be deleted", () => {
  expectTrees(after(built(WORDS, flat), { kind: "delete", id: "1" }), [WORDS - 1]);
});

test("a chain 100,000 deep gets DEPS from the sentence that it joins", () => {
  const merged = after(built(1, chain), { kind: "mergeSentences" }, built(WORDS, chain, false));
  expectTrees(merged, [WORDS + 1]);
});

test("taking the tokens of a long sentence keeps one's own arcs, or is refused", () => {
  const own = built(1000, chain);
  const takeTokens = (other: Sentence) =>
    takeSide(own, other, differencesOf(own, other)[0], "right");
  const { words } = takeTokens(built(1000, flat, true, "x"));
  expect(words.slice(-2).map(({ form, head }) => `${form} ${head}`)).toEqual(["w 998", "x 1"]);
  const reversed = built(1000, (id) => (id + 1) % 1001, true, "x");
  expect(() => takeTokens(reversed)).toThrow("Too many arcs");
});
