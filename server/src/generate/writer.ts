import { BREAK, characterEncoder, UNKNOWN } from "./alphabet";
import { sample, type Sampling } from "./sample";

/** Reads one more character, by its id, and scores each id as the next. It remembers what it read. */
export type CharacterNetwork = (id: number) => Promise<Float32Array>;

/** How unexpected a text was. */
export interface Surprise {
  readonly bits: number;
  readonly characters: number;
  /** How many of those are outside the alphabet. */
  readonly unknown: number;
}

/** One text in the making: the part of the generator that runs beside the network. */
export interface Writer {
  /** Takes `plainText`. */
  read(text: string): Promise<Surprise>;
  /** A character for each draw. */
  write(draws: readonly number[], sampling: Sampling): Promise<string>;
}

function bitsOf(scores: Float32Array, id: number): number {
  const top = Math.max(...scores);
  const total = scores.reduce((sum, score) => sum + Math.exp(score - top), 0);
  return (Math.log(total) + top - scores[id]) / Math.LN2;
}

export async function startWriter(
  network: CharacterNetwork,
  alphabet: readonly string[],
): Promise<Writer> {
  const idOf = characterEncoder(alphabet);
  let scores = await network(idOf(BREAK));
  return {
    async read(text) {
      const ids = Array.from(text, idOf);
      let bits = 0;
      for (const id of ids) {
        bits += bitsOf(scores, id);
        scores = await network(id);
      }
      return { bits, characters: ids.length, unknown: ids.filter((id) => id === UNKNOWN).length };
    },

    async write(draws, sampling) {
      let text = "";
      for (const draw of draws) {
        // The unknown character stands for many, so it cannot be written.
        const character = alphabet[sample(scores.subarray(UNKNOWN + 1), sampling, draw)];
        text += character;
        scores = await network(idOf(character));
      }
      return text;
    },
  };
}
