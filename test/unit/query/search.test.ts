import { expect, test } from "vitest";
import type { Row, Sentence } from "../../../server/src/conllu/sentence";
import { concordance } from "../../../server/src/query/concordance";
import { graphOf } from "../../../server/src/query/graph";
import { QueryError } from "../../../server/src/query/scanner";
import { compileQuery, matchesIn } from "../../../server/src/query/search";
import { compileKey } from "../../../server/src/query/terms";
import { sentenceFrom } from "../annotated";

const CITY = sentenceFrom(
  `La/DET/2/det/Gender=Fem|Number=Sing città/NOUN/4/nsubj:pass/Gender=Fem|Number[psor]=Plur
   fu/AUX/4/aux:pass presa/VERB/0/root/Gender=Fem 5-6:dai da/ADP/7/case i/DET/7/det/Gender=Masc
   nemici/NOUN/4/obl:agent/Gender=Masc//SpaceAfter=No ./PUNCT/4/punct`,
  "sent_id = s1",
  "text = La città fu presa dai nemici.",
);

const GAPPED = sentenceFrom(
  `Io/PRON/2/nsubj//2:nsubj resto/VERB/0/root//0:root tu/PRON/2/conj//3.1:nsubj
   3.1:resti/VERB////2:conj:e`,
);

function found(request: string, sentence: Sentence = CITY) {
  const query = compileQuery(request);
  const matches = matchesIn(query, graphOf(sentence, query.enhanced));
  const form = (line: number) => (sentence.lines[line] as Row | undefined)?.form ?? "0";
  return matches.map(({ lines }) => lines.map(form).join("+")).join(" ");
}

test.each([
  ["X [upos=NOUN|AUX]", "città fu nemici"],
  ["X [Gender<>Fem]", "i nemici"],
  ["X [!Gender]", "0 fu da ."],
  ["X [Gender=*, upos=DET]|[upos=AUX]", "La fu i"],
  ["X [Number__psor=Plur]", "città"],
  ["X [Number]", "La"],
  ["X [SpaceAfter=No]", "nemici"],
  ["X [__MISC__Gender]", ""],
  ['X [textform="dai"]; Y [textform="_"]', "da+i"],
  ['X [form="citta\u0300"]', "città"],
  ['X [form=re"i"]', "i"],
  ['X [form=re"\\(f\\|d\\)."]', "fu da"],
  ['X [form=re"fu|da"]', ""],
  ['X [form=re"[.\\]"]', "."],
  ["X [form=/la|CITT./i]", "La città"],
  ["H -[root]-> D", "0+presa"],
  ["H -[nsubj]-> D", ""],
  ["H -[1=nsubj|aux]-> D", "presa+città presa+fu"],
  ["H -[2<>pass]-> D", "presa+nemici"],
  ["H [upos=VERB]; H -[!2]-> D", "presa+."],
  ["H [upos=NOUN]; H -[^det|nmod]-> D", "nemici+da"],
  ['H -[re".*:agent"]-> D', "presa+nemici"],
  ["* -[det]-> X", "La i"],
  ["X -[1=aux]-> *", "presa"],
  ["A [upos=DET]; B [upos=DET]", "La+i i+La"],
  ["A [upos=AUX]; B$ [upos=AUX]", "fu+fu"],
  ["A [upos=DET]; B [upos=DET]; A.__id__ < B.__id__", "La+i"],
  ["A [upos=ADP] % a comment\nB > A", "da+i"],
  ["A [upos=DET]; B [upos=VERB]; A >> B", "i+presa"],
  ["A [upos=DET]; B [upos=NOUN]; A.Gender <> B.Gender", "La+nemici i+città"],
  ["A [upos=AUX]; B []; A.Gender <> B.Gender", ""],
  ["V [upos=VERB]; D [upos=DET]; V ->> D", "presa+La presa+i"],
  ["H -> D; delta(H,D) = -2", "presa+città nemici+da"],
  ["e: H -> D; e.length >= 4", "0+presa presa+."],
  ["e: H -[case]-> D; X []; X << e", "nemici+da+i"],
  ["e: A -[det]-> B; f: C -[obl:agent]-> A; e << f", "nemici+i+presa"],
])("pattern { %s }", (clauses, expected) => {
  expect(found(`pattern { ${clauses} }`)).toBe(expected);
});

test.each([
  ["with { N -> X }", "città nemici"],
  ["without { N -[case]-> X }", "città"],
  ["without { N -[case]-> X } without { N [Gender=Fem] }", ""],
  ["without { N -[case]-> X; N [Gender=Fem] }", "città nemici"],
  ["with { X [Gender=Masc, upos=NOUN] }", "città"],
  ["with { X$ [Gender=Masc, upos=NOUN] }", "città nemici"],
  ['global { sent_id = "s0"|"s1"; is_tree; is_projective; is_not_cyclic }', "città nemici"],
  ['global { text = re"La" }', ""],
  ['global { speaker <> "A" }', ""],
])("nouns %s", (filters, expected) => {
  expect(found(`pattern { N [upos=NOUN] } ${filters}`)).toBe(expected);
});

test("enhanced edges and empty nodes are searched once the request names them", () => {
  expect(found("pattern { X [upos=VERB] } % not -[E:nsubj]->", GAPPED)).toBe("resto");
  expect(found("pattern { H -[E:nsubj]-> D }", GAPPED)).toBe("resto+Io resti+tu");
  expect(found("pattern { H -[enhanced=yes, 2=e]-> D }", GAPPED)).toBe("resto+resti");
  const both = "pattern { D [form=Io] } with { * -[E:nsubj]-> D }";
  expect(found(`${both} pattern { H -> D }`, GAPPED)).toBe("Io+resto");
  expect(found(`${both} pattern { e: H -> D }`, GAPPED)).toBe("Io+resto Io+resto");
});

test("a broken tree is searched as it is", () => {
  const cycle = sentenceFrom("a/X/2/dep b/X/1/dep c/X/9/dep");
  expect(found("pattern { A [upos]; B []; A ->> B } global { is_cyclic }", cycle)).toBe("a+b b+a");
});

test.each([
  ["S.upos", "NOUN"],
  ["S.Case/Gender", "Fem"],
  ["S.Case", undefined],
  ["e.label", "nsubj:pass"],
  ["e.2", "pass"],
  ["length(S,V)", "2"],
  ["V#S", "S << V"],
])("the key %s", (key, value) => {
  const query = compileQuery("pattern { e: V -[1=nsubj]-> S }");
  const values = [compileKey(key, query.scope)];
  expect(matchesIn(query, graphOf(CITY, false), { values })[0].values).toEqual([value]);
});

test.each([
  ["▸X [upos=VERB]", "Expected pattern"],
  ["pattern { X [upos=VERB ▸}", 'Expected "," or "]"'],
  ["pattern { X [] ▸Y [] }", 'Expected ";"'],
  ['pattern { X [form=▸"a] }', "no closing quote"],
  ["pattern { X [▸deprel=obj] }", "Relations are edges"],
  ["pattern { X []; X << ▸Y }", "Y is not declared"],
  ["pattern { X [] } with { Y [] } with { X << ▸Y }", "Y is not declared"],
  ["pattern { X []; X.lemma = ▸lexicon.lemma }", "lexicon is not declared"],
  ["pattern { X []; Y []; X ▸>< Y }", "no constraint"],
  ["pattern { X -[▸deep=agent]-> Y }", "no part of a label"],
  ['pattern { X [form=▸re"\\(a\\)\\1"] }', "not supported"],
  ["pattern { X [form=▸/a(?=b)/] }", "not supported"],
  ["pattern { X [form=▸/(a?){1000}/] }", "too large"],
  ["pattern { X [upos]; X.upos ▸< 3 }", "is no number"],
  ["global { ▸is_nice }", "is_tree"],
  ["pattern { X [] } ▸commands { del_node X }", "Expected pattern"],
  ["▸pattern { A[]; B[]; C[]; D[]; E[]; F[]; G[]; H[] }", "too many ways"],
])("%s is refused at the mark", (marked, message) => {
  const refusal = { offset: marked.indexOf("▸"), message: expect.stringContaining(message) };
  const search = () => found(marked.replace("▸", ""));
  expect(search).toThrow(QueryError);
  expect(search).toThrow(expect.objectContaining(refusal));
});

test("a search that finds nothing still ends", () => {
  const long = sentenceFrom("a/X/0/root ".repeat(60).trim());
  const request = "pattern { A[]; B[]; C[]; D[]; E[]; F[] } with { G [upos=VERB] }";
  expect(() => found(request, long)).toThrow("too many ways");
  const wordy = `pattern { A[]; B[]; C[] } with { ${"A.form = B.form;".repeat(500)} C [upos=VERB] }`;
  expect(() => found(wordy, long)).toThrow("too many ways");
  expect(found("pattern { X [form=/(a+)+b/] }", sentenceFrom(`${"a".repeat(99)}/X/0/root`))).toBe(
    "",
  );
});

test("a concordance opens a multiword token only for a match inside it", () => {
  const lineFor = (request: string) => {
    const query = compileQuery(request);
    return concordance(CITY, query.nodes, matchesIn(query, graphOf(CITY, false)))[0];
  };
  expect(lineFor("pattern { V -[obl:agent]-> A }")).toEqual({
    line: 5,
    before: "La città fu ",
    match: "[V presa] dai [A nemici]",
    after: ".",
  });
  expect(lineFor("pattern { P [upos=ADP] }").match).toBe("[P da] i ");
});

test("a concordance leaves out the middle of a long match", () => {
  const letters = sentenceFrom([..."abcdefghijklmnopqrstuvwxyz"].join(" "));
  const query = compileQuery("pattern { A [form=g]; B [form=t] }");
  expect(concordance(letters, query.nodes, matchesIn(query, graphOf(letters, false)))).toEqual([
    {
      line: 6,
      before: "… b c d e f ",
      match: "[A g] h i j k l … o p q r s [B t] ",
      after: "u v w x y …",
    },
  ]);
});
