import { memoiseByForm } from "./memoise";
import type { Encoding } from "./network";
import { normalise } from "./normalise";

/** No word is longer, and what is longer is told by its two ends. */
const MOST_CHARACTERS = 40;

/** Lower case, one digit, and one spelling for `perché`, `perchè` and `perche'`. */
function plain(form: string): string {
  return form
    .toLowerCase()
    .replace(/\d/g, "0")
    .replace(/é$|(?<=[aeiou])'$/, (end) => (end === "é" ? "è" : "\u0300"))
    .normalize("NFC");
}

function shapeOf(form: string): string {
  return form
    .replace(/[^\p{Lu}\P{L}]|\p{M}/gu, "x")
    .replace(/\p{Lu}/gu, "X")
    .replace(/\p{N}/gu, "0")
    .replace(/[^ -~]/gu, "$")
    .replace(/(.)\1\1+/g, "$1$1")
    .slice(0, 6);
}

/** What a small network knows of a word, by kind. The form comes first. */
export function traitsOf(form: string): Record<TraitKind, string> {
  let seen = normalise(form);
  const half = MOST_CHARACTERS / 2;
  if (seen.length > MOST_CHARACTERS) seen = seen.slice(0, half) + seen.slice(-half);
  const word = plain(seen);
  return {
    form: word,
    stem: word.slice(0, Math.min(6, Math.max(3, word.length - 1))),
    start: word.slice(0, 3),
    end2: word.slice(-2),
    end3: word.slice(-3),
    end5: word.slice(-5),
    shape: shapeOf(seen),
  };
}

export const TRAIT_KINDS = ["form", "stem", "start", "end2", "end3", "end5", "shape"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

/**
 * `vocabulary` is the contents of `traits.json`: a blank for padding, then traits such as
 * `end2 re`. A kind with no value stands for all of its rare ones.
 */
export function traitEncoding(vocabulary: readonly string[], window: number): Encoding {
  const ids = new Map(vocabulary.map((trait, id) => [trait, id]));
  const kinds = TRAIT_KINDS.length;
  return {
    window,
    margin: 0,
    idsOf: memoiseByForm((form) => {
      const traits = traitsOf(form);
      return TRAIT_KINDS.map(
        (kind) => ids.get(`${kind} ${traits[kind]}`) ?? ids.get(`${kind} `) ?? 0,
      );
    }),
    sizeOf: () => 1,
    pad(sentences, length) {
      const data = new Int32Array(sentences.length * length * kinds);
      sentences.forEach((words, row) => {
        let at = row * length * kinds;
        for (const word of words) for (const id of word) data[at++] = id;
      });
      return { traits: { data, shape: [sentences.length, length, kinds] } };
    },
  };
}
