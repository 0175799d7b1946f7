import { shorten, visible } from "./measure";
import { CORNER, LABEL_HEIGHT, LEVEL_HEIGHT, NOTE_GAP } from "./row";
import type { PlacedArc, PlacedToken, PlacedWord, Row } from "./row";
import { PALETTES, stylesheet, type Theme } from "./style";

/** The lines under the arcs, each with its class. One that no word of a row fills takes no room. */
const LINES = { form: "form", upos: "tag", lemma: "lemma", id: "id" } as const;
type Line = keyof typeof LINES;
const FIRST_BASELINE = 18;
const LINE_HEIGHT = 14;
const TOKEN_HEIGHT = 23;
const FIRST_LEVEL = 3;
const ROW_GAP = 18;
const MARGIN = 4;
const ONWARD = 12;
const FEATURE_HEIGHT = 12;
/** In a top-down tree: from the foot of a word to the top of its dependents. */
const BRANCH_HEIGHT = 40;

const TAG_FAMILIES: Readonly<Record<string, RegExp>> = {
  nominal: /^(NOUN|PROPN|PRON)$/,
  verbal: /^(VERB|AUX)$/,
  modifier: /^(ADJ|ADV|NUM)$/,
};
const RELATION_FAMILIES: Readonly<Record<string, RegExp>> = {
  core: /^(nsubj|csubj|obj|iobj|ccomp|xcomp)(:|$)/,
  root: /^root$/,
  punctuation: /^punct$/,
};

export function escapeXml(text: string): string {
  return visible(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function familyOf(value: string, families: Readonly<Record<string, RegExp>>): string | undefined {
  return Object.keys(families).find((name) => families[name].test(value));
}

function classes(...names: (string | false | undefined)[]): string {
  return `class="${names.filter(Boolean).join(" ")}"`;
}

/** What is written under a row's arcs, and how much room that takes. */
interface Box {
  readonly lines: readonly Line[];
  readonly height: number;
}

function boxOf({ words }: Row): Box {
  const lines = (Object.keys(LINES) as Line[]).filter(
    (line) => line === "form" || words.some(({ word }) => word[line]),
  );
  const most = Math.max(0, ...words.map(({ features }) => features.length));
  return { lines, height: heightOf(lines, most) };
}

/** A row is as high as its word with most features, and each word only as high as its own. */
function heightOf(lines: readonly Line[], features: number): number {
  return FIRST_BASELINE + (lines.length - 1) * LINE_HEIGHT + features * FEATURE_HEIGHT + 5;
}

function drawWord(placed: PlacedWord, { lines }: Box, y: number, active?: number): string {
  const { word, index, x, width, features } = placed;
  const height = heightOf(lines, features.length);
  const text = (name: string, baseline: number, content: string): string =>
    content && `<text class="${name}" y="${baseline}">${escapeXml(content)}</text>`;
  const last = FIRST_BASELINE + (lines.length - 1) * LINE_HEIGHT;
  const texts = [
    ...lines.map((line, i) =>
      text(LINES[line], FIRST_BASELINE + i * LINE_HEIGHT, shorten(word[line])),
    ),
    ...features.map((feature, i) => text("feature", last + (i + 1) * FEATURE_HEIGHT, feature)),
  ];
  const family = familyOf(word.upos, TAG_FAMILIES);
  return (
    `<g ${classes("word", family, word.empty && "empty", word.mark, index === active && "active")}` +
    ` data-word="${index}" transform="translate(${x} ${y})">` +
    `<rect x="${-width / 2 - 5}" y="2" width="${width + 10}" height="${height - 2}" rx="5"/>` +
    `${texts.join("")}</g>`
  );
}

function drawToken({ token, left, right }: PlacedToken, y: number): string {
  return (
    `<g class="token" data-token="${token.first}"><path d="M${left} ${y + 2.5}q0 4 4 4H${right - 4}q4 0 4-4"/>` +
    `<text x="${(left + right) / 2}" y="${y + TOKEN_HEIGHT - 3}">${escapeXml(shorten(token.form))}</text></g>`
  );
}

/** The line stops at its label, so the picture needs no background and suits any page. */
function drawLine({ head, dependent, fromX, toX, label }: PlacedArc, y: number): string {
  const side = Math.sign(toX - fromX);
  const onward = (x: number, length: number): string =>
    `<path class="onward" d="M${x} ${y}h${length}"/>`;
  if (side === 0) return `<path class="line" d="M${toX} ${y + LABEL_HEIGHT / 2}V-4"/>`;
  const turn = side * CORNER;
  const rise =
    head === undefined
      ? `M${fromX + side * ONWARD} ${y}`
      : `M${fromX} 0V${y + CORNER}q0 ${-CORNER} ${turn} ${-CORNER}`;
  const gap = label ? `H${label.x - (side * label.width) / 2}m${side * label.width} 0` : "";
  const fall =
    dependent === undefined
      ? `H${toX - side * ONWARD}`
      : `H${toX - turn}q${turn} 0 ${turn} ${CORNER}V-4`;
  return (
    `<path class="line" d="${rise}${gap}${fall}"/>` +
    (head === undefined ? onward(fromX + side, side * (ONWARD - 3)) : "") +
    (dependent === undefined ? onward(toX - side, -side * (ONWARD - 3)) : "")
  );
}

/** An arc's `lines`, with its label at height `y`. */
function labelled({ arc, label }: PlacedArc, lines: string, y: number, active?: number): string {
  if (!arc || !label) return `<g class="arc">${lines}</g>`;
  const family = familyOf(arc.relation, RELATION_FAMILIES);
  const note =
    label.note && `<tspan class="note" dx="${NOTE_GAP}">${escapeXml(label.note)}</tspan>`;
  return (
    `<g ${classes("arc", family, arc.repeats && "repeats", arc.mark, arc.dependent === active && "active")}` +
    ` data-word="${arc.dependent}" data-head="${arc.head ?? ""}"` +
    ` data-relation="${escapeXml(arc.relation)}">${lines}` +
    `<rect x="${label.x - label.width / 2}" y="${y - LABEL_HEIGHT / 2}" width="${label.width}"` +
    ` height="${LABEL_HEIGHT}" rx="5"/>` +
    `<text x="${label.x}" y="${y + 3.5}">${escapeXml(label.relation)}${note}</text></g>`
  );
}

/** Some drawing, and the room that it takes. */
interface Band {
  readonly svg: string;
  readonly height: number;
}

/** Arcs that rise from the line y = 0, or with `side` -1 hang from it. */
function drawArcs(arcs: readonly PlacedArc[], side: 1 | -1, active?: number): Band {
  const levels = Math.max(0, ...arcs.map(({ level }) => level));
  // A head's arcs share a stem, so the marked ones go last, and the short over the long.
  const order = ({ arc, level }: PlacedArc): number => (arc?.mark ? levels : 0) - level;
  const drawn = arcs
    .toSorted((a, b) => order(a) - order(b))
    .map((placed) => {
      const y = -FIRST_LEVEL - placed.level * LEVEL_HEIGHT + 0.5;
      const tip = placed.label ? `<path class="tip" d="M${placed.toX} 1l-3.2-7h6.4z"/>` : "";
      const lines = drawLine(placed, y) + tip;
      const turned = side > 0 ? lines : `<g transform="scale(1 -1)">${lines}</g>`;
      return labelled(placed, turned, side * y, active);
    });
  const height = FIRST_LEVEL + levels * LEVEL_HEIGHT + Math.ceil(LABEL_HEIGHT / 2);
  return { svg: drawn.join(""), height };
}

/** The branches of a top-down tree, whose deepest words stand on the line y = 0. */
function drawBranches(row: Row, box: Box, active?: number): Band & { tops: number[] } {
  const deepest = Math.max(0, ...row.words.map(({ depth = 0 }) => depth));
  const step = box.height + BRANCH_HEIGHT;
  const tops = row.words.map(({ depth = 0 }) => (depth - deepest) * step);
  const footOf = (index: number): number =>
    tops[index] + heightOf(box.lines, row.words[index].features.length);
  const branches = row.arcs.map((placed) => {
    const { head, dependent = 0, fromX, toX } = placed;
    const y = tops[dependent] - LABEL_HEIGHT / 2;
    const line =
      head === undefined
        ? ""
        : `<path class="line" d="M${fromX} ${footOf(head)}L${toX} ${y - LABEL_HEIGHT / 2}"/>`;
    return labelled(placed, line, y, active);
  });
  // Tokens and enhanced arcs lie below the deepest words, and a dotted line leads each word there.
  const inToken = (index: number): boolean =>
    row.tokens.some(({ token }) => token.first <= index && index <= token.last);
  const drops = row.words
    .filter(({ index }) => tops[index] < 0 && (row.enhanced.length > 0 || inToken(index)))
    .map(({ x, index }) => `<path class="drop" d="M${x} ${footOf(index)}V${box.height}"/>`);
  return { svg: [...drops, ...branches].join(""), height: deepest * step + LABEL_HEIGHT, tops };
}

function drawRow(row: Row, left: number, top: number, active?: number): Band {
  const box = boxOf(row);
  const above = row.topDown
    ? drawBranches(row, box, active)
    : { ...drawArcs(row.arcs, 1, active), tops: [] };
  const foot = box.height + (row.tokens.length > 0 ? TOKEN_HEIGHT : 0);
  const below = row.enhanced.length > 0 ? drawArcs(row.enhanced, -1, active) : undefined;
  const parts = [
    above.svg,
    ...row.words.map((word, i) => drawWord(word, box, above.tops[i] ?? 0, active)),
    ...row.tokens.map((token) => drawToken(token, box.height)),
    below ? `<g class="enhanced" transform="translate(0 ${foot + 2})">${below.svg}</g>` : "",
  ];
  return {
    svg: `<g transform="translate(${left + 0.5} ${top + above.height})">${parts.join("")}</g>\n`,
    height: above.height + foot + (below ? below.height + 2 : 0),
  };
}

export interface SvgOptions {
  /** The index of a word to highlight, with the arc from its head. */
  readonly active?: number;
  /** Makes the picture a file of its own. Without it, the page supplies the `stylesheet`. */
  readonly theme?: Theme;
}

export function drawSvg(rows: readonly Row[], { active, theme }: SvgOptions = {}): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.width + 1), 0);
  let [y, body] = [MARGIN - ROW_GAP, ""];
  for (const row of rows) {
    const left = row.rightToLeft ? width - row.width - 1 : 0;
    const { svg, height } = drawRow(row, left, y + ROW_GAP, active);
    body += svg;
    y += ROW_GAP + height;
  }
  const height = Math.max(y, 0) + MARGIN;
  const style = theme ? `<style>${stylesheet(PALETTES[theme])}</style>\n` : "";
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="tree" width="${width}" height="${height}"` +
    ` viewBox="0 0 ${width} ${height}">\n${style}${body}</svg>\n`
  );
}
