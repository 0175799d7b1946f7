import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { RULES } from "../../../server/src/lint/rules";
import { mutate } from "./mutations";

const FOLDER = "test/fixtures/conllu";

export const FIXTURES = readdirSync(FOLDER);

export function fixture(name: string): string {
  return readFileSync(`${FOLDER}/${name.includes(".") ? name : `${name}.conllu`}`, "utf8");
}

const VALID = [...new Set(RULES.map(({ example }) => example.right))];

/** A few valid sentences, each with an id of its own, with up to three mistakes among them. */
export const spoiledText = fc
  .noBias(
    fc.tuple(fc.array(fc.constantFrom(...VALID), { minLength: 1, maxLength: 3 }), fc.nat(1e6)),
  )
  .map(([texts, seed]) => {
    let count = 0;
    return mutate(
      texts.join("").replace(/(?<=sent_id = ).*/g, () => `n${++count}`),
      seed,
    );
  });

const PIECES = [
  "1\ta\tb\tX\t_\t_\t0\troot\t_\t_",
  "# c",
  "\n",
  "\n",
  "\r\n",
  "\r",
  " ",
  "\t",
  "\ufeff",
  "1-2",
  "è😀",
];

/** Text that is not even close to CoNLL-U. */
export const rubbleText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" })
  .map((pieces) => pieces.join(""));

export const anyText = fc.oneof(spoiledText, rubbleText, fc.constantFrom(...FIXTURES).map(fixture));
