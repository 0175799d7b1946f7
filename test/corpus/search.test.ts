import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { graphOf } from "../../server/src/query/graph";
import { compileQuery, matchesIn, newBudget } from "../../server/src/query/search";
import type { Statistics } from "../../server/src/query/statistics";
import { albero } from "../cli/run-albero";
import { dataPath } from "./data";

function searcher(path: string) {
  const sentences = readSentences(readFileSync(path, "utf8"));
  const graphs = [false, true].map((enhanced) =>
    sentences.map((sentence) => graphOf(sentence, enhanced)),
  );
  return (request: string) => {
    const [query, budget] = [compileQuery(request), newBudget()];
    return graphs[Number(query.enhanced)].map((graph) => matchesIn(query, graph, { budget }));
  };
}

function stats(path: string): Statistics {
  return JSON.parse(albero(["stats", path, "--format", "json"]).stdout);
}

test("over twenty requests count on ISDT train what Udapi counts", () => {
  const train = dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu");
  const output = execFileSync("python3", ["test/corpus/udapi_counts.py", train]);
  const theirs: Record<string, number> = JSON.parse(output.toString());
  expect(Object.values(theirs).filter((count) => count > 0).length).toBeGreaterThan(20);
  const search = searcher(train);
  const ours = Object.keys(theirs).map((request) => [request, search(request).flat().length]);
  expect(Object.fromEntries(ours)).toEqual(theirs);
});

test.each(["isdt-2.6/it_isdt", "other-languages/en_ewt"])(
  "each bar's request finds what the bar counts: %s",
  (name) => {
    const path = dataPath(`treebanks/${name}-ud-dev.conllu`);
    const search = searcher(path);
    const bars = Object.values(stats(path).charts).flat();
    const found = bars.map(({ label, pattern }) => {
      const matches = search(pattern);
      if (label !== "non-projective arcs") return [label, matches.flat().length];
      // That request has a match for each word in an arc's gap.
      return [label, matches.flatMap((some) => [...new Set(some.map((m) => m.lines[1]))]).length];
    });
    expect(found).toEqual(bars.map(({ label, count }) => [label, count]));
  },
);

/** Table A.1 of the parsing thesis, with its "acl:recl" and "comp" spelt as in the treebank. */
const THESIS_RELATIONS = `acl 2945 acl:relcl 3172 advcl 3763 advmod 10466 amod 16682 appos 916
  aux 6036 aux:pass 2234 case 41808 cc 8158 ccomp 1455 compound 758 conj 10121 cop 3432 csubj 314
  csubj:pass 2 dep 14 det 46345 det:poss 1870 det:predet 411 discourse 62 dislocated 32 expl 2182
  expl:impers 425 expl:pass 374 fixed 1083 flat 570 flat:foreign 145 flat:name 3478 goeswith 1
  iobj 693 mark 6290 nmod 23940 nsubj 12820 nsubj:pass 2309 nummod 3559 obj 10239 obl 17222
  obl:agent 1138 orphan 42 parataxis 420 punct 33883 root 14167 vocative 101 xcomp 2266`;

test("ISDT 2.6 has the figures of the parsing thesis's tables 4.1 and A.1", () => {
  const isdt = stats(dataPath("treebanks/isdt-2.6"));
  expect(isdt).toMatchObject({
    sentences: 14_167,
    words: 298_343,
    tokens: 278_429,
    files: [
      { sentences: 564, words: 11_908, tokens: 11_133 },
      { sentences: 482, words: 10_417, tokens: 9_680 },
      { sentences: 13_121, words: 276_018, tokens: 257_616 },
    ],
  });
  const relations = isdt.charts.relations.map(({ label, count }) => `${label} ${count}`);
  expect(relations.sort()).toEqual(THESIS_RELATIONS.match(/\S+ \d+/g)!.sort());
});
