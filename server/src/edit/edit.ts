import { eachSentence } from "../conllu/read";
import type { Line, Sentence } from "../conllu/sentence";
import { writeSentence } from "../conllu/write";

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

/**
 * The sentence after edits that share no line, and that leave it one sentence. An edit of every row
 * comes as one `Edit`, since so many arguments could overflow the stack.
 */
export function revise(sentence: Sentence, ...edits: Edit[]): Sentence {
  const edit = edits.flat();
  if (edit.length === 0) return sentence;
  const [revised] = eachSentence(editedText(sentence, edit), sentence.columns);
  return revised;
}

/** The edit that turns a sentence into a revision of it. */
export function becoming(sentence: Sentence, revised: Sentence): Edit {
  return sentence.lines.map(({ index }) => ({
    line: index,
    text: index === 0 ? writeSentence(revised) : "",
  }));
}

/** Puts several lines in the place of one, with the sentence's own line ends. */
export function replaceLine(sentence: Sentence, line: Line, texts: readonly string[]): Edit {
  return [{ line: line.index, text: texts.join(lineEndOf(sentence)) + line.end }];
}

export function lineEndOf({ lines }: Sentence): string {
  return lines[0].end || "\n";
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
