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

function depthOf(lines: readonly Line[]): number {
  return FIRST_BASELINE + (lines.length - 1) * LINE_HEIGHT + 5;
}

function drawWord(
  { word, index, x, width }: PlacedWord,
  lines: readonly Line[],
  active?: number,
): string {
  const texts = lines.map((line, i) => {
    const y = FIRST_BASELINE + i * LINE_HEIGHT;
    return (
      word[line] && `<text class="${LINES[line]}" y="${y}">${escapeXml(shorten(word[line]))}</text>`
    );
  });
  const family = familyOf(word.upos, TAG_FAMILIES);
  return (
    `<g ${classes("word", family, word.mark, index === active && "active")}` +
    ` data-word="${index}" transform="translate(${x})">` +
    `<rect x="${-width / 2 - 5}" y="2" width="${width + 10}" height="${depthOf(lines) - 2}" rx="5"/>` +
    `${texts.join("")}</g>`
  );
}

function drawToken({ token, left, right }: PlacedToken, y: number): string {
  return (
    `<g class="token"><path d="M${left} ${y + 2.5}q0 4 4 4H${right - 4}q4 0 4-4"/>` +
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

function drawArc(placed: PlacedArc, active?: number): string {
  const { arc, label, level, toX } = placed;
  const y = -FIRST_LEVEL - level * LEVEL_HEIGHT + 0.5;
  if (!arc || !label) return `<g class="arc">${drawLine(placed, y)}</g>`;
  const family = familyOf(arc.relation, RELATION_FAMILIES);
  const note =
    label.note && `<tspan class="note" dx="${NOTE_GAP}">${escapeXml(label.note)}</tspan>`;
  return (
    `<g ${classes("arc", family, arc.mark, arc.dependent === active && "active")}` +
    ` data-word="${arc.dependent}">${drawLine(placed, y)}` +
    `<path class="tip" d="M${toX} 1l-3.2-7h6.4z"/>` +
    `<rect x="${label.x - label.width / 2}" y="${y - LABEL_HEIGHT / 2}" width="${label.width}"` +
    ` height="${LABEL_HEIGHT}" rx="5"/>` +
    `<text x="${label.x}" y="${y + 3.5}">${escapeXml(label.relation)}${note}</text></g>`
  );
}

export interface SvgOptions {
  /** The index of a word to highlight, with the arc from its head. */
  readonly active?: number;
  /** Makes the picture a file of its own. Without it, the page supplies the `stylesheet`. */
  readonly theme?: Theme;
}

export function drawSvg(rows: readonly Row[], { active, theme }: SvgOptions = {}): string {
  let [width, y, body] = [0, MARGIN - ROW_GAP, ""];
  for (const row of rows) {
    y += ROW_GAP + FIRST_LEVEL + row.levels * LEVEL_HEIGHT + Math.ceil(LABEL_HEIGHT / 2);
    // A head's arcs share a stem, so the marked ones go last, and the short over the long.
    const order = ({ arc, level }: PlacedArc): number => (arc?.mark ? row.levels : 0) - level;
    const arcs = row.arcs.toSorted((a, b) => order(a) - order(b));
    const lines = (Object.keys(LINES) as Line[]).filter(
      (line) => line === "form" || row.words.some(({ word }) => word[line]),
    );
    body +=
      `<g transform="translate(.5 ${y})">${arcs.map((arc) => drawArc(arc, active)).join("")}` +
      `${row.words.map((word) => drawWord(word, lines, active)).join("")}` +
      `${row.tokens.map((token) => drawToken(token, depthOf(lines))).join("")}</g>\n`;
    y += depthOf(lines) + (row.tokens.length > 0 ? TOKEN_HEIGHT : 0);
    width = Math.max(width, row.width + 1);
  }
  const height = Math.max(y, 0) + MARGIN;
  const style = theme ? `<style>${stylesheet(PALETTES[theme])}</style>\n` : "";
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="tree" width="${width}" height="${height}"` +
    ` viewBox="0 0 ${width} ${height}">\n${style}${body}</svg>\n`
  );
}
