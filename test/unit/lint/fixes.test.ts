import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { offersIn as offers } from "../../../scripts/rules-page";
import { readSentences } from "../../../server/src/conllu/read";
import { writeSentence } from "../../../server/src/conllu/write";
import { checkSentence } from "../../../server/src/lint/lint";
import { RULES, ruleOf } from "../../../server/src/lint/rules";
import { CAT, GRAPH, MEAL, RAIN, SPLIT, wrongVersion } from "../../../server/src/lint/samples";
import { codes, findings, ITALIAN, repaired, sentence } from "./support";
import { anyText, fixture, spoiledText } from "./texts";

/** The repair of these is neither mechanical nor a short list of choices. */
const WITHOUT_FIX = [
  "invalid-utf",
  "non-unique-parallel-id",
  "edeps-identical-to-basic-trees",
  "empty-node-after-eorphan",
  "eorphan-after-empty-node",
];
const FIXABLE = RULES.filter(({ code, level }) => level !== "coref" && !WITHOUT_FIX.includes(code));
const ALL_CODES = RULES.map(({ code }) => code);

function titles(text: string, code: string, advice?: Parameters<typeof offers>[2]): string[] {
  return offers(text, code, advice).map(({ title }) => title);
}

async function errorCounts(text: string): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { code, severity } of await findings(text)) {
    if (severity === "error") counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return counts;
}

test.each(FIXABLE)(
  "the example of $code is mended by naming the rule",
  async ({ code, example }) => {
    const wrong = wrongVersion(example);
    const mended = ruleOf(code).advisory ? offers(wrong, code)[0].text : repaired(wrong, [code]);
    expect(await codes(mended)).not.toContain(code);
  },
);

describe("the safe fixes", () => {
  test.each(["crlf", "bom", "spaces-for-tabs", "no-text-no-final-line"])(
    "turn %s into the clean file",
    (name) => {
      expect(repaired(fixture(name))).toBe(fixture("clean"));
    },
  );

  test.each(["cycle", "two-roots", "crossing-arcs", "space-in-form", "conllu-plus.conllup"])(
    "leave %s alone",
    (name) => {
      expect(repaired(fixture(name))).toBe(fixture(name));
    },
  );

  test("go on to what each one uncovers", () => {
    const mangled = CAT.replace("Gender=Masc|Number=Sing", "Number=Sing|Gender=Masc")
      .replace(/\t/g, " ")
      .replace("SpaceAfter=No", "_")
      .replace("\n\n", "\n");
    expect(repaired(`${mangled}${RAIN}\n\n`)).toBe(CAT + RAIN);
  });

  test("do not make a new sentence of what a stray blank line has cut off", () => {
    for (const cut of [CAT.replace("\n1\t", "\n\n1\t"), CAT.replace("\n3\t", "\n\n3\t")])
      expect(repaired(cut)).toBe(cut);
    expect(repaired(CAT.replace("\n1\t", "\n\n1\t"), ["empty-sentence"])).toBe(CAT);
  });

  test("remove the spaces that an editor left at the end of every line", () => {
    expect(repaired((CAT + RAIN).replaceAll("\n", " \n"))).toBe(CAT + RAIN);
  });

  test.each([
    "1\t10 000\t_\tNUM\t_\t_\t0\troot\t_",
    "1\tPiove\tpiovere\tVERB\t_\t_\t0\troot\tGloss=it rains",
    "1\tPiove\tpiovere\tVERB\t\t_\t0\troot\t_\t_\tnote",
    "1\tPiove\tpiovere\tVERB\t_\t_\t0\troot\t_\t_\t\tnote",
  ])("do not shift or drop the cells of %j", (row) => {
    const text = RAIN.replace(/^1.*/m, row);
    expect(repaired(text)).toBe(text);
  });

  test("mend the empty cells and the extra columns that a spreadsheet leaves", () => {
    const text = RAIN.replace(/^1.*/m, "1\tPiove\tpiovere\tVERB\t\t\t0\troot\t_\t_\t\t");
    expect(repaired(text)).toBe(RAIN);
  });

  test.each(["\n", " \n\n", "  "])("read CoNLL-U Plus as such after %j", (space) => {
    const plus = fixture("conllu-plus.conllup");
    expect(repaired(space + plus.trimEnd())).toBe(plus);
  });

  test("give new sentences ids that no other has", () => {
    const nameless = RAIN.replace("# sent_id = s3\n", "");
    const ids = repaired(nameless + nameless + RAIN.replace("s3", "a-1")).match(
      /(?<=sent_id = ).*/g,
    );
    expect(ids).toEqual(["a-1-2", "a-2", "a-1"]);
  });

  test("keep every letter that the user wrote", async () => {
    const written = (text: string): string[] => text.normalize().match(/\p{L}+/gu) ?? [];
    await fc.assert(
      fc.property(spoiledText, (text) => {
        expect(written(repaired(text))).toEqual(expect.arrayContaining(written(text)));
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test("sort the features of 100,000 words", () => {
    const sorted = sentence(
      Array.from({ length: 100_000 }, (_, at) => `w/${at}/${at ? "conj" : "root"}/NOUN`).join(" "),
    );
    const withFeatures = (feats: string): string =>
      sorted.replaceAll("NOUN\t_\t_", `NOUN\t_\t${feats}`);
    expect(
      repaired(withFeatures("Number=Sing|Gender=Fem")) === withFeatures("Gender=Fem|Number=Sing"),
    ).toBe(true);
  });
});

describe.each([
  ["safe fixes", []],
  ["fixes of every rule", ALL_CODES],
])("applying the %s", (_, unsafe) => {
  const RUNS = { seed: 3, numRuns: 500 };

  test("adds no error where all rules could already see", async () => {
    const property = fc.property(spoiledText, async (text) => {
      const before = await errorCounts(text);
      fc.pre([...before.keys()].every((code) => !ruleOf(code).fatal && code !== "empty-sentence"));
      for (const [code, count] of await errorCounts(repaired(text, unsafe))) {
        // A linguistic choice in one sentence can be at odds with the rest of the treebank.
        if (unsafe.length > 0 && "place" in ruleOf(code)) continue;
        expect(count, code).toBeLessThanOrEqual(before.get(code) ?? 0);
      }
    });
    await fc.assert(property, RUNS);
  });

  test("a second time changes nothing", async () => {
    await fc.assert(
      fc.property(anyText, (text) => {
        const once = repaired(text, unsafe);
        expect(repaired(once, unsafe)).toBe(once);
      }),
      RUNS,
    );
  });

  test("keeps the bytes of the sentences that have no problem", async () => {
    await fc.assert(
      fc.property(spoiledText, (text) => {
        const sound = readSentences(text).filter(
          (each) => checkSentence(each, ITALIAN).problems.length === 0,
        );
        // What only its neighbours make wrong is the business of the unsafe fixes.
        const after = repaired(
          text,
          unsafe.filter((code) => ruleOf(code).scope !== "treebank" && code !== "empty-sentence"),
        );
        for (const each of sound) expect(after).toContain(writeSentence(each));
      }),
      RUNS,
    );
  });
});

describe("an unsafe fix in bulk", () => {
  test("applies only to the rule that is named", () => {
    const text = CAT.replace("NOUN", "NUON").replace("nsubj", "nsujb");
    expect(repaired(text, ["unknown-upos"])).toBe(CAT.replace("nsubj", "nsujb"));
  });

  test("never lifts a crossing arc", () => {
    expect(repaired(fixture("crossing-arcs"), ALL_CODES)).toBe(fixture("crossing-arcs"));
  });

  test("fills DEPS in every sentence that lacks them", async () => {
    expect(await codes(repaired(GRAPH + CAT + MEAL, ["edeps-only-sometimes"]))).toEqual([]);
  });
});

describe("the choices", () => {
  test("of two roots, either can go under the other", () => {
    expect(titles(sentence("Piove/0/root nevica/0/root"), "multiple-roots").sort()).toEqual([
      'Attach "Piove" (1) to "nevica" (2) as parataxis',
      'Attach "nevica" (2) to "Piove" (1) as parataxis',
    ]);
  });

  test.each([
    ["cycle", "non-tree"],
    ["no-root", "non-tree"],
    ["self-loop", "head-self-loop"],
    ["head-past-the-end", "unknown-head"],
    ["two-roots", "multiple-roots"],
  ])("the first for %s gives back the clean file", (name, code) => {
    expect(offers(fixture(name), code)[0].text).toBe(fixture("clean"));
  });

  test("SpaceAfter inside a multiword token is moved or dropped", () => {
    expect(titles(fixture("spaceafter-inside-multiword"), "spaceafter-mwt-node").sort()).toEqual([
      "Move it to the range line",
      'Remove "SpaceAfter=No"',
    ]);
  });

  test("a row of spaces gets its tabs, and keeps the space in its MISC", () => {
    const right = RAIN.replace("_\n\n", "Gloss=it rains\n\n");
    expect(offers(right.replaceAll("\t", " "), "number-of-columns")[0].text).toBe(right);
  });

  test("the parts of a word with no space between them are joined, or get their space", () => {
    const wrong = wrongVersion(ruleOf("goeswith-nospace").example);
    const joined = SPLIT.replace("do mani", "domani")
      .replace("\tdo\t", "\tdomani\t")
      .replace("Typo=Yes", "_")
      .replace(/^3.*\n4/m, "3");
    expect(offers(wrong, "goeswith-nospace").map(({ text }) => text)).toEqual([joined, SPLIT]);
  });

  test("a feature that is repeated without a value is removed, and not merged", () => {
    expect(
      titles(CAT.replace("Number=Sing", "Number|Number=Sing"), "repeated-feature").sort(),
    ).toEqual(['Remove "Number"', 'Remove "Number=Sing"']);
  });

  test("a word with no tag is offered those of its relation", () => {
    expect(offers(CAT.replace("DET", "_"), "unknown-upos")[0].text).toBe(CAT);
  });

  test("a crossing arc is lifted", () => {
    expect(titles(fixture("crossing-arcs"), "non-projective")[0]).toBe(
      'Attach "Ne" (1) to "compra" (2) as obl',
    );
  });

  test("the parser's scores come before the guess", () => {
    const text = sentence("Vede/0/root gatti/1/obj neri/9/amod/ADJ");
    const advice = [[], [], [{ head: 1, relation: "xcomp", probability: 0.9 }]];
    expect(titles(text, "unknown-head")[0]).toBe('Attach "neri" (3) to "gatti" (2)');
    expect(titles(text, "unknown-head", advice)[0]).toBe('Attach "neri" (3) to "Vede" (1)');
  });
});
