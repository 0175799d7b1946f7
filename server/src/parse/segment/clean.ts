import { APOSTROPHE } from "../normalise";

/** A text with the accidents of saving and typing taken out, and the way back to its source. */
export interface CleanText {
  /** In NFC, with one kind of space, line break and apostrophe, and nothing invisible. */
  readonly text: string;
  /** The source offset of an offset. What was dropped counts with the character before it. */
  readonly origin: (offset: number) => number;
}

const IRREGULAR = new RegExp(
  [
    String.raw`(?<line>\r\n?|[\v\f\x85\u2028\u2029])`,
    String.raw`(?<space>[^\P{White_Space} \n]|[\x1c-\x1f])`,
    // A joiner holds an emoji sequence together, so there it stays.
    String.raw`(?<invisible>(?!\u200d\p{Extended_Pictographic})[\p{Default_Ignorable_Code_Point}\p{Cc}](?<!\n))`,
    String.raw`\p{L}\p{M}+`,
  ].join("|"),
  "gu",
);

export function cleanText(source: string): CleanText {
  // From each of these offsets on, the source runs ahead of the clean text by the paired amount.
  const offsets = [0];
  const leads = [0];
  let lead = 0;
  const text = source.replace(
    IRREGULAR,
    (found: string, line?: string, space?: string, invisible?: string, at = 0): string => {
      const clean = line ? "\n" : space ? " " : invisible ? "" : composed(found);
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

  return { text: text.replace(APOSTROPHE, "'"), origin };
}

function composed(letterWithMarks: string): string {
  return letterWithMarks.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFC");
}
