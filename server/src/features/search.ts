/** Search Treebank: a concordance, counts by a key, and the edits that change every match. */
import { Range } from "vscode-languageserver";
import { writeSentence } from "../conllu/write";
import { textEdits, type TextEdit } from "../edit/changes";
import { Refusal } from "../edit/refusal";
import type { Edits, Hit, Mistake, Requests, SearchResult } from "../protocol";
import { compileAssignments } from "../query/assignment";
import { concordance } from "../query/concordance";
import { commonestFirst, type Counts } from "../conllu/counts";
import { graphOf } from "../query/graph";
import { massEdit } from "../query/mass-edit";
import { QueryError } from "../query/scanner";
import { compileQuery, countByKey, keyOf, matchesIn, newBudget } from "../query/search";
import { compileKey } from "../query/terms";
import { Reader, type Corpus } from "./corpus";

const MOST_COUNTS = 1000;

/** A mistake in what the user has typed into one of the search's inputs. */
export class Mistyped extends Refusal {
  constructor(
    message: string,
    readonly at: Mistake["at"],
  ) {
    super(message);
  }
}

function compiled<T>(input: Mistake["at"]["input"], compile: () => T): T {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    throw new Mistyped(error.message, { input, offset: error.offset });
  }
}

export async function search(
  corpus: Corpus,
  { files, request, key = "", value, most }: Requests["albero/search"][0],
): Promise<SearchResult> {
  const query = compiled("request", () => compileQuery(request));
  const values = key.trim() ? [compiled("key", () => compileKey(key, query.scope))] : undefined;
  const options = { budget: newBudget(), values };
  const reader = new Reader(corpus);
  const counts: Counts = new Map();
  const hits: Hit[] = [];
  const matched = new Set<string>();
  let [matches, sentences] = [0, 0];
  for (const file of files) {
    await reader.read(file, (sentence, start) => {
      let found = matchesIn(query, graphOf(sentence, query.enhanced), options);
      if (values) countByKey(counts, found);
      if (values && value !== undefined) found = found.filter((match) => keyOf(match) === value);
      if (found.length === 0) return;
      matched.add(file.uri);
      matches += found.length;
      sentences++;
      const listed = found.slice(0, most - hits.length);
      if (listed.length === 0) return;
      concordance(sentence, query.nodes, listed).forEach((context, at) =>
        hits.push({ ...context, file, line: start + context.line, nodes: listed[at].lines }),
      );
    });
  }
  return {
    matches,
    sentences,
    hits,
    files: files.filter(({ uri }) => matched.has(uri)),
    counts: commonestFirst(counts).slice(0, MOST_COUNTS),
    values: counts.size,
    warning: reader.warning,
  };
}

/** In the editor's preview, whole labels are easier to read than the letters in which they differ. */
function widened(edit: TextEdit, line: string): TextEdit {
  const { start, end } = edit.range;
  if (start.line !== end.line) return edit;
  const before = line.slice(0, start.character).split(/[\s|]/).at(-1)!;
  const [after] = line.slice(end.character).split(/[\s|]/, 1);
  return {
    range: Range.create(
      start.line,
      start.character - before.length,
      end.line,
      end.character + after.length,
    ),
    newText: before + edit.newText + after,
  };
}

/** For the files that change, which have to be open. If any sentence refuses, there are none. */
export async function changeMatches(
  corpus: Corpus,
  { files, request, assignments }: Requests["albero/changeMatches"][0],
): Promise<Edits[]> {
  const query = compiled("request", () => compileQuery(request));
  const changes = compiled("assignments", () => compileAssignments(assignments, query));
  const budget = newBudget();
  const reader = new Reader(corpus);
  const all: Edits[] = [];
  for (const file of files) {
    const edits: TextEdit[] = [];
    const version = await reader.read(file, (sentence, start) => {
      const edited = massEdit(sentence, query, changes, budget);
      if (edited === sentence) return;
      for (const edit of textEdits(writeSentence(sentence), writeSentence(edited), start))
        edits.push(widened(edit, sentence.lines[edit.range.start.line - start]?.text ?? ""));
    });
    if (version === undefined) {
      throw new Refusal(`${file.name} cannot be opened as CoNLL-U. Use albero search --set.`);
    }
    if (edits.length > 0) all.push({ uri: file.uri, version, edits });
  }
  return all;
}
