import type { Line, Sentence } from "../conllu/sentence";

/** What takes the place of one line and its line end: nothing, a line, or several. */
export interface LineEdit {
  readonly line: number;
  readonly text: string;
}

/** A change to one sentence. Edits that share no line can be joined into one. */
export type Edit = readonly LineEdit[];

/** The sentence's text after the edit, which may have split it in two or left nothing. */
export function editedText(sentence: Sentence, edit: Edit): string {
  const texts = sentence.lines.map(({ text, end }) => text + end);
  for (const { line, text } of edit) texts[line] = text;
  return texts.join("");
}

export function setLine(line: Line, text: string): Edit {
  return text === line.text ? [] : [{ line: line.index, text: text + line.end }];
}

export function removeLine(line: Line): Edit {
  return [{ line: line.index, text: "" }];
}

export function insertBefore(line: Line, text: string): Edit {
  return [{ line: line.index, text: text + (line.end || "\n") + line.text + line.end }];
}

/** Puts the same lines in another order. Each place keeps its own line end. */
export function reorder(lines: readonly Line[], ordered: readonly Line[]): Edit {
  return lines.flatMap((line, place) => setLine(line, ordered[place].text));
}

/** Moves a line to stand just before another. */
export function moveBefore(sentence: Sentence, moved: Line, anchor: Line): Edit {
  const ordered = sentence.lines.flatMap((line) => {
    if (line === moved) return [];
    return line === anchor ? [moved, anchor] : [line];
  });
  return reorder(sentence.lines, ordered);
}
