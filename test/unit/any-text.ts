import * as fc from "fast-check";

const FRAGMENTS = [
  ..."Il gatto dorme della dell' dell’ nell’ Gliel' portamene DELLA perché prof. ecc. www.a.it".split(
    " ",
  ),
  ..."a@b.it 3,5 '90 <s> </s> _ # = | : SpaceAfter=No ¨ ﷺ İ ß ǅ 👍🏽 👨‍👩‍👧 🇮🇹 ❤️ ᄒ ᅡ".split(" "),
  ...[" ", " ", " ", " ", ". ", "\n", "\n\n", "\r", "\r\n", "\t", "\0", "\x1b", "\x1c", "\x85"],
  ...["\u00a0", "\u00ad", "\u0301", "\u0338", "\u200b", "\u200d", "\u2028", "\u2029", "\ufeff"],
  ...["-\n", "-\r\n ", "\u00ad\n", ":)"],
  ...`.!?,;-–'"«»()…`,
];

/** Italian mixed with everything that might break a line of CoNLL-U. */
export const anyText = fc
  .array(
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...FRAGMENTS) },
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.string({ unit: "grapheme", maxLength: 3 }),
    ),
    { maxLength: 40, size: "max" },
  )
  .map((parts) => parts.join(""));
