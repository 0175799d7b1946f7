import { expect, test } from "vitest";
import { readSentences } from "../../../server/src/conllu/read";
import { writeSentence } from "../../../server/src/conllu/write";
import { compileAssignments } from "../../../server/src/query/assignment";
import { massEdit } from "../../../server/src/query/mass-edit";
import { compileQuery } from "../../../server/src/query/search";
import { conlluFrom } from "../annotated";

const CAT = conlluFrom(
  `Il/DET/2/det/Gender=Fem|PronType=Art/2:det gatto/NOUN/3/nsubj/Gender=Masc/3:nsubj/Note=a
   dorme/VERB/0/root//0:root qui/ADV/3/advmod//3:advmod`,
  "text = Il gatto dorme qui",
);

function edited(clauses: string, assignments: string) {
  const query = compileQuery(`pattern { ${clauses} }`);
  const [sentence] = readSentences(CAT);
  return writeSentence(massEdit(sentence, query, compileAssignments(assignments, query)));
}

test.each([
  ["X [upos=ADV]", "X.upos = PRON", "ADV", "PRON"],
  ["X [upos=DET]", "X.Number=Sing", "Fem|", "Fem|Number=Sing|"],
  ["X [upos=DET]", "X.Gender = _", "Gender=Fem|", ""],
  ["N -[det]-> D", "D.Gender = N.Gender", "Fem", "Masc"],
  ["X [Note]", "X.Note = b; X.__MISC__Gloss = cat", "Note=a", "Note=b|Gloss=cat"],
  ["V -[nsubj]-> S", "S.deprel = nsubj:pass", "nsubj", "nsubj:pass"],
  ["X [upos=ADV]; N [upos=NOUN]", "X.head = N", "3\tadvmod\t3:", "2\tadvmod\t2:"],
  ["V [upos=VERB]; V -> X", "V.upos = AUX", "VERB", "AUX"],
])("%s, %s", (clauses, assignments, before, after) => {
  expect(edited(clauses, assignments)).toBe(CAT.replaceAll(before, after));
});

test("the text follows a change of form or of spacing", () => {
  expect(edited("X [upos=DET]", `X.form = "L'"; X.SpaceAfter = No`)).toContain("= L'gatto dorme");
});

test("the tree is judged once all the assignments are made", () => {
  const swap = "S.head = 0; S.deprel = root; V.head = S; V.deprel = acl";
  expect(edited("V -[nsubj]-> S", swap)).toMatch(/0\troot\t0:root.*\n.*2\tacl\t2:acl/);
});

test.each([
  ["V [upos=VERB]; V -> X", "V.lemma = X.lemma", 'both "gatto" and "qui"'],
  ["N -[det]-> D", "N.head = D", "in a cycle"],
  ["X [upos=ADV]", "X.head = 0", "one root"],
  ["X [upos=ADV]", "X.deprel = root", "head 3 with root"],
  ["X []", "X.upos = X", "the anchor"],
  ["N -[det]-> D", "N.PronType = N.Case", "no value to copy"],
  ["X [upos=ADV]", 'X.lemma = "a\tb"', "cannot stand in LEMMA"],
  ["X [upos=ADV]", "X.Case = A|B", "cannot stand in FEATS"],
  ["X [upos=ADV]", "X.id = 7", "Set one of"],
  ["X [upos=ADV]", "Y.upos = X", "Y is not declared"],
])("%s, %s is refused", (clauses, assignments, reason) => {
  expect(() => edited(clauses, assignments)).toThrow(reason);
});
