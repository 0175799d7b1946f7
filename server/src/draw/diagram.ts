import { splitCells } from "../conllu/cells";
import { kindOfId } from "../conllu/read";
import { commentValue, FIELDS, textOf, tokensOf } from "../conllu/sentence";
import type { Cells, Field, Line, Row, Sentence } from "../conllu/sentence";
import { NO_HEAD, ROOT, Tree } from "../conllu/tree";

/** Twice the longest sentence in UD. The room that arcs need grows with the square of this. */
export const MOST_WORDS = 2000;

export interface Word {
  readonly id: string;
  readonly form: string;
  /** These three are empty where the file has `_`. */
  readonly lemma: string;
  readonly upos: string;
  readonly feats: string;
  /** The index of its line in the sentence. */
  readonly line: number;
  readonly mark?: "error" | "warning";
}

/** Its ends are indexes in the diagram's words. */
export interface Arc {
  readonly dependent: number;
  /** Absent for a root, and where the head cannot be drawn; then `note` says why. */
  readonly head?: number;
  readonly relation: string;
  readonly note?: string;
  readonly mark?: "error" | "warning" | "crossing";
}

export interface MultiwordToken {
  readonly form: string;
  readonly first: number;
  readonly last: number;
}

/** What there is to draw of a sentence, however broken: plain data that can cross a process. */
export interface Diagram {
  readonly id: string;
  readonly text: string;
  readonly words: readonly Word[];
  readonly arcs: readonly Arc[];
  readonly tokens: readonly MultiwordToken[];
}

/** A problem that a checker found, to be marked on its word or arc. */
export interface Finding {
  readonly line: number;
  readonly field?: Field;
  readonly severity: string;
}

/** Reads what it can of a half-typed line, so that its word and its dependents stay in view. */
function salvage(line: Line, { columns = FIELDS }: Sentence): Line {
  if (line.kind !== "unreadable") return line;
  const tabbed = splitCells(line.text);
  const cells = /\s/.test(tabbed[0]) ? line.text.trim().split(/\s+/) : tabbed;
  const entries = FIELDS.map((field) => [field, cells[columns.indexOf(field)] || "_"]);
  const row = Object.fromEntries(entries) as Cells;
  const kind = kindOfId(row.id) ?? (tabbed.length === columns.length && "word");
  return kind ? { ...line, ...row, kind } : line;
}

function filled(cell: string): string {
  return cell === "_" ? "" : cell;
}

function arcsOf(tree: Tree, markOf: (row: Row) => Word["mark"]): Arc[] {
  const broken = new Set([...tree.cycles.flat(), ...(tree.roots.length > 1 ? tree.roots : [])]);
  const crossing = new Set(tree.crossings.map(({ dependent }) => dependent));
  return tree.words.flatMap((row, dependent): Arc[] => {
    const position = dependent + 1;
    const head = tree.heads[position];
    const arc = { dependent, relation: row.deprel };
    if (row.head === "_" && row.deprel === "_") return [];
    if (head === position) return [{ ...arc, mark: "error", note: "its own head" }];
    if (head === NO_HEAD) {
      return [
        { ...arc, mark: "error", note: row.head === "_" ? "no head" : `no word ${row.head}` },
      ];
    }
    const found = broken.has(position) ? "error" : markOf(row);
    const mark = found !== "error" && crossing.has(position) ? "crossing" : found;
    return [{ ...arc, mark, head: head === ROOT ? undefined : head - 1 }];
  });
}

export function diagramOf(source: Sentence, findings: readonly Finding[] = []): Diagram {
  const lines = source.lines.map((line) => salvage(line, source));
  const sentence = { lines, words: lines.filter((line): line is Row => line.kind === "word") };

  const marks = { word: new Map<number, Word["mark"]>(), arc: new Map<number, Word["mark"]>() };
  for (const { line, field, severity } of findings) {
    if (severity !== "error" && severity !== "warning") continue;
    const onArc = (field === "head" || field === "deprel") && source.lines[line] === lines[line];
    const marked = onArc ? marks.arc : marks.word;
    if (marked.get(line) !== "error") marked.set(line, severity);
  }

  const indexes = new Map(sentence.words.map((row, index) => [row, index]));
  const tokens = tokensOf(sentence).flatMap(({ row, words }) => {
    const first = indexes.get(words[0]);
    if (row.kind !== "range" || first === undefined) return [];
    return [{ form: row.form, first, last: first + words.length - 1 }];
  });
  return {
    id: commentValue(source, "sent_id") ?? "",
    text: commentValue(source, "text") ?? textOf(sentence),
    words: sentence.words.map(({ id, form, lemma, upos, feats, index }) => ({
      id,
      form,
      lemma: filled(lemma),
      upos: filled(upos),
      feats: filled(feats),
      line: index,
      mark: source.lines[index].kind === "unreadable" ? "error" : marks.word.get(index),
    })),
    arcs: arcsOf(new Tree(sentence), (row) => marks.arc.get(row.index)),
    tokens,
  };
}

/** Why a diagram cannot be drawn, if it cannot. */
export function refusal({ words }: Diagram): string | undefined {
  if (words.length <= MOST_WORDS) return undefined;
  return `The sentence has ${words.length} words, and a tree can show ${MOST_WORDS}. Split it into sentences.`;
}
