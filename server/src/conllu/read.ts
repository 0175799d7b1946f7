import { contentStart, splitCells } from "./cells";
import { FIELDS, type Columns, type Line, type Row, type Sentence } from "./sentence";

const ASCII = "([!-~]+)";
const LATIN = "([!-~\\xa1-\\xac\\xae-\\u02ff\\u2010-\\u2027]+)";
const PLAIN_CELLS = [LATIN, LATIN, ASCII, ASCII, ASCII, ASCII, ASCII, LATIN, LATIN];
/** Nearly every line of a treebank in Latin script, cut into its cells in one native pass. */
const PLAIN_ROW = new RegExp(
  `([1-9]\\d*(?:-[1-9]\\d*)?)\\t${PLAIN_CELLS.join("\\t")}(?=\\r?\\n)`,
  "y",
);
const ANY_LINE = /([^\r\n]*)(\r\n|\n|\r|$)/y;
const BLANK = /^\p{White_Space}*$/u;
const ID = /^(?:[1-9]\d*(-[1-9]\d*)?|(\d+\.[1-9]\d*))$/;
const DECLARATION = /^\ufeff?\p{White_Space}*#[ \t]*global\.columns[ \t]*=([^\r\n]*)/u;

/** The columns that a CoNLL-U Plus file declares at its start, unless they are the usual ten. */
export function declaredColumns(source: string): Columns | undefined {
  const names = DECLARATION.exec(source)?.[1].toLowerCase().match(/\S+/g);
  return names && names.join() !== FIELDS.join() ? names : undefined;
}

/** What kind of row has this id, if it is one. */
export function kindOfId(id: string): Row["kind"] | undefined {
  const match = ID.exec(id);
  if (!match) return undefined;
  return match[1] ? "range" : match[2] ? "empty" : "word";
}

/** `cells` counts from 1, as the groups of a match do. */
function rowOf(
  kind: Row["kind"],
  cells: readonly string[],
  index: number,
  end: string,
  plain: boolean,
  columns?: Columns,
): Row {
  return {
    kind,
    index,
    text: cells[0],
    end,
    id: cells[1],
    form: cells[2],
    lemma: cells[3],
    upos: cells[4],
    xpos: cells[5],
    feats: cells[6],
    head: cells[7],
    deprel: cells[8],
    deps: cells[9],
    misc: cells[10],
    plain,
    columns,
  };
}

/** Takes whole lines, piece by piece, and gives each sentence once the next has begun. */
class Reader {
  private lines: Line[] = [];
  private words: Row[] = [];
  private closed = false;

  constructor(private readonly columns: Columns | undefined) {}

  *read(source: string): Generator<Sentence> {
    for (let offset = 0; offset < source.length;) {
      offset = this.readOn(source, offset);
      if (offset < source.length) yield* this.finish();
    }
  }

  finish(): Sentence[] {
    const { lines, words, columns } = this;
    this.lines = [];
    this.words = [];
    this.closed = false;
    return lines.length > 0 ? [{ lines, words, columns }] : [];
  }

  /** Adds lines to the sentence in hand, and returns the offset where it ends. */
  private readOn(source: string, offset: number): number {
    const { lines, words } = this;
    while (offset < source.length) {
      const line = this.readPlainRow(source, offset) ?? this.readLine(source, offset);
      if (line.kind === "blank") this.closed = true;
      else if (this.closed) break;
      lines.push(line);
      if (line.kind === "word") words.push(line);
      offset += line.text.length + line.end.length;
    }
    return offset;
  }

  private readPlainRow(source: string, offset: number): Row | undefined {
    if (this.columns) return undefined;
    PLAIN_ROW.lastIndex = offset;
    const cells = PLAIN_ROW.exec(source);
    if (!cells) return undefined;
    const kind = cells[1].length > 2 && cells[1].includes("-") ? "range" : "word";
    const end = source.charCodeAt(PLAIN_ROW.lastIndex) === 13 ? "\r\n" : "\n";
    return rowOf(kind, cells, this.lines.length, end, true);
  }

  private readLine(source: string, offset: number): Line {
    ANY_LINE.lastIndex = offset;
    const { 1: text, 2: end } = ANY_LINE.exec(source)!;
    const index = this.lines.length;
    if (text.startsWith("#", contentStart(text))) return { kind: "comment", index, text, end };
    if (BLANK.test(text)) return { kind: "blank", index, text, end };
    const cells = this.readCells(text);
    const kind = cells && kindOfId(cells[0]);
    if (!kind) return { kind: "unreadable", index, text, end };
    return rowOf(kind, [text, ...cells], index, end, false, this.columns);
  }

  private readCells(text: string): string[] | undefined {
    const { columns } = this;
    const cells = splitCells(text);
    if (cells.length !== (columns ?? FIELDS).length) return undefined;
    if (!columns) return cells;
    const position = String(this.words.length + 1);
    return FIELDS.map(
      (field) => cells[columns.indexOf(field)] ?? (field === "id" ? position : "_"),
    );
  }
}

/** The sentences of a text that is held in pieces of whole lines. */
export function* sentencesIn(
  pieces: readonly string[],
  columns: Columns | undefined,
): Generator<Sentence> {
  const reader = new Reader(columns);
  for (const piece of pieces) yield* reader.read(piece);
  yield* reader.finish();
}

/** As `readSentences`, one at a time, so that a large text is never held as rows. */
export function eachSentence(source: string, columns: Columns | undefined): Generator<Sentence> {
  return sentencesIn([source], columns);
}

/** Reads any text. Every line lands in exactly one sentence, so writing them back loses nothing. */
export function readSentences(source: string): Sentence[] {
  return [...eachSentence(source, declaredColumns(source))];
}

/** Where the chunk's last whole line ends. A final CR may be half of a CR LF, so it has to wait. */
function endOfWholeLines(chunk: string): number {
  return chunk.lastIndexOf("\n") + 1 || chunk.slice(0, -1).lastIndexOf("\r") + 1;
}

/** Cuts a text anew, at line ends. There is always a first piece, and it has any declared columns. */
export async function* inWholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let [rest, begun] = ["", false];
  for await (const chunk of chunks) {
    const cut = endOfWholeLines(chunk);
    // The columns may be declared after blank lines.
    if (cut === 0 || (!begun && (rest + chunk.slice(0, cut)).trim() === "")) {
      rest += chunk;
      continue;
    }
    yield rest + chunk.slice(0, cut);
    [rest, begun] = [chunk.slice(cut), true];
  }
  yield rest;
}

/** Reads a text that comes in chunks, cut anywhere, and holds only the sentence in hand. */
export async function* streamSentences(chunks: AsyncIterable<string>): AsyncIterable<Sentence[]> {
  let reader: Reader | undefined;
  for await (const piece of inWholeLines(chunks)) {
    reader ??= new Reader(declaredColumns(piece));
    const batch = [...reader.read(piece)];
    if (batch.length > 0) yield batch;
  }
  const last = reader!.finish();
  if (last.length > 0) yield last;
}
