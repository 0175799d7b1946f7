import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { globSync } from "tinyglobby";
import { releaseName } from "../../server/src/ud/file-name";
import { SHIPPED_REGISTRY } from "../../server/src/ud/registry";
import { mention, mutate } from "../unit/lint/mutations";
import type { Case } from "./agreement";
import { dataPath } from "./data";

const MOST_LINES = 22;

export function conlluFiles(folder: string): string[] {
  return globSync("**/*.conllu", { cwd: dataPath(folder), absolute: true }).sort();
}

/** Writes short runs of real sentences into `folder`, spoiled, and says how each is to be checked. */
export async function writeMutants(folder: string, count: number, seed: number): Promise<Case[]> {
  const sources = conlluFiles("treebanks").map((path) => ({
    language: releaseName(path)!.language,
    sentences: readFileSync(path, "utf8")
      .split(/(?<=\n\n)/, 2000)
      .filter((sentence) => sentence.split("\n").length <= MOST_LINES),
  }));
  const recipe = fc.record({
    source: fc.constantFrom(...sources, ...sources.filter(({ language }) => language !== "it")),
    start: fc.nat(),
    length: fc.constantFrom(1, 1, 2, 3),
    stranger: fc.option(fc.constantFrom(...SHIPPED_REGISTRY.codes), { freq: 2 }),
    setting: fc.nat(19),
  });
  const recipes = await fc.sample(fc.noBias(recipe), { seed, numRuns: count });
  return recipes.map(({ source, start, length, stranger, setting }, at) => {
    const first = start % (source.sentences.length - length);
    const text = source.sentences.slice(first, first + length).join("");
    const coref = setting >= 15;
    const path = join(folder, `${at}.conllu`);
    writeFileSync(path, (coref ? mention : mutate)(text, seed * count + at));
    const language = setting < 4 ? (stranger ?? "ud") : source.language;
    return { path, language, level: setting >= 4 && setting < 8 ? setting - 3 : 5, coref };
  });
}
