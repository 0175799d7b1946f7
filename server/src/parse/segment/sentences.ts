import { shape, wordClass, type SegmenterModel } from "./model";
import type { TextToken } from "./tokens";

/** A text with no sentence end at all is cut here, which bounds the cost of decoding. */
export const MOST_TOKENS = 2000;
/** No decision looks farther than this many characters before its sentence, or after its place. */
export const REACH = 200;

const STOP = /^(?:[.…]+|[?!]+|[:;])$/;
const CLOSER = /^["')\]»”]$/;
const OPENS_NO_SENTENCE = /^[,;:)\]»”%?!]|^\.$/;
const BULLET = /^(?:[-*•·▪◦‣#>]+|\d{1,2}[.)]|[a-z]\)) /;

function bucket(count: number): number {
  return Math.min(7, Math.round(Math.log2(count + 1)));
}

/** What the line lengths say of a line break: a wrapped line has no room for the next word. */
function layoutFeatures(
  text: string,
  last: TextToken,
  next: TextToken,
  startsLine: boolean,
): string[] {
  const above = text.slice(Math.max(0, last.end - REACH), last.end).split("\n");
  const below = text
    .slice(next.start, next.start + REACH)
    .split("\n", 1)[0]
    .trimEnd();
  const line = above[above.length - 1].length;
  const widest = Math.max(below.length, above.length > 2 ? above[above.length - 2].length : 0);
  const hasRoom = line + 1 + below.split(" ", 1)[0].length < widest;
  const length = Math.min(12, Math.floor(line / 10));
  return ["break", `length ${length}`, `room ${hasRoom} ${startsLine}`];
}

/** Groups the tokens of one paragraph of clean text into sentences. */
export function splitSentences(
  text: string,
  tokens: readonly TextToken[],
  model: SegmenterModel,
): TextToken[][] {
  const sentences: TextToken[][] = [];
  let first = 0;
  let brackets = 0;
  let quotes = 0;

  function endsAfter(index: number): boolean {
    const [last, next] = [tokens[index], tokens[index + 1]];
    if (index - first + 1 >= MOST_TOKENS) return true;
    const gap = text.slice(last.end, next.start);
    const breaksLine = gap.includes("\n");
    if (
      breaksLine &&
      BULLET.test(text.slice(next.start, next.start + 8)) &&
      !/^[-\d]/.test(next.text)
    ) {
      return true;
    }
    let end = index;
    while (end > first && index - end < 4 && CLOSER.test(tokens[end].text)) end--;
    const isStop = STOP.test(tokens[end].text);
    const isAbbreviation = !isStop && tokens[end].text.endsWith(".");
    if (!isStop && !isAbbreviation && !breaksLine) return false;
    if (OPENS_NO_SENTENCE.test(next.text)) return false;

    const after = wordClass(next.text, model);
    if (gap === "" && !(isStop && end === index && after === "Xx-common")) return false;
    // Speech runs on into its tag: «Vieni!» disse. — Vieni! — disse.
    const spoken = /^[-–—]$/.test(next.text)
      ? (tokens[index + 2]?.text ?? "")
      : end < index
        ? next.text
        : "";
    if (isStop && !breaksLine && /[?!…]|\.\./.test(tokens[end].text) && shape(spoken) === "x")
      return false;

    const stop = isStop ? tokens[end].text.slice(0, 2) : isAbbreviation ? "abbreviation" : "none";
    const word = isStop && end > first ? tokens[end - 1].text : tokens[end].text;
    const [size, before] = [bucket(index - first), shape(word)];
    const following = tokens[index + 2]?.text ?? "";
    const features = [
      "bias",
      `after ${after}`,
      `word ${word.toLowerCase()}`,
      `ending ${word.slice(-2).toLowerCase()}`,
      `next ${next.text}`,
      `pair ${next.text.toLowerCase()} ${shape(following)}`,
      `looks ${before} ${after}`,
      `size ${size}`,
      `size before ${size} ${before}`,
      `opening ${tokens[first].text.toLowerCase()}`,
      `inside ${brackets > 0} ${quotes % 2 !== 0}`,
      `inside after ${brackets > 0} ${quotes % 2 !== 0} ${after}`,
      `closed ${end < index} ${after}`,
    ];
    if (breaksLine) {
      const startsLine = /(?:^|\n) *$/.test(
        text.slice(Math.max(0, tokens[first].start - 8), tokens[first].start),
      );
      const bulleted = BULLET.test(text.slice(next.start, next.start + 8));
      const layout = [
        ...layoutFeatures(text, last, next, startsLine),
        `bullet ${bulleted} ${startsLine}`,
      ];
      features.push(...layout, ...layout.map((feature) => `${feature} ${after}`));
    }
    const ofStop = features.map((feature) => `${stop} ${feature}`);
    return model.decide("sentence", [`after ${after}`, ...ofStop], last.end);
  }

  tokens.forEach(({ text: sign }, index) => {
    if (sign === "(" || sign === "[") brackets++;
    else if (sign === ")" || sign === "]") brackets = Math.max(0, brackets - 1);
    else if (sign.length === 1 && '"«»“”'.includes(sign)) quotes++;
    if (index === tokens.length - 1 || endsAfter(index)) {
      sentences.push(tokens.slice(first, index + 1));
      [first, brackets, quotes] = [index + 1, 0, 0];
    }
  });
  return sentences;
}
