import { InvalidArgumentError } from "commander";

type NumberReader = (text: string) => number;

/** Reads an option's number, which has no sign. `wanted` describes a right one. */
export function numberThat(isRight: (value: number) => boolean, wanted: string): NumberReader {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && isRight(Number(text))) return Number(text);
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

export function wholeNumber(least: number, most = Infinity): NumberReader {
  return numberThat(
    (n) => Number.isSafeInteger(n) && least <= n && n <= most,
    `a whole number from ${least}${most === Infinity ? "" : ` to ${most}`}`,
  );
}
