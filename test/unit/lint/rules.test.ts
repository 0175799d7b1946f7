import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesPage } from "../../../scripts/rules-page";
import { readSentences } from "../../../server/src/conllu/read";
import { RULES } from "../../../server/src/lint/rules";
import { CAT, GRAPH, RAIN, SOFA, wrongVersion } from "../../../server/src/lint/samples";
import { settingsFor } from "../../../server/src/lint/settings";
import registered from "../../../server/src/ud/registered.json";
import { SHIPPED_REGISTRY } from "../../../server/src/ud/registry";
import { compilePattern } from "../../../server/src/ud/spaced-words";
import type { LanguageTable } from "../../../server/src/ud/tables";
import { codes, findings, repaired, sentence } from "./support";
import { fixture } from "./texts";

describe.each(RULES)("$code", ({ code, example }) => {
  test("its wrong example is reported, and its right one is clean", async () => {
    expect(await codes(wrongVersion(example))).toContain(code);
    expect(await codes(example.right)).toEqual([]);
  });
});

test("docs/rules.md is what `npm run docs:rules` writes", async () => {
  expect(readFileSync("docs/rules.md", "utf8")).toBe(await rulesPage());
});

test.each<[string, string[]]>([
  ["clean", []],
  ["bare-misc", []],
  ["equals-in-text", []],
  ["underscore-and-hash-forms", []],
  ["empty-node-first", []],
  ["empty-node-in-multiword", []],
  ["conllu-plus.conllup", []],
  ["crossing-arcs", ["non-projective"]],
  ["two-roots", ["multiple-roots"]],
  ["cycle", ["non-tree", "non-tree"]],
  ["no-root", ["non-tree", "non-tree"]],
  ["self-loop", ["head-self-loop"]],
  ["head-past-the-end", ["unknown-head"]],
  ["range-reversed", ["reversed-word-interval"]],
  ["range-huge", ["word-interval-out"]],
  ["spaceafter-inside-multiword", ["spaceafter-mwt-node"]],
  ["spaces-for-tabs", ["number-of-columns"]],
  ["no-text-no-final-line", ["missing-text", "missing-empty-line"]],
  ["crlf", ["non-unix-newline"]],
  ["bom", ["invalid-line"]],
])("the fixture %s gives %j", async (name, expected) => {
  expect(await codes(fixture(name))).toEqual(expected);
});

test.each([
  ["space-in-form", /permits no space/],
  ["crossing-arcs", /"chilo" \(4\) to "Ne" \(1\) crosses the arc from the root to "compra" \(2\)/],
  ["cycle", /"Il" \(1\) and "gatto" \(2\) depend on each other/],
  ["no-root", /has no root/],
  ["spaces-for-tabs", /spaces stand where tabs should/],
  ["bom", /byte order mark/],
])("the message for %s names the cause", async (name, message) => {
  expect((await findings(fixture(name)))[0].message).toMatch(message);
});

test.each([
  ["nsubj", "nsujb", "nsubj"],
  ["nsubj", "dobj", "obj"],
  ["Gender", "Gendre", "Gender"],
])("the messages for %s written as %s ask whether %s was meant", async (right, typo, meant) => {
  const messages = (await findings(CAT.replace(right, typo))).map(({ message }) => message);
  expect(new Set(messages.map((message) => message.split(". ").at(-1)))).toEqual(
    new Set([`Did you mean ${meant}?`]),
  );
});

test("a quotation mark is named in single quotes", async () => {
  const [{ message }] = await findings(sentence('Piove/0/root "/1/dep/PUNCT'));
  expect(message).toMatch(/^'"' \(2\) is tagged PUNCT/);
});

describe("a space at a line's end", () => {
  test.each([
    ["s1\n", "invalid-sent-id"],
    ["det\t_\t_\n", "trailing-whitespace"],
    ["SpaceAfter=No\n", "trailing-whitespace"],
  ])("after %j is reported once, as %s, and fixed", async (ending, code) => {
    const text = CAT.replace(ending, ending.replace("\n", " \n"));
    expect(await findings(text)).toMatchObject([
      { code, message: expect.stringContaining("ends with white space") },
    ]);
    expect(repaired(text)).toBe(CAT);
  });

  test("hides no other fault of its cell", async () => {
    expect(await codes(CAT.replace("SpaceAfter=No", "_ "))).toContain("missing-spaceafter");
    expect(await codes(CAT.replace("=No", "=no "))).toContain("spaceafter-value");
  });

  test("still fails the file when its own rule is excluded, as it does officially", async () => {
    const settings = settingsFor("it", { reports: (code) => code !== "trailing-whitespace" });
    expect(await codes(CAT.replace("=No", "=No "), settings)).toContain("spaceafter-value");
  });
});

test("a comment that only starts like an id does not stand for one", async () => {
  expect(await codes(CAT.replace("sent_id", "sent_id_orig"))).toContain("missing-sent-id");
});

test("a range that runs backwards overlaps nothing", async () => {
  const text = SOFA.replace("3\til", `3-2\tx${"\t_".repeat(8)}\n3\til`);
  expect(await codes(text)).toEqual(["reversed-word-interval"]);
});

test("each problem marks the cell or the item at fault", async () => {
  const text = CAT.replace("2\tdet", "9\tdet").replace("=Sing", "=Sign").replace("PUNCT", "SYM");
  const marked = (await findings(text)).map(({ source, column, endColumn }) =>
    source.slice(column - 1, endColumn - 1),
  );
  expect(marked).toEqual(["9", "Number=Sign", "SYM"]);
});

test("a tree with several faults shows them all", async () => {
  const text = sentence("a/0/root b/0/root c/3/dep d/5/dep e/4/dep f/9/dep");
  expect(await codes(text)).toEqual([
    "multiple-roots",
    "head-self-loop",
    "non-tree",
    "non-tree",
    "unknown-head",
  ]);
});

test("CoNLL-U Plus is checked in the columns that it has", async () => {
  const text = fixture("conllu-plus.conllup").replace("DET\t2", "ADJ\t1");
  expect(await findings(text)).toMatchObject([
    { code: "rel-upos-det", column: 6 },
    { code: "head-self-loop", column: 10 },
  ]);
});

test("a missing PronType counts only once the treebank shows a feature, even later", async () => {
  const bare = sentence("Il/2/det gatto/0/root");
  expect(await codes(bare)).toEqual([]);
  expect(await codes(bare + CAT.replace("s1", "s2"))).toEqual(["pron-det-without-prontype"]);
});

test("with the cause of giving up excluded, the sentence stays unjudged, as it does officially", async () => {
  const text = CAT.replace("2\tdet", "1\tdet").replace("NOUN", "NUON");
  const without = (off: string) => settingsFor(undefined, { reports: (code) => code !== off });
  expect(await codes(text, without("head-self-loop"))).toEqual([]);
  expect(await codes(text, without("unknown-upos"))).toEqual(["head-self-loop"]);
});

test("the placeholder of an empty sentence is judged by its format alone", async () => {
  const placeholder = RAIN.replace("VERB", "AUX").replace("root\t_\t_", "dep\t_\tEmpty=Yes");
  expect(await codes(placeholder)).toEqual([]);
  expect(await codes(placeholder.replace("AUX", "AXU"))).toEqual(["unknown-upos"]);
  expect(await codes(placeholder.replace("Yes", "Yes|Gloss=x"))).toContain("0-is-not-root");
});

test("ref is a basic relation only below the treebank's first DEPS", async () => {
  const universal = settingsFor(undefined);
  const opening = GRAPH.replace("s11", "s12").replace("\tnsubj", "\tref");
  expect(await codes(opening, universal)).toEqual(["unknown-udeprel"]);
  expect(await codes(GRAPH + opening, universal)).toEqual([]);
  expect(await codes(GRAPH.replace("\tcc", "\tref"), universal)).toEqual([]);
  expect(await codes(CAT.replace("nsubj", "ref"), universal)).toEqual(["unknown-udeprel"]);
});

test("rare digits start a row, and rare capitals make a slip in MISC", async () => {
  expect(await codes(CAT.replace("4\t.", "\u{11052}\t."))).toEqual(["invalid-word-id"]);
  expect(await codes(RAIN.replace("_\n\n", "Lİd=1\n\n"))).toEqual(["misc-attr-typo"]);
});

test.each([
  ["misplaced-word-interval", SOFA.replace("2-3", "1-9")],
  ["reversed-word-interval", SOFA.replace("2-3", "9-8")],
  ["invalid-feature", CAT.replace("Number=Sing", "Number=sing|Number=Sing")],
  ["invalid-deps", GRAPH.replace("4:cc", "cc|x:cc")],
])("one %s is one error, so excluding it passes the file", async (off, text) => {
  expect(await codes(text)).toContain(off);
  expect(await codes(text, settingsFor("it", { reports: (code) => code !== off }))).toEqual([]);
});

test("the level limits the rules, and so does a missing language", async () => {
  const text = RAIN.replace("VERB", "AUX").replace("\troot", "\tdep");
  expect(await codes(text, settingsFor("it", { level: 2 }))).toEqual([]);
  expect(await codes(text, settingsFor(undefined))).toEqual(["0-is-not-root"]);
  expect(await codes(text, settingsFor("it"))).toEqual(["aux-lemma", "0-is-not-root"]);
});

test("a value that has passed in Italian is judged again in another language", async () => {
  const english = GRAPH.replace("s11", "s12").replace("2:conj\t_", "2:conj:and\tLang=en");
  expect(await codes(GRAPH + english)).toEqual(["unknown-edeprel"]);
  expect(await codes(GRAPH + english.replace("0:root\t_", "0:root\tLang=en"))).toEqual([]);
});

test("every language's patterns for words with spaces can be read", () => {
  const patterns = Object.values<LanguageTable>(registered.languages).flatMap(
    ({ spaced }) => spaced,
  );
  expect(patterns.filter((pattern) => !compilePattern(pattern))).toEqual([]);
  const spaced = SHIPPED_REGISTRY.codes.filter((code) =>
    SHIPPED_REGISTRY.language(code)!.permitsSpacesIn("10 000"),
  );
  expect(spaced).toEqual(expect.arrayContaining(["cs", "fr", "vi"]));
  expect(spaced).not.toContain("it");
  expect(SHIPPED_REGISTRY.language("sga")!.permitsSpacesIn("ṅ dǽþ")).toBe(true);
  expect(SHIPPED_REGISTRY.language("ja")!.permitsSpacesIn(`a語${"a".repeat(200)} !`)).toBe(false);
});

describe("a sentence of 100,000 words", () => {
  const SIZE = 100_000;
  const long = (head: (id: number) => number, relation: string): string =>
    sentence(
      Array.from(
        { length: SIZE },
        (_, at) => `w/${head(at + 1)}/${head(at + 1) ? relation : "root"}`,
      ).join(" "),
    );

  test.each<[string, (id: number) => number, string, string[]]>([
    ["in one chain", (id) => id - 1, "conj", []],
    ["in one cycle", (id) => (id % SIZE) + 1, "dep", ["non-tree"]],
    ["all subjects of the last", (id) => (id < SIZE ? SIZE : 0), "nsubj", ["too-many-subjects"]],
    ["in two chains that cross", (id) => (id > 2 ? id - 2 : id - 1), "dep", ["non-projective"]],
    [
      "of punctuation in two chains that cross",
      (id) => (id > 2 ? id - 2 : id - 1),
      "punct",
      expect.arrayContaining(["punct-is-nonproj", "punct-causes-nonproj"]),
    ],
  ])("%s", async (_, head, relation, expected) => {
    const text = long(head, relation);
    expect(readSentences(text)[0].words).toHaveLength(SIZE);
    expect([...new Set(await codes(text))]).toEqual(expected);
  });
});
