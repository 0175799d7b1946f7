import { eastAsianWidth } from "get-east-asian-width";

/** Fonts with the same metrics, one of which every system has. Text is measured without a screen. */
export const FONT_FAMILY = 'Helvetica, Arial, "Liberation Sans", sans-serif';

/** In pixels. */
export const FONT_SIZE = { form: 15, tag: 10, lemma: 11, id: 10, label: 11, token: 12 } as const;

/** Helvetica's advance widths from the space to the tilde, in thousandths of an em. */
const ASCII_WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
  611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
  222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
/** Generous widths for any other character, since its font is unknown. */
const OTHER_WIDTH = { 1: 780, 2: 1300 };
const LONGEST_LABEL = 32;

/** The code points that take room: an accent sits on its letter. */
function spacingCodes(text: string): number[] {
  const bare = text.normalize("NFD").replace(/\p{Mn}/gu, "");
  return Array.from(bare.normalize("NFC"), (character) => character.codePointAt(0) ?? 0);
}

export function textWidth(text: string, font: keyof typeof FONT_SIZE): number {
  let width = 0;
  for (const code of spacingCodes(text)) {
    width += ASCII_WIDTHS[code - 32] ?? OTHER_WIDTH[eastAsianWidth(code)];
  }
  return Math.ceil((width * FONT_SIZE[font]) / 1000);
}

export function terminalWidth(text: string): number {
  return spacingCodes(text).reduce((width, code) => width + eastAsianWidth(code), 0);
}

/** Cuts a web address or the like, which would push the rest of its sentence out of sight. */
export function shorten(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_LABEL + 1));
  if (characters.length <= LONGEST_LABEL) return text;
  return `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`;
}

/** In a CI job's log, a line that starts with two colons is a command, such as `::error::`. */
export function inertLines(lines: string): string {
  return lines.replace(/^([^\S\n]*:)(?=:)/gm, "$1\u200b");
}

/** Control characters would break XML, drive a terminal or reverse the text around them. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}
