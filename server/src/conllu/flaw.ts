import { isInvisible } from "./litter";
import { FIELDS, isRow, type Field, type Line, type Sentence } from "./sentence";

/** Why a sentence cannot be used. `line` is the index of the one at fault. */
export interface Flaw {
  readonly line: number;
  readonly reason: string;
}

const STRAY_SPACE = /^[ \xa0]|[ \xa0]$/;

/** `nsubj` with a space after it looks right, and matches nothing. A line may end in spaces. */
function spacedField(line: Line): Field | undefined {
  if (!isRow(line) || line.plain) return undefined;
  return FIELDS.find((field) =>
    STRAY_SPACE.test(field === "misc" ? line.misc.trimEnd() : line[field]),
  );
}

/** The first word whose id is not its position, as after a lost blank line. */
export function misnumbering({ words }: Sentence): Flaw | undefined {
  const word = words.find(({ id }, index) => id !== String(index + 1));
  return word && { line: word.index, reason: "the ids do not count up from 1. Run albero check" };
}

/** Why a count over this sentence could be wrong. */
export function flawOf(sentence: Sentence): Flaw | undefined {
  for (const row of sentence.lines) {
    const line = row.index;
    if (row.kind === "unreadable" && !isInvisible(row))
      return { line, reason: "this is not a line of CoNLL-U" };
    const field = spacedField(row);
    if (field) return { line, reason: `${field.toUpperCase()} starts or ends with a space` };
  }
  const misnumbered = misnumbering(sentence);
  return misnumbered && { line: misnumbered.line, reason: "the word ids are out of order" };
}
