import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Treebank } from "../../server/src/document/treebank";
import { treebankDiagnostics } from "../../server/src/features/diagnostics";
import { CAT, RAIN } from "../../server/src/lint/samples";
import { findings } from "./lint/support";
import { anyText, rubbleText } from "./lint/texts";

const URI = "file:///a.conllu";

function problems(treebank: Treebank): string[] {
  return treebank
    .blocks()
    .flatMap(({ start, problems }) =>
      problems.map(
        ({ line, start: column, message }) => `${start + line + 1}:${column + 1} ${message}`,
      ),
    )
    .sort();
}

function typing(line: number, character: number, text: string, length = 0) {
  return [
    { range: { start: { line, character }, end: { line, character: character + length } }, text },
  ];
}

function many(sample: string, count: number): string {
  return Array.from({ length: count }, (_, at) => sample.replace(/s\d/, `n${at}`)).join("");
}

test("after any edits, the document has the text and the problems of a fresh check", async () => {
  const inserted = fc.oneof(
    fc.constantFrom("", "", "\n", "\n\n", "1", "x", "\t", RAIN),
    rubbleText,
  );
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom(0, 0, 1, 2, 30, 200),
    inserted,
    fc.boolean(),
  );
  const property = fc.property(anyText, fc.array(edit, { maxLength: 6 }), async (text, edits) => {
    const treebank = new Treebank(URI, 0, text, "it");
    let document = TextDocument.create(URI, "conllu", 0, text);
    for (const [place, length, typed, atLineStart] of edits) {
      const before = document.getText();
      const at = place % (before.length + 1);
      const offset = atLineStart ? before.lastIndexOf("\n", at) + 1 : at;
      const range = {
        start: document.positionAt(offset),
        end: document.positionAt(offset + length),
      };
      document = TextDocument.create(
        URI,
        "conllu",
        0,
        TextDocument.applyEdits(document, [{ range, newText: typed }]),
      );
      treebank.update([{ range, text: typed }], 1);
      expect(treebank.text).toBe(document.getText());
      const fresh = await findings(treebank.text, treebank.settings);
      expect(problems(treebank)).toEqual(
        fresh.map(({ line, column, message }) => `${line}:${column} ${message}`).sort(),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a keystroke reads only its own sentence again", () => {
  const treebank = new Treebank(URI, 0, many(CAT, 50), "it");
  const before = new Set(treebank.blocks());
  treebank.update(typing(20 * 7 + 3, 2, "\n"), 1);
  expect(treebank.blocks().filter((block) => !before.has(block))).toHaveLength(1);
  expect(treebank.blockAt(49 * 7 + 1)?.start).toBe(49 * 7 + 1);
});

test("of too many problems, errors and the edited sentence are kept, and the rest is counted", () => {
  const warned = CAT.replace("Mood=Ind|", "");
  const treebank = new Treebank(URI, 0, many(warned, 1500) + RAIN.replace("VERB", "V"), "it");
  treebank.update(typing(7 * 20 + 3, 2, "x"), 1);
  const diagnostics = treebankDiagnostics(treebank, "rules.md");
  expect(diagnostics).toHaveLength(1000);
  expect(diagnostics.slice(0, 3).map(({ code }) => code)).toEqual([
    "text-extra-chars",
    "text-form-mismatch",
    "unknown-upos",
  ]);
  expect(diagnostics.at(-1)?.message).toMatch(/^504 more problems \(0 errors\) left out/);
});

test("columns that are declared below a blank line take effect as they are typed", () => {
  const treebank = new Treebank(URI, 1, "\n\n# global.column = ID FORM\n1\tPiove\n\n");
  treebank.update(typing(2, 15, "s"), 2);
  expect(treebank.columns).toEqual(["id", "form"]);
});
