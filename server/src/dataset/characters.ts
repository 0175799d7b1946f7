import { BREAK, characterEncoder, plainText } from "../generate/alphabet";

/** What a generator learns from, a byte for each character. Each part starts with a break. */
export interface CharacterData {
  readonly alphabet: string[];
  readonly train: Uint8Array;
  /** The end of the text, which only shows how training goes. */
  readonly dev: Uint8Array;
}

const MOST_CHARACTERS = 255;
/** Rarer characters are left out of the alphabet, and so teach the network the unknown one. */
const LEAST_SHARE = 5e-6;
const DEV_SHARE = 0.02;
const MOST_DEV = 20_000;

/** Old editions print `piú` and `perchè`, and a model should learn one spelling of each word. */
function modernAccents(text: string): string {
  return text
    .replace(/[íú](?!\p{L})/gu, (vowel) => (vowel === "í" ? "ì" : "ù"))
    .replace(/è(?<=(?:ch|(?<!\p{L})[nNsS])è)(?!\p{L})/gu, "é");
}

export function collectCharacters(texts: readonly string[]): CharacterData {
  const text = BREAK + modernAccents(plainText(texts.join(BREAK)).trim());
  const counts = new Map([[BREAK, Infinity]]);
  let length = 0;
  for (const character of text) {
    counts.set(character, (counts.get(character) ?? 0) + 1);
    length++;
  }
  const alphabet = [...counts]
    .filter(([, count]) => count > LEAST_SHARE * length)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHARACTERS)
    .map(([character]) => character);

  const idOf = characterEncoder(alphabet);
  const ids = new Uint8Array(length);
  let at = 0;
  for (const character of text) ids[at++] = idOf(character);
  const held = Math.min(MOST_DEV, Math.ceil(DEV_SHARE * length));
  return {
    alphabet,
    train: ids.subarray(0, -held),
    dev: Uint8Array.of(idOf(BREAK), ...ids.subarray(-held)),
  };
}

/** The text that some ids stand for, with a space for each unknown character. */
export function textOf(ids: Uint8Array, alphabet: readonly string[]): string {
  return Array.from(ids, (id) => alphabet[id - 1] ?? " ").join("");
}
