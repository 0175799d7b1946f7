import { expect, test } from "vitest";
import { conlluFrom } from "../unit/annotated";
import { albero } from "./run-albero";

const WORDS = "Va/VERB/0/root/Mood=Ind a/ADP/4/case il/DET/4/det mare/NOUN/1/obl";
const SEA = conlluFrom(
  "Va/VERB/0/root/Mood=Ind/0:root 2-3:al a/ADP/4/case il/DET/4/det mare/NOUN/1/obl///Note",
  "newpar",
  "text = Va al mare",
);

function convert(input: string, ...args: string[]) {
  return albero(["convert", ...args], { input });
}

test("CoNLL-X keeps the words, and the message lists the rest", () => {
  expect(convert(SEA, "--to", "conllx")).toMatchObject({
    status: 0,
    stdout: conlluFrom(WORDS),
    stderr:
      "standard input: the conversion dropped 2 comments, 1 multiword token, 1 DEPS cell and 1 MISC cell.\n",
  });
});

test("CoNLL-X gets the comments that CoNLL-U needs", () => {
  const projective = conlluFrom(WORDS).replace("root\t_\t_", "root\t0\troot");
  const { stdout, stderr } = convert(projective.replaceAll("\n", "\r\n"), "--from", "conllx");
  expect(stdout).toBe(conlluFrom(WORDS, "sent_id = 1", "text = Va a il mare"));
  expect(stderr).toContain("1 PHEAD cell and 1 PDEPREL cell");
  expect(albero(["check"], { input: stdout }).status).toBe(0);
});

test("text has a sentence a line, and a blank line between paragraphs", () => {
  const { stdout } = convert(SEA + conlluFrom("Piove/VERB/0/root") + SEA, "--to", "text");
  expect(stdout).toBe("Va al mare\nPiove\n\nVa al mare\n");
});

test("JSON drops nothing", () => {
  const { stdout, stderr } = convert(SEA, "--to", "json");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject([
    {
      comments: ["# newpar", "# text = Va al mare"],
      words: [
        { id: 1, feats: { Mood: "Ind" }, head: 0, deps: [{ head: 0, deprel: "root" }] },
        { form: "a", xpos: null },
        {},
        { misc: { Note: null } },
      ],
      multiwordTokens: [{ id: "2-3", form: "al" }],
    },
  ]);
});

test("CoNLL-U Plus becomes ten columns", () => {
  const plus = "# global.columns = ID FORM NE\n1\tRoma\tLOC\n\n";
  expect(convert(plus)).toMatchObject({
    stdout: conlluFrom("Roma"),
    stderr: expect.stringContaining("1 NE cell"),
  });
});
