import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eachSentence } from "../../server/src/conllu/read";
import { Tree } from "../../server/src/conllu/tree";
import { advance, oracle, START, SYSTEMS, type System } from "../../server/src/decode/transitions";
import { dataPath } from "./data";

const train = readFileSync(dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu"), "utf8");
const projective = Array.from(eachSentence(train, undefined), (sentence) => {
  const { heads, crossings } = new Tree(sentence);
  return crossings.length === 0 ? [heads] : [];
}).flat();

/** The heads that the oracle's transitions build, if each meets its precondition. */
function replay(system: System, heads: readonly number[]) {
  const built = heads.map(() => -1);
  let configuration: ReturnType<typeof advance> = START;
  for (const { transition } of oracle(system, heads)) {
    if (transition === "REDUCE" && built[configuration.stack.at(-1)!] < 0) return undefined;
    const { arc } = (configuration = advance(system, configuration, transition));
    if (arc && built[arc.dependent] >= 0) return undefined;
    if (arc) built[arc.dependent] = arc.head;
  }
  return built;
}

test.each(SYSTEMS)("%s rebuilds every projective tree of ISDT train", (system) => {
  expect(projective.length).toBeGreaterThan(12_000);
  expect(projective.filter((heads) => replay(system, heads)?.join() !== heads.join())).toEqual([]);
});
