import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { commentValue, isRow } from "../../../server/src/conllu/sentence";
import type { Operation } from "../../../server/src/edit/operation";
import { sentence } from "../lint/support";
import { fixture } from "../lint/texts";
import { Bench, expectEditsToKeepValid, expectMergesToUndoSplits } from "./operations";
import { expectOtherArcsToStay, expectSentencesToRejoin } from "./operations";

const SENTENCES = readFileSync("test/fixtures/workbench.conllu", "utf8").split(/(?<=\n\n)/);
const [RAIN, GAPPING, SHARED] = SENTENCES;
const CAT = sentence("Il/2/det gatto/3/nsubj dorme/0/root");

function after(text: string, ...operations: Operation[]): Bench {
  const bench = new Bench(text);
  for (const operation of operations) expect(bench.perform(operation)).toBeUndefined();
  return bench;
}

function tree(bench: Bench, block = 0): string {
  const rows = bench.sentence(block).lines.filter(isRow);
  const shown = rows.map((row) =>
    row.kind === "word" ? `${row.form}/${row.head}/${row.deprel}` : `[${row.id} ${row.form}]`,
  );
  return shown.join(" ");
}

const textOf = (bench: Bench, block = 0) => commentValue(bench.sentence(block), "text");
const depsOf = (bench: Bench) =>
  bench
    .sentence()
    .words.map(({ deps }) => deps)
    .join(" ");

describe("properties", () => {
  test("any edits leave a sentence valid, and its neighbours as they were", async () => {
    const crlf = SENTENCES.map((text) => text.replaceAll("\n", "\r\n"));
    await expectEditsToKeepValid([SENTENCES, [RAIN, SHARED, GAPPING]], 300);
    const bench = after(
      crlf[1],
      { kind: "splitSentence", id: "7" },
      { kind: "check", checked: true },
    );
    expect(bench.text).not.toMatch(/(?<!\r)\n/);
  });
  test("a merge undoes a split", () => expectMergesToUndoSplits([GAPPING, SHARED], 100));
  test("a split sentence can be rejoined", () => expectSentencesToRejoin([GAPPING, SHARED], 30));
  test("untouched enhanced arcs stay", () => expectOtherArcsToStay([GAPPING, SHARED], 200));
});

describe("heads", () => {
  test.each<[string, string, string, string]>([
    ["a word keeps its relation", "1", "3", "Il/3/det gatto/3/nsubj dorme/0/root"],
    ["a new root demotes the old", "2", "0", "Il/2/det gatto/0/root dorme/2/parataxis"],
    ["a head from below changes places", "3", "2", "Il/2/det gatto/0/root dorme/2/parataxis"],
    ["also from far below", "3", "1", "Il/0/root gatto/3/nsubj dorme/1/parataxis"],
  ])("%s", (_, id, head, expected) => {
    expect(tree(after(CAT, { kind: "attach", id, head }))).toBe(expected);
  });

  test("the full stop goes along to a new root", () => {
    const text = sentence("Bello/2/amod/ADJ questo/0/root/PRON ./2/punct/PUNCT");
    expect(tree(after(text, { kind: "attach", id: "1", head: "0" }))).toBe(
      "Bello/0/root questo/1/obj ./1/punct",
    );
  });

  test("a copula that was the root becomes a cop", () => {
    const text = sentence("Ugo/2/nsubj è/0/root/AUX alto/2/xcomp/ADJ");
    expect(tree(after(text, { kind: "attach", id: "3", head: "0" }))).toBe(
      "Ugo/2/nsubj è/3/cop alto/0/root",
    );
  });

  test("a sentence with no heads yet, or with a cycle, can be built up", () => {
    const bare = sentence("Il/_/_/DET gatto/_/_");
    const built = after(
      bare,
      { kind: "attach", id: "1", head: "2" },
      { kind: "attach", id: "2", head: "0" },
    );
    expect(tree(built)).toBe("Il/2/det gatto/0/root");
    const cycle = sentence("Il/2/det gatto/1/nsubj dorme/0/root");
    expect(after(cycle, { kind: "attach", id: "2", head: "3" }).text).toBe(CAT);
  });

  test("only the mirroring enhanced arc follows", () => {
    const bench = after(SHARED, { kind: "attach", id: "1", head: "3" });
    expect(depsOf(bench)).toBe("3:nsubj|4:nsubj 0:root 4:cc 2:conj:e 2:punct");
  });
});

describe("words and tokens", () => {
  const glued = sentence("L'albero/2/nsubj cresce/0/root");
  test.each<[string, Operation, string, string]>([
    [
      glued,
      { kind: "split", id: "1", forms: ["L'", "albero"] },
      "L'/2/dep albero/3/nsubj cresce/0/root",
      "L'albero cresce",
    ],
    [
      glued,
      { kind: "expand", id: "1", parts: [{ form: "lo" }, { form: "albero" }] },
      "[1-2 L'albero] lo/2/dep albero/3/nsubj cresce/0/root",
      "L'albero cresce",
    ],
    [CAT, { kind: "merge", id: "1" }, "Il gatto/2/nsubj dorme/0/root", "Il gatto dorme"],
    [
      CAT,
      { kind: "insert", id: "2", form: "nero" },
      "Il/2/det gatto/4/nsubj nero/2/dep dorme/0/root",
      "Il gatto nero dorme",
    ],
    [CAT, { kind: "delete", id: "2" }, "Il/2/det dorme/0/root", "Il dorme"],
    [CAT, { kind: "delete", id: "3" }, "Il/2/det gatto/0/root", "Il gatto"],
    [
      CAT,
      { kind: "group", id: "1", form: "Ilgatto" },
      "[1-2 Ilgatto] Il/2/det gatto/3/nsubj dorme/0/root",
      "Ilgatto dorme",
    ],
    [
      CAT,
      { kind: "set", id: "2", cells: { form: " cane " } },
      "Il/2/det cane/3/nsubj dorme/0/root",
      "Il cane dorme",
    ],
  ])("%# %j", (text, operation, expected, spelt) => {
    const bench = after(text, operation);
    expect([tree(bench), textOf(bench), bench.errors()]).toEqual([expected, spelt, []]);
  });

  test.each<[Operation, string]>([
    [{ kind: "dissolve", id: "3-4" }, "Anna parla  di la torta, e Ugo dell'uva."],
    [{ kind: "merge", id: "3" }, "Anna parla  della torta, e Ugo dell'uva."],
    [{ kind: "delete", id: "6" }, "Anna parla  della torta e Ugo dell'uva."],
    [{ kind: "delete", id: "5" }, "Anna parla  della, e Ugo dell'uva."],
    [{ kind: "insert", id: "11", form: "nera" }, "Anna parla  della torta, e Ugo dell'uva nera."],
    [{ kind: "space", id: "10" }, "Anna parla  della torta, e Ugo dell' uva."],
  ])("the text keeps its own spaces after %j", (operation, text) => {
    expect(textOf(after(GAPPING, operation))).toBe(text);
  });

  test("a text that the tokens do not spell is left alone", () => {
    const typo = CAT.replace("2\tgatto", "2\tgato");
    expect(after(typo, { kind: "set", id: "2", cells: { form: "gatto" } }).text).toBe(CAT);
  });

  test("ids in MISC follow, and a merge keeps the notes of both words", () => {
    const bench = after(GAPPING, { kind: "merge", id: "1" });
    expect(bench.text).toContain("\t0:root\tSpacesAfter=\\s\\s|Note=a\n");
    expect(bench.text).toMatch(/^7\.1\t.*\t1:conj:e\tCopyOf=1$/m);
  });

  test("without its empty node, the words that it held get their basic arcs", () => {
    const bench = after(GAPPING, { kind: "delete", id: "8.1" });
    expect(depsOf(bench)).toContain("2:obl:di 8:punct 8:cc 2:conj 11:case 11:det 8:orphan");
  });

  test.each(["bom.conllu", "crlf.conllu", "no-text-no-final-line.conllu", "conllu-plus.conllup"])(
    "%s keeps its bytes through a split and a merge",
    (name) => {
      const text = fixture(name);
      const [first, ...rest] = new Bench(text).sentence().words[0].form;
      const bench = after(text, { kind: "split", id: "1", forms: [first, rest.join("")] });
      expect(bench.sentence().words[1].form).toBe(rest.join(""));
      bench.perform({ kind: "merge", id: "1" });
      expect(bench.text).toBe(text);
    },
  );
});

describe("sentences", () => {
  test("the second half gets a root, a text and a free id", () => {
    const bench = after(SHARED + RAIN.replace("prove-1", "prove-3b"), {
      kind: "splitSentence",
      id: "3",
    });
    expect([tree(bench), tree(bench, 1)]).toEqual([
      "Ugo/2/nsubj legge/0/root",
      "e/2/cc ride/0/root ./2/punct",
    ]);
    expect([textOf(bench), textOf(bench, 1)]).toEqual(["Ugo legge", "e ride."]);
    expect(commentValue(bench.sentence(1), "sent_id")).toBe("prove-3c");
  });

  test("a merge keeps comments, joins translations and marks a paragraph as UD does", () => {
    const first = CAT.replace("1\tIl", "# text_en = It sleeps\n# checked = yes\n1\tIl");
    const second = `# newpar\n# by = me\n# text_en = It rains\n${sentence("Piove/0/root")}`;
    const bench = after(first + second, { kind: "mergeSentences" });
    expect(bench.text).toMatch(
      /^# sent_id = s1\n# text = Il gatto dorme Piove\n# text_en = It sleeps It rains\n# by = me\n1\t/,
    );
    expect(bench.text).toMatch(/\n4\tPiove\t.*\t3\tparataxis\t_\tNewPar=Yes\n\n$/);
    bench.perform({ kind: "splitSentence", id: "4" });
    expect(bench.text).toContain("\n\n# newpar\n# sent_id = s1b\n# text = Piove\n1\tPiove");
  });
});

test.each<[string, Operation, RegExp]>([
  [CAT, { kind: "attach", id: "2", head: "2" }, /own head/],
  [CAT, { kind: "set", id: "3", cells: { deprel: "obj" } }, /is the root/],
  [CAT, { kind: "set", id: "3", cells: { lemma: "a\tb" } }, /tab/],
  [CAT, { kind: "split", id: "2", forms: ["ga", "to"] }, /does not spell/],
  [CAT, { kind: "merge", id: "3" }, /No word follows/],
  [CAT + CAT, { kind: "addEmpty", id: "3" }, /Fill DEPS/],
  [CAT.replace("\n2\t", "\n7\t"), { kind: "delete", id: "1" }, /out of order/],
  [CAT.replace("\tnsubj", ""), { kind: "delete", id: "1" }, /number of columns/],
  [GAPPING, { kind: "merge", id: "2" }, /multiword token/],
  [GAPPING, { kind: "splitSentence", id: "4" }, /inside the token/],
  [GAPPING, { kind: "attach", id: "1", head: "8.1" }, /empty node/],
  [GAPPING, { kind: "enhance", id: "1", old: "2:nsubj" }, /another arc first/],
  [GAPPING + RAIN, { kind: "mergeSentences" }, /begins a document/],
])("refusal %#: %j", (text, operation, reason) => {
  const bench = new Bench(text);
  expect(bench.perform(operation)).toMatch(reason);
  expect(bench.text).toBe(text);
});
