import { APOSTROPHE } from "../normalise";

/** A text with the accidents of saving and typing taken out, and the way back to its source. */
export interface CleanText {
  /** In NFC, with one kind of space, line break and apostrophe, whole words, and nothing invisible. */
  readonly text: string;
  /** The lines as they were written: the text, with a break over a letter of each rejoined word. */
  readonly layout: string;
  /** The source offset of an offset. What was dropped counts with the character before it. */
  readonly origin: (offset: number) => number;
}

const BREAK_IN_WORD = String.raw`[-‐\xad][ \t\xa0]*(?:\r\n?|\n)[ \t\xa0]*`;
/** Printers leave two letters on each side, which tells `pre-` before `e post-` from a broken word. */
const HYPHENATION = String.raw`(?=[-‐\xad])(?<=\p{L}\p{M}*\p{Ll}\p{M}*)${BREAK_IN_WORD}(?=\p{Ll}\p{M}*[\p{L}'’])`;
const BREAKS_IN_WORD = new RegExp(BREAK_IN_WORD, "g");

const IRREGULAR = new RegExp(
  [
    String.raw`(?<line>\r\n?|[\v\f\x85\u2028\u2029])`,
    String.raw`(?<space>[^\P{White_Space} \n]|[\x1c-\x1f])`,
    // A joiner holds an emoji sequence together, so there it stays.
    String.raw`(?<invisible>${HYPHENATION}|(?!\u200d\p{Extended_Pictographic})[\p{Default_Ignorable_Code_Point}\p{Cc}](?<!\n))`,
    String.raw`\p{L}\p{M}+`,
  ].join("|"),
  "gu",
);

export function cleanText(source: string): CleanText {
  // From each of these offsets on, the source runs ahead of the clean text by the paired amount.
  const offsets = [0];
  const leads = [0];
  const joins: number[] = [];
  let lead = 0;
  const text = source.replace(
    IRREGULAR,
    (found: string, line?: string, space?: string, invisible?: string, at = 0): string => {
      const clean = line ? "\n" : space ? " " : invisible ? "" : composed(found);
      if (invisible && /[\r\n]/.test(found)) joins.push((at as number) - lead);
      if (clean.length !== found.length) {
        offsets.push((at as number) - lead + clean.length);
        leads.push((lead += found.length - clean.length));
      }
      return clean;
    },
  );

  function origin(offset: number): number {
    let [low, high] = [0, offsets.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (offsets[middle] <= offset) low = middle;
      else high = middle;
    }
    return offset + leads[low];
  }

  return { text: text.replace(APOSTROPHE, "'"), layout: withBreaksAt(joins, text), origin };
}

function withBreaksAt(offsets: readonly number[], text: string): string {
  return [-1, ...offsets].map((at, line) => text.slice(at + 1, offsets[line])).join("\n");
}

/** A token's stretch of the source, without the hyphen and line end that broke it. */
export function unbroken(stretch: string): string {
  return stretch.replace(BREAKS_IN_WORD, "");
}

function composed(letterWithMarks: string): string {
  return letterWithMarks.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFC");
}
