import { commonestFirst, type Counts } from "../../conllu/counts";
import { compileQuery, countByKey, type Query } from "../../query/search";
import { compileKey } from "../../query/terms";
import { Failure } from "../failure";
import { print, printJsonArray, table } from "../print";
import type { SearchOptions } from "../search";
import { treebankPaths } from "../treebank";
import { tuneEngine } from "./engine";
import { FORMATS } from "./formats";
import { compiled, findAll, type Sources } from "./found";

async function countAll(query: Query, sources: Sources): Promise<void> {
  let count = 0;
  for await (const batch of findAll(query, sources)) {
    for (const { matches } of batch) count += matches.length;
  }
  await print(`${count}\n`);
}

async function countBy(
  query: Query,
  sources: Sources,
  by: string,
  format: SearchOptions["format"],
): Promise<void> {
  if (format === "conllu") throw new Failure("--by prints counts. Choose --format text or json.");
  const key = compiled("--by", by, (source) => compileKey(source, query.scope));
  const counts: Counts = new Map();
  for await (const batch of findAll(query, sources, [key])) {
    for (const { matches } of batch) countByKey(counts, matches);
  }
  const ranked = commonestFirst(counts);
  if (format === "json")
    return printJsonArray([ranked.map(([value, count]) => ({ value, count }))]);
  const rows = ranked.map(([value, count]) => [count, value]);
  await print(table(rows, "rl"));
}

export async function search(
  pattern: string,
  named: readonly string[],
  options: SearchOptions,
): Promise<void> {
  const query = compiled("the request", pattern, (text) => compileQuery(text, options.enhanced));
  const sources = { paths: treebankPaths(named), encoding: options.encoding };
  if (options.set) {
    const { setAll } = await import("./set");
    return setAll(query, options.set, sources, options);
  }
  if (options.write || options.diff) {
    throw new Failure(
      "--write and --diff need a change to make. Add --set, as in --set X.upos=ADV.",
    );
  }
  tuneEngine();
  if (options.by !== undefined) return countBy(query, sources, options.by, options.format);
  if (options.count) return countAll(query, sources);
  return FORMATS[options.format](query, findAll(query, sources));
}
