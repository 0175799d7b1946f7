import { FIELDS, type Line, type Row, type Sentence } from "./sentence";

const LINE = /([^\r\n]*)(\r\n|\n|\r|$)/g;

function readLine(text: string, end: string, index: number): Line {
  if (text.trim() === "") return { kind: "blank", index, text, end };
  if (text.startsWith("#")) return { kind: "comment", index, text, end };
  const cells = text.split("\t");
  if (cells.length !== FIELDS.length || !/^\d+([-.]\d+)?$/.test(cells[0])) {
    return { kind: "unreadable", index, text, end };
  }
  const [id, form, lemma, upos, xpos, feats, head, deprel, deps, misc] = cells;
  const kind = id.includes("-") ? "range" : id.includes(".") ? "empty" : "word";
  return { kind, index, text, end, id, form, lemma, upos, xpos, feats, head, deprel, deps, misc };
}

/** Reads any text. Every line lands in exactly one sentence, so writing them back loses nothing. */
export function readSentences(source: string): Sentence[] {
  const sentences: { lines: Line[]; words: Row[] }[] = [];
  for (const [whole, text, end] of source.matchAll(LINE)) {
    if (whole === "") break;
    let sentence = sentences.at(-1);
    if (!sentence || (sentence.lines.at(-1)?.kind === "blank" && text.trim() !== "")) {
      sentences.push((sentence = { lines: [], words: [] }));
    }
    const line = readLine(text, end, sentence.lines.length);
    sentence.lines.push(line);
    if (line.kind === "word") sentence.words.push(line);
  }
  return sentences;
}
