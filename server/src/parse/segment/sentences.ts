import type { CleanText } from "./clean";
import { shape, wordClass, type SegmenterModel } from "./model";
import type { TextToken } from "./tokens";

/** A text with no sentence end at all is cut here, which bounds the time and memory of decoding. */
export const MOST_TOKENS = 1200;
/** No decision looks farther than this many characters before its sentence, or after its place. */
export const REACH = 200;

const STOP = /^(?:[.…]+|[?!]+|[:;])$/;
const CLOSER = /^["')\]»”]$/;
const MOST_CLOSERS = 4;
const MOST_EMOJI = 20;
const EMOJI = /^(?:(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}]|[:;]-?[()DP])/u;
const OPENS_NO_SENTENCE = /^[,;:)\]»”%?!]|^\.$/;
/** A line that ends inside Emilia-Romagna. */
const BROKEN_COMPOUND = /^\p{L}[-‐]\s+\p{L}$/u;
const BULLET = /(?:[*•·▪◦‣#>]+|[a-z]\)) /y;
/** These open an item of a list, or only happen to follow a wrapped line. */
const MAYBE_BULLET = /(?:[-–—]|\d{1,2}[.)]) /y;

/** The sentence in hand, up to the token after which it may end. */
interface Place extends Pick<CleanText, "text" | "layout"> {
  readonly tokens: readonly TextToken[];
  first: number;
  last: number;
  brackets: number;
  quotes: number;
}

function standsAt(pattern: RegExp, text: string, { start }: TextToken): boolean {
  pattern.lastIndex = start;
  return pattern.test(text);
}

function opensLine(text: string, { start }: TextToken): boolean {
  return /(?:^|\n) *$/.test(text.slice(Math.max(0, start - 8), start));
}

/** What the lines say of a line break: a wrapped line has no room for the next word. */
function layoutFeatures({ text, layout, tokens, first, last }: Place): string[] {
  const [{ end }, next] = [tokens[last], tokens[last + 1]];
  const [line, above = 0] = layout
    .slice(Math.max(0, end - REACH), end)
    .split("\n")
    .map((each) => each.trim().length)
    .reverse();
  const below = layout
    .slice(next.start, next.start + REACH)
    .split("\n", 1)[0]
    .trimEnd();
  const widest = Math.max(below.length, above);
  const hasRoom = line + 1 + below.split(" ", 1)[0].length < widest;
  const startsLine = opensLine(text, tokens[first]);
  return [
    "break",
    `length ${Math.min(12, Math.floor(line / 10))}`,
    `room ${hasRoom} ${startsLine}`,
    `bullet ${standsAt(MAYBE_BULLET, text, next)} ${startsLine}`,
  ];
}

function contextFeatures(place: Place, word: string, after: string): string[] {
  const { tokens, first, last } = place;
  const next = tokens[last + 1].text;
  const size = Math.min(7, Math.round(Math.log2(last - first + 1)));
  const inside = `${place.brackets > 0} ${place.quotes % 2 !== 0}`;
  return [
    "bias",
    `after ${after}`,
    `word ${word.toLowerCase()}`,
    `ending ${word.slice(-2).toLowerCase()}`,
    `next ${next}`,
    `pair ${next.toLowerCase()} ${shape(tokens[last + 2]?.text ?? "")}`,
    `looks ${shape(word)} ${after}`,
    `size ${size}`,
    `size before ${size} ${shape(word)}`,
    `opening ${tokens[first].text.toLowerCase()}`,
    `inside ${inside}`,
    `inside after ${inside} ${after}`,
  ];
}

/** Speech runs on into its tag, and an aside into its sentence: «Vieni!» disse. — Vieni! — disse. */
function runsOn({ tokens, last }: Place, isClosed: boolean): boolean {
  const isDash = /^[-–—]$/.test(tokens[last + 1].text);
  return (isDash || isClosed) && shape(tokens[last + (isDash ? 2 : 1)]?.text ?? "") === "x";
}

function endsSentence(place: Place, model: SegmenterModel): boolean {
  const { text, tokens, first, last } = place;
  if (last - first + 1 >= MOST_TOKENS) return true;
  const next = tokens[last + 1];
  const gap = text.slice(tokens[last].end, next.start);
  const breaksLine = gap.includes("\n");
  if (breaksLine && standsAt(BULLET, text, next)) return true;
  if (breaksLine && BROKEN_COMPOUND.test(text.slice(tokens[last].start - 1, next.start + 1)))
    return false;

  // Emoji comment on what precedes them, so the decision waits for the last, and looks past them.
  if (!breaksLine && EMOJI.test(next.text)) return false;
  let worded = last;
  while (worded > first && last - worded < MOST_EMOJI && EMOJI.test(tokens[worded].text)) worded--;
  const standsForStop = worded < last && (worded > first || !EMOJI.test(tokens[first].text));
  if (standsForStop && wordClass(next.text, model) === "Xx-common") return true;

  let end = worded;
  while (end > first && worded - end < MOST_CLOSERS && CLOSER.test(tokens[end].text)) end--;
  const sign = tokens[end].text;
  const isStop = STOP.test(sign);
  const mayEndHeading = breaksLine && shape(next.text) !== "x";
  if (!isStop && !sign.endsWith(".") && !mayEndHeading) return false;
  if (OPENS_NO_SENTENCE.test(next.text)) return false;

  const isListed = breaksLine && standsAt(MAYBE_BULLET, text, next);
  const after = isListed ? "item" : wordClass(next.text, model);
  const isItemNumber = last === first + 1 && standsAt(MAYBE_BULLET, text, tokens[first]);
  if (!breaksLine && ((isItemNumber && sign === ".") || runsOn(place, end < worded))) return false;
  if (gap === "" && !(isStop && end === last && after === "Xx-common")) return false;

  const word = isStop && end > first ? tokens[end - 1].text : sign;
  const features = [...contextFeatures(place, word, after), `closed ${end < worded} ${after}`];
  if (breaksLine) {
    features.push(...layoutFeatures(place).flatMap((feature) => [feature, `${feature} ${after}`]));
  }
  const stop = isStop ? sign.slice(0, 2) : sign.endsWith(".") ? "abbreviation" : "none";
  const ofStop = features.map((feature) => `${stop} ${feature}`);
  return model.decide("sentence", [`after ${after}`, ...ofStop], tokens[last].end);
}

/** Groups the tokens of one paragraph of clean text into sentences. */
export function splitSentences(
  { text, layout }: CleanText,
  tokens: readonly TextToken[],
  model: SegmenterModel,
): TextToken[][] {
  const sentences: TextToken[][] = [];
  const place: Place = { text, layout, tokens, first: 0, last: 0, brackets: 0, quotes: 0 };
  for (; place.last < tokens.length; place.last++) {
    const sign = tokens[place.last].text;
    if (sign === "(" || sign === "[") place.brackets++;
    else if (sign === ")" || sign === "]") place.brackets = Math.max(0, place.brackets - 1);
    else if (sign.length === 1 && '"«»“”'.includes(sign)) place.quotes++;
    if (place.last === tokens.length - 1 || endsSentence(place, model)) {
      sentences.push(tokens.slice(place.first, place.last + 1));
      Object.assign(place, { first: place.last + 1, brackets: 0, quotes: 0 });
    }
  }
  return sentences;
}
