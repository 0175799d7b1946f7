import { APOSTROPHE } from "../parse/normalise";

/** The id of every character outside the alphabet, whose own are numbered from 1. */
export const UNKNOWN = 0;
/** It ends a paragraph, and a generator reads one before any text. */
export const BREAK = "\n";

/** Text as a generator sees it: a paragraph a line, single spaces, one apostrophe and one dash. */
export function plainText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\p{Default_Ignorable_Code_Point}|(?!\s)\p{Cc}/gu, "")
    .replace(/\s{2,}|[^\S ]/g, (space) => (/[\n\r\u2028\u2029]/.test(space) ? BREAK : " "))
    .replace(APOSTROPHE, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Dash_Punctuation}/gu, "-")
    .replaceAll("…", "...");
}

/** Returns the function that gives a character's id. */
export function characterEncoder(alphabet: readonly string[]): (character: string) => number {
  const ids = new Map(alphabet.map((character, index) => [character, index + 1]));
  return (character) => ids.get(character) ?? UNKNOWN;
}
