/** Python's classes cover all of Unicode, and JavaScript's only ASCII. */
const CLASSES: Record<string, string> = {
  w: "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}",
  d: "\\p{Nd}",
  s: "\\p{White_Space}",
};
const ESCAPE_OR_SET = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]/gsu;

function translateEscape(escape: string, inSet: boolean): string {
  const letter = escape.slice(1);
  if (Object.hasOwn(CLASSES, letter)) return inSet ? CLASSES[letter] : `[${CLASSES[letter]}]`;
  return /\w/.test(letter) ? escape : `\\u{${letter.codePointAt(0)!.toString(16)}}`;
}

function translate(pattern: string): string {
  return (
    pattern
      // `( ?[a-z]+)+` matches what `( ?[a-z])+` does, but fails in exponential time.
      .replace(/(\( \?\[[^\]]*\])\+\)\+/g, "$1)+")
      .replace(ESCAPE_OR_SET, (piece) =>
        piece.replace(/\\./gsu, (escape) => translateEscape(escape, piece.startsWith("["))),
      )
  );
}

/** Undefined for a pattern that uses something which JavaScript lacks. */
export function compilePattern(pattern: string): RegExp | undefined {
  try {
    return new RegExp(`^(?:${translate(pattern)})$`, "su");
  } catch {
    return undefined;
  }
}

/**
 * The test for a word with spaces, from patterns in the dialect that UD registers them in. One that
 * we cannot read permits nothing, so that we never pass what the official validator would fail.
 */
export function spacedWordTest(patterns: readonly string[]): (word: string) => boolean {
  const shapes = patterns.map(compilePattern);
  return (word) => shapes.some((shape) => shape?.test(word.replaceAll("\u00a0", " ")));
}
