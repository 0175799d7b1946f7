import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { readSentences } from "../../../server/src/conllu/read";
import { attach } from "../../../server/src/edit/arcs";
import { textEdits } from "../../../server/src/edit/changes";
import { editedText } from "../../../server/src/edit/edit";
import { renumber } from "../../../server/src/edit/renumber";
import { anyText, fixture } from "../lint/texts";

/** Rows of `id head deps misc`. */
function rows(...lines: string[]): string {
  const full = lines.map((line) => {
    const [id, head = "_", deps = "_", misc = "_"] = line.split(" ");
    return `${id}\tw\t_\t_\t_\t_\t${head}\t_\t${deps}\t${misc}\n`;
  });
  return `${full.join("")}\n`;
}

function renumbered(text: string): { text: string; certain: boolean } {
  const [sentence] = readSentences(text);
  const { edit, certain } = renumber(sentence);
  return { text: editedText(sentence, edit), certain };
}

describe("renumbering", () => {
  test("heads, ranges, empty nodes and DEPS follow their words", () => {
    const before = rows("1 0 0:root", "3-4", "3 4 4:x", "4 1 1:x|4.1:y", "4.1 _ 3:x CopyOf=3");
    const text = rows("1 0 0:root", "2-3", "2 3 3:x", "3 1 1:x|3.1:y", "3.1 _ 2:x CopyOf=2");
    expect(renumbered(before)).toEqual({ text, certain: true });
  });

  test("the elements of a construction follow the word that it is annotated on", () => {
    const before = rows("1 0", "3 1 _ Cxn=A", "4 3 _ CxnElt=3:A.B,4:C.D|Ref=3:4");
    const text = rows("1 0", "2 1 _ Cxn=A", "3 2 _ CxnElt=2:A.B,3:C.D|Ref=3:4");
    expect(renumbered(before)).toEqual({ text, certain: true });
  });

  test("a head whose word is gone does not come to name another", () => {
    const text = rows("1 _", "2 0", "3 2");
    expect(renumbered(rows("1 2", "3 0", "4 3"))).toEqual({ text, certain: false });
  });

  test("a mistyped id leaves the references to the right one alone", () => {
    const text = rows("1 2", "2 0", "3 2");
    expect(renumbered(rows("1 2", "22 0", "3 2"))).toEqual({ text, certain: true });
  });

  test("two sentences run together are never merged without asking", () => {
    expect(renumbered(rows("1 0", "1 0")).certain).toBe(false);
  });
});

describe("attaching", () => {
  const depsAfter = (deps: string, head: string, relation?: string): string => {
    const [sentence] = readSentences(`1\tw\t_\t_\t_\t_\t3\tobl\t${deps}\t_\n`);
    return editedText(sentence, attach(sentence.words[0], head, relation)).split("\t")[8];
  };

  test("only the enhanced arc that mirrored the basic one moves, with its marker", () => {
    expect(depsAfter("3:obl:di|4:nsubj", "7")).toBe("4:nsubj|7:obl:di");
    expect(depsAfter("3:obl:di|4:nsubj", "3", "nmod")).toBe("3:nmod:di|4:nsubj");
    expect(depsAfter("3:obl:di", "3", "obj")).toBe("3:obj");
  });

  test("DEPS that did not mirror the basic arc is kept", () => {
    expect(depsAfter("2:ref", "7")).toBe("2:ref");
    expect(depsAfter("_", "7")).toBe("_");
  });

  test("the extra columns of CoNLL-U Plus are kept", () => {
    const [sentence] = readSentences(fixture("conllu-plus.conllup"));
    expect(editedText(sentence, attach(sentence.words[0], "3", "dep"))).toContain(
      "1\tIl\tDET\t3\tdep\t_\tO\n",
    );
  });
});

describe("text edits", () => {
  test("they turn any text into any other, in a real editor's document", async () => {
    await fc.assert(
      fc.property(anyText, anyText, (before, after) => {
        const document = TextDocument.create("a", "conllu", 1, `first\n${before}`);
        expect(TextDocument.applyEdits(document, textEdits(before, after, 1))).toBe(
          `first\n${after}`,
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("a changed cell is replaced alone", () => {
    const range = { start: { line: 6, character: 5 }, end: { line: 6, character: 6 } };
    expect(textEdits("a\n1\t😀\t2\tx\n", "a\n1\t😀\t3\tx\n", 5)).toEqual([{ range, newText: "3" }]);
  });
});
