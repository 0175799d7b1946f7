import type { Arc, Diagram, MultiwordToken, Word } from "./diagram";
import { coverOf, stack } from "./levels";
import { shorten, textWidth } from "./measure";

/** Arcs reach a word at its middle, and leave it this far to either side. */
const PORT = 6;
export const CORNER = 7;
export const LABEL_HEIGHT = 15;
export const LEVEL_HEIGHT = 19;
export const NOTE_GAP = 5;
const LABEL_PADDING = 4;
const WORD_GAP = 14;
const MARGIN = 6;
const MOST_FEATURES = 30;

export interface Label {
  readonly relation: string;
  /** What the line cannot show: a head in another row, or why there is none. */
  readonly note: string;
  /** The middle of the label. */
  readonly x: number;
  readonly width: number;
}

/** The part of an arc that lies in one row. */
export interface PlacedArc {
  /** Indexes in the diagram's words. An end that is not in this row is undefined. */
  readonly head?: number;
  readonly dependent?: number;
  /** 1 is just above the words. */
  readonly level: number;
  readonly fromX: number;
  readonly toX: number;
  /** An arc is labelled once, in the row of its dependent. */
  readonly arc?: Arc;
  readonly label?: Label;
}

export interface PlacedWord {
  readonly word: Word;
  readonly index: number;
  /** The middle of the word. */
  readonly x: number;
  readonly width: number;
  /** One to a line, where they are shown. */
  readonly features: readonly string[];
  /** In a top-down tree, how many heads lie above it. */
  readonly depth?: number;
}

export interface PlacedToken {
  readonly token: MultiwordToken;
  readonly left: number;
  readonly right: number;
}

/** One line of words, with the basic arcs above it and the enhanced ones below. */
export interface Row {
  readonly words: readonly PlacedWord[];
  readonly arcs: readonly PlacedArc[];
  readonly enhanced: readonly PlacedArc[];
  readonly tokens: readonly PlacedToken[];
  readonly width: number;
  readonly rightToLeft?: boolean;
  /** Each word hangs at its `depth`, and each of `arcs` is a straight line. */
  readonly topDown?: boolean;
}

/**
 * An arc between two stops of a row: 0 is its left edge, then come its words, then its right edge.
 * An arc with no head to start from, such as the root's, has both ends at its dependent.
 */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly arc?: Arc;
  readonly label?: Omit<Label, "x">;
  level: number;
  /** The stop short of which its label has to end. */
  limit?: number;
}

function labelOf(arc: Arc, note: string): Omit<Label, "x"> {
  const relation = shorten(arc.relation);
  const noteWidth = note ? NOTE_GAP + textWidth(note, "label") : 0;
  return { relation, note, width: textWidth(relation, "label") + noteWidth + 2 * LABEL_PADDING };
}

function stretchesOf(
  { words }: Diagram,
  arcs: readonly Arc[],
  start: number,
  end: number,
): Stretch[] {
  const inRow = (index: number): boolean => index >= start && index < end;
  const stop = (index: number): number => Math.min(Math.max(index, start - 1), end) - start + 1;
  const stretches: Stretch[] = [];
  // One line to the edge stands for all of a head's dependents on that side.
  const leaving = new Map<string, Stretch>();
  for (const arc of arcs) {
    const head = arc.head ?? arc.dependent;
    const [from, to] = [stop(head), stop(arc.dependent)];
    if (inRow(arc.dependent)) {
      const note = inRow(head) ? arc.note : `${words[head].form} ${words[head].id}`.trimEnd();
      stretches.push({ from, to, arc, label: labelOf(arc, shorten(note ?? "")), level: 0 });
    } else if (inRow(head)) {
      leaving.set(`${from} ${to}`, { from, to, level: 0 });
    }
  }
  // Of two arcs as long, the first is lower, and the one that leaves a word belongs inside.
  return [...leaving.values(), ...stretches];
}

/** Gives each stretch its level, and its label's limit. */
function lift(stretches: Stretch[], stops: number): Stretch[] {
  const levels = stack(
    stretches.map(({ from, to }) => coverOf(from, to)),
    stops,
  );
  const overStop = new Array<number>(stops).fill(0);
  stretches.forEach((stretch, index) => {
    const level = (stretch.level = levels[index]);
    for (const stop of [stretch.from, stretch.to]) overStop[stop] = Math.max(overStop[stop], level);
  });
  for (const stretch of stretches) stretch.limit = labelLimit(stretch, overStop);
  return stretches;
}

/** A label lies between its dependent and this stop, short of any line that crosses its arc. */
function labelLimit({ from, to, level }: Stretch, overStop: readonly number[]): number {
  const step = Math.sign(from - to);
  let stop = to + step;
  while (stop !== from && overStop[stop] < level) stop += step;
  return stop;
}

function wordWidth({ form, upos, lemma, id }: Word, features: readonly string[]): number {
  return Math.max(
    ...features.map((feature) => textWidth(feature, "tag")),
    2 * PORT,
    textWidth(shorten(form), "form"),
    textWidth(shorten(upos), "tag"),
    textWidth(shorten(lemma), "lemma"),
    textWidth(shorten(id), "id"),
  );
}

/** The x of each stop: as far left as the words and the labels between them allow. */
function spread(
  widths: readonly number[],
  room: readonly (readonly [number, number, number])[],
): number[] {
  const needs = widths.map((): [number, number][] => []);
  for (const [a, b, distance] of room) needs[Math.max(a, b)].push([Math.min(a, b), distance]);
  const xs = [0];
  for (let stop = 1; stop < widths.length; stop++) {
    const gap = stop === 1 || stop === widths.length - 1 ? MARGIN : WORD_GAP;
    const beside = xs[stop - 1] + (widths[stop - 1] + widths[stop]) / 2 + gap;
    xs.push(Math.ceil(Math.max(beside, ...needs[stop].map(([left, need]) => xs[left] + need))));
  }
  return xs;
}

/** Places the words from `start` up to `end` so that no label meets another label or a line. */
export function layOutRow(diagram: Diagram, start: number, end: number): Row {
  const words = diagram.words.slice(start, end);
  const tokens = diagram.tokens.filter(({ first, last }) => first >= start && last < end);
  const [above, below] = [diagram.arcs, diagram.enhanced ?? []].map((arcs) =>
    lift(stretchesOf(diagram, arcs, start, end), words.length + 2),
  );
  const features = words.map(({ feats }) =>
    diagram.showsFeatures && feats ? feats.split("|", MOST_FEATURES).map(shorten) : [],
  );

  const widths = [0, ...words.map((word, i) => wordWidth(word, features[i])), 0];
  const widen = (stop: number, width: number): void => {
    widths[stop] = Math.max(widths[stop], Math.ceil(width));
  };
  for (const { form, first, last } of tokens) {
    const share = textWidth(shorten(form), "token") / (last - first + 1);
    for (let index = first; index <= last; index++) widen(index - start + 1, share);
  }
  const room: [number, number, number][] = [];
  for (const { from, to, label, limit = from } of [...above, ...below]) {
    if (!label) continue;
    if (from === to) widen(to, label.width);
    else room.push([to, limit, label.width + PORT + 2 * CORNER]);
  }
  const xs = spread(widths, room);

  const wordAt = (stop: number): number | undefined =>
    stop >= 1 && stop <= words.length ? start + stop - 1 : undefined;
  const place = ({ from, to, level, arc, label, limit = from }: Stretch): PlacedArc => {
    const direction = Math.sign(to - from);
    const head = from === to ? undefined : wordAt(from);
    const fromX = xs[from] + (head === undefined ? 0 : direction * PORT);
    const placed = { head, dependent: wordAt(to), level, fromX, toX: xs[to], arc };
    if (!label) return placed;
    // Midway, except on a long arc, whose middle may be out of sight of the word that it names.
    const reach = from === to ? 0 : Math.abs(xs[limit] - xs[to]) - PORT;
    const x = xs[to] - direction * Math.min(reach / 2, label.width / 2 + 110);
    return { ...placed, label: { ...label, x } };
  };
  const edge = (index: number, side: number): number =>
    xs[index - start + 1] + (side * widths[index - start + 1]) / 2;

  return {
    words: words.map((word, i) => ({
      word,
      index: start + i,
      x: xs[i + 1],
      width: widths[i + 1],
      features: features[i],
    })),
    arcs: above.map(place),
    enhanced: below.map(place),
    tokens: tokens.map((token) => ({
      token,
      left: edge(token.first, -1),
      right: edge(token.last, 1),
    })),
    width: xs[words.length + 1],
  };
}
