import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../server/src/edit/refusal";
import { compileAssignments } from "../../../server/src/query/assignment";
import { graphOf } from "../../../server/src/query/graph";
import { massEdit } from "../../../server/src/query/mass-edit";
import { QueryError } from "../../../server/src/query/scanner";
import { compileQuery, matchesIn } from "../../../server/src/query/search";
import { compileKey } from "../../../server/src/query/terms";
import { sentenceFrom } from "../annotated";
import { fuzzing, garbled } from "../fuzzing";

const SENTENCE = sentenceFrom(
  `Io/PRON/2/nsubj/Person=1/2:nsubj vado/VERB/0/root//0:root 2.1:va/VERB////2:conj
   3-4:al a/ADP/5/case//5:case il/DET/5/det//5:det mare/NOUN/2/obl//2.1:obl:a`,
);
const PIECES =
  String.raw`X Y e X$ { } [ ] ( ) ; , . : | ! * = <> < << >< ->> -> -[ ]-> ^ " / \ % # re"
  \( {999} (?i) 0 -1 2 form head label length with global is_tree constructor __proto__ è 😀`
    .split(/\s+/)
    .concat(" ", "\n");
const typed = (...texts: string[]) => garbled(fc.constantFrom(...texts), /(\w+|\W)/u, PIECES);

const requests = typed(
  "pattern { X [upos=VERB|AUX, !Tense]|[Person]; e: X -[1=nsubj|obl, !2]-> Y }",
  String.raw`pattern { e: X -> Y; X [form=/v.(do)+/i, lemma<>re"\(a\|b\)[^c]*"] } without { Y < X }`,
  'pattern { e: X -[^E:obl|"det"]-> Y; f: A -> B; e << f; X ->> A; * -> B; delta(X,Y) > -2 }',
  'pattern { e: X -> Y; X.upos <> Y.upos } global { is_not_cyclic; text = re".*" } % a note',
);
const keys = typed("X.Person/upos", "e.label", "length(X,Y)", "X#Y");
const assignments = typed("X.upos = ADV; Y.Case = X.form", "Y.head = X", 'Y.form = "a b"');

/** The result, or none if the source was refused at a place in it. */
function unlessRefused<T>(source: string, use: (source: string) => T): T | undefined {
  try {
    return use(source);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    if (!(error instanceof QueryError)) throw error;
    expect(error.offset).toBeLessThanOrEqual(source.length);
    return undefined;
  }
}

test("any request, key and assignment is run, or refused at a place in it", async () => {
  let run = 0;
  const property = fc.property(requests, keys, assignments, (request, key, assignment) => {
    const query = unlessRefused(request, compileQuery);
    if (!query) return;
    run++;
    const value = unlessRefused(key, () => compileKey(key, query.scope));
    const changes = unlessRefused(assignment, () => compileAssignments(assignment, query));
    unlessRefused(request, () => {
      matchesIn(query, graphOf(SENTENCE, query.enhanced), { values: value && [value] });
      expect(massEdit(SENTENCE, query, changes ?? []).words).toHaveLength(5);
    });
  });
  await fc.assert(property, fuzzing(1, 2000));
  expect(run).toBeGreaterThan(200);
});
