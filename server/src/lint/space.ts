/** White space as UD's tools see it, which is not quite JavaScript's `\s`. */
export const SPACE = /\p{White_Space}/u;
export const SPACES = /\p{White_Space}+/gu;

/** At the edge of a cell or after a token, the four ASCII separators count as well. */
export function isSpaceAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return (
    (code >= 0x1c && code <= 0x20) || (!(code > 0x20 && code < 0x85) && SPACE.test(text.charAt(at)))
  );
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpaceAt(text, at)) at++;
  return at;
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpaceAt(text, end - 1)) end--;
  return text.slice(0, end);
}

export function trim(text: string): string {
  return trimEnd(text.slice(skipSpace(text, 0)));
}
