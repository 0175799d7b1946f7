/** A treebank by its sentences: the outline, the folds, and the ids that a search can find. */
import { Range, SymbolKind } from "vscode-languageserver";
import type { DocumentSymbol, FoldingRange, SymbolInformation } from "vscode-languageserver";
import type { Treebank } from "../document/treebank";
import { detached } from "../conllu/detached";

/** Read from the text, since reading the rows of every sentence would take a hundred times as long. */
const SENT_ID = /^\ufeff?#[ \t]*sent_id[ \t]*=[ \t]*(\S+)/m;
const TEXT = /^\ufeff?#[ \t]*text[ \t]*=[ \t]*(.{0,80})/mu;
const MOST_FOUND = 200;

export interface SentenceId {
  readonly id: string;
  readonly line: number;
}

export function outline(treebank: Treebank): DocumentSymbol[] {
  return treebank
    .blocks()
    .filter(({ hasWords }) => hasWords)
    .map(({ text, start, filledLines, checked }, at) => ({
      name: SENT_ID.exec(text)?.[1] ?? `Sentence ${at + 1}`,
      detail: (checked ? "✓ " : "") + (TEXT.exec(text)?.[1] ?? ""),
      kind: SymbolKind.String,
      range: Range.create(start, 0, start + filledLines, 0),
      selectionRange: Range.create(start, 0, start, 0),
    }));
}

export function folds(treebank: Treebank): FoldingRange[] {
  return treebank
    .blocks()
    .filter(({ filledLines }) => filledLines > 1)
    .map(({ start, filledLines }) => ({ startLine: start, endLine: start + filledLines - 1 }));
}

export function idsOfTreebank(treebank: Treebank): SentenceId[] {
  return treebank.blocks().flatMap(({ text, start }) => {
    const found = SENT_ID.exec(text);
    const above = found && text.slice(0, found.index).split("\n").length - 1;
    return found ? [{ id: found[1], line: start + above! }] : [];
  });
}

export async function idsOfLines(lines: AsyncIterable<string>): Promise<SentenceId[]> {
  const ids: SentenceId[] = [];
  let line = 0;
  for await (const text of lines) {
    const id = SENT_ID.exec(text)?.[1];
    if (id) ids.push({ id: detached(id), line });
    line++;
  }
  return ids;
}

/** The ids that hold the query, shortest first, so that an exact one is never left out. */
export function findIds(
  byUri: ReadonlyMap<string, readonly SentenceId[]>,
  query: string,
): SymbolInformation[] {
  const wanted = query.trim().toLowerCase();
  return [...byUri]
    .flatMap(([uri, ids]) =>
      ids.filter(({ id }) => id.toLowerCase().includes(wanted)).map((found) => ({ uri, ...found })),
    )
    .sort((a, b) => a.id.length - b.id.length)
    .slice(0, MOST_FOUND)
    .map(({ uri, id, line }) => ({
      name: id,
      kind: SymbolKind.String,
      location: { uri, range: Range.create(line, 0, line, 0) },
    }));
}
