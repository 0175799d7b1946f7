import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Row, Sentence } from "../../server/src/conllu/sentence";
import { Tree } from "../../server/src/conllu/tree";
import { writeSentence } from "../../server/src/conllu/write";
import { attempt, Refusal } from "../../server/src/edit/refusal";
import { differencesOf } from "../../server/src/evaluate/differences";
import { takeSentences, takeSide } from "../../server/src/evaluate/take";
import { identityOf, pairVersions } from "../../server/src/evaluate/versions";
import { conlluFrom, sentenceFrom } from "./annotated";

/** Each version as sentences between bars, each with an optional `id:`. */
function paired(left: string, right: string) {
  const identities = (version: string) =>
    version.split("|").map((text) => {
      const [words, id] = text.split(":").reverse();
      return identityOf(sentenceFrom(words, ...(id ? [`sent_id = ${id}`] : [])));
    });
  const pairings = pairVersions(identities(left), identities(right));
  return pairings.map(({ left, right }) => `${left.join("")}=${right.join("")}`).join(" ");
}

test.each([
  ["added and removed", "a|b|c", "x|a|c|y", "=0 0=1 1= 2=2 =3"],
  ["moved", "a|b|c", "c|a|b", "0=1 1=2 2=0"],
  ["repeated", "1:a|2:a", "2:a", "0= 1=0"],
  ["cut differently", "a b|c|d|c", "a|bc|d|c", "01=01 2=2 3=3"],
  ["renumbered", "1:a|2:b", "1:x|2:a|3:b", "=0 0=1 1=2"],
  ["rewritten under the same id", "1:a|2:b", "1:x|3:y", "0=0 =1 1="],
  ["rewritten with no ids", "a|b|c", "a|x|c", "0=0 1=1 2=2"],
])("sentences that are %s", (_, left, right, expected) => {
  expect(paired(left, right)).toBe(expected);
});

function listed(left: Sentence, right: Sentence) {
  const forms = ({ lines }: Sentence, indexes: readonly number[]) =>
    indexes.map((index) => (lines[index] as Row).form).join("+");
  return differencesOf(left, right).map(
    (one) => `${one.field} ${forms(left, one.left)} ${forms(right, one.right)}`,
  );
}

const WHOLE = sentenceFrom(
  "Va/VERB/0/root al/ADP/3/case mare/NOUN/1/obj",
  "sent_id = mine",
  "text = Va al mare",
);
const SPLIT = "Va/AUX/0/root 2-3:al a/ADP/4/case il/DET/4/det mare/NOUN/1/obl";

test("words are compared across a difference of tokens", () => {
  expect(listed(WHOLE, sentenceFrom(SPLIT))).toEqual([
    "tokens al al+a+il",
    "upos Va Va",
    "arc mare mare",
  ]);
});

test("taking the other's tokens keeps one's own comments, and labels on the shared words", () => {
  const other = sentenceFrom(SPLIT);
  const taken = takeSide(WHOLE, other, differencesOf(WHOLE, other)[0], "right");
  expect(writeSentence(taken)).toBe(
    conlluFrom(
      SPLIT.replace("AUX", "VERB").replace("obl", "obj"),
      "sent_id = mine",
      "text = Va al mare",
    ),
  );
});

test("taking a root takes the old root's arc with it, and DEPS follows", () => {
  const words = "È/AUX/2/cop//2:cop qui/ADV/0/root//0:root";
  const own = sentenceFrom("È/AUX/0/root//0:root qui/ADV/1/advmod//1:advmod");
  const other = sentenceFrom("È/AUX/2/cop qui/ADV/0/root");
  const taken = takeSide(other, own, differencesOf(other, own)[1], "left");
  expect(writeSentence(taken)).toBe(conlluFrom(words));
});

test("an arc of a broken tree is refused", () => {
  const own = sentenceFrom("a/X/0/root b/X/1/dep");
  const other = sentenceFrom("a/X/2/dep b/X/1/dep");
  expect(() => takeSide(own, other, differencesOf(own, other)[0], "right")).toThrow("make a tree");
});

test("a sentence from the other file follows this file's ways", () => {
  const conventions = { columns: undefined, lineEnd: "\r\n", hasDeps: true, nextId: () => "new" };
  expect(takeSentences([sentenceFrom("Piove/VERB/0/root")], conventions)).toBe(
    conlluFrom("Piove/VERB/0/root//0:root", "sent_id = new").replaceAll("\n", "\r\n"),
  );
});

/** Any tree over some of the letters: each word, in a random order, hangs from an earlier one. */
const anyTree = fc
  .tuple(
    fc.shuffledSubarray([..."abcdefg"], { minLength: 5 }),
    fc.array(fc.nat(99), { minLength: 7, maxLength: 7 }),
    fc.boolean(),
  )
  .map(([order, choices, enhanced]) => {
    const forms = order.toSorted();
    const words = forms.map((form) => {
      const rank = order.indexOf(form);
      const head = rank === 0 ? 0 : forms.indexOf(order[choices[rank] % rank]) + 1;
      const relation = rank === 0 ? "root" : ["obj", "obl"][choices[rank] % 2];
      return `${form}/X/${head}/${relation}//${enhanced ? `${head}:${relation}` : ""}`;
    });
    return sentenceFrom(words.join(" "));
  });

test("taking differences in any order keeps a tree, and ends in agreement", async () => {
  const converges = (own: Sentence, other: Sentence, pick: number) => {
    const hadDeps = own.words[0].deps !== "_";
    for (let step = 0, differences; (differences = differencesOf(own, other)).length > 0; step++) {
      expect(step).toBeLessThan(30);
      const last = differences.length - 1;
      const taken = attempt(() => takeSide(own, other, differences[pick % (last + 1)], "right"));
      // An arc may need a word that only the other side has.
      if (taken instanceof Refusal) expect(differences[0].field).toBe("tokens");
      own = taken instanceof Refusal ? takeSide(own, other, differences[0], "right") : taken;
      expect(new Tree(own).sound).toBe(true);
      expect(own.words.every(({ deps }) => (deps !== "_") === hadDeps)).toBe(true);
    }
    expect(own.words.map(({ head }) => head)).toEqual(other.words.map(({ head }) => head));
  };
  await fc.assert(fc.property(anyTree, anyTree, fc.nat(9), converges), { seed: 6, numRuns: 300 });
});
