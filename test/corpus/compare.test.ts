import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { Tree } from "../../server/src/conllu/tree";
import { differencesOf } from "../../server/src/evaluate/differences";
import { takeSide } from "../../server/src/evaluate/take";
import { identityOf, pairVersions } from "../../server/src/evaluate/versions";
import { lintSentence, settingsFor } from "../../server/src/lint/lint";
import { albero } from "../cli/run-albero";
import { dataPath } from "./data";

const WELL_FORMED = settingsFor(undefined, { level: 2 });

function dev(treebank: string) {
  return readFileSync(dataPath(`treebanks/${treebank}-ud-dev.conllu`), "utf8");
}

/** Takes the right side of every difference, and gives the kinds that it met. */
function takeAll(leftText: string, rightText: string) {
  const [left, right] = [leftText, rightText].map(readSentences);
  const pairings = pairVersions(left.map(identityOf), right.map(identityOf));
  expect(pairings.flatMap((pairing) => pairing.left)).toEqual([...left.keys()]);
  expect(pairings.flatMap((pairing) => pairing.right)).toEqual([...right.keys()]);
  const kinds = new Set<string>();
  for (const pairing of pairings) {
    expect(pairing.left.length * pairing.right.length).toBeGreaterThan(0);
    if (pairing.left.length + pairing.right.length > 2) kinds.add("sentences");
    if (pairing.left.length + pairing.right.length > 2) continue;
    const other = right[pairing.right[0]];
    let own = left[pairing.left[0]];
    for (let step = 0, next; (next = differencesOf(own, other)[0]); step++) {
      expect(step).toBeLessThan(500);
      kinds.add(next.field);
      own = takeSide(own, other, next, "right");
      expect(new Tree(own).sound).toBe(true);
    }
    expect(lintSentence(own, WELL_FORMED).filter(({ severity }) => severity === "error")).toEqual(
      [],
    );
  }
  return [...kinds];
}

test("one release of ISDT becomes another, difference by difference", () => {
  const kinds = takeAll(dev("isdt-2.6/it_isdt"), dev("isdt-2.17/it_isdt"));
  expect(kinds).toEqual(expect.arrayContaining(["arc", "feats"]));
});

test("tweets become their parse from raw text, whose tokens and sentences differ", () => {
  const gold = dev("italian-other/it_twittiro");
  const input = gold.match(/(?<=^# text = ).*/gm)!.join("\n\n");
  const kinds = takeAll(gold, albero(["parse"], { input }).stdout);
  expect(kinds).toEqual(expect.arrayContaining(["sentences", "tokens", "arc", "upos"]));
});
