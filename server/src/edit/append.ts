/** Parsed sentences, made to follow the ways of the treebank that they join. */
import { isRow, type Columns, type Sentence } from "../conllu/sentence";
import { copyBasicArcs } from "./arcs";
import { newRow } from "./cells";
import { setComment } from "./comments";
import { revise } from "./edit";

export interface Conventions {
  readonly columns: Columns | undefined;
  readonly lineEnd: string;
  readonly hasDeps: boolean;
  readonly nextId: () => string;
}

/** Counts on from an id that ends in a number, such as `news-009`, past those that are taken. */
export function idsAfter(last: string, isTaken: (id: string) => boolean): () => string {
  const [, prefix, digits] = /^(.*?)(\d+)$/.exec(last) ?? ["", `${last}-`, "1"];
  let number = BigInt(digits);
  return function next(): string {
    for (;;) {
      const id = prefix + String(++number).padStart(digits.length, "0");
      if (!isTaken(id)) return id;
    }
  };
}

export function conforming(parsed: Sentence, conventions: Conventions): string {
  const { columns, lineEnd, hasDeps, nextId } = conventions;
  const sentence = setComment(parsed, "sent_id", nextId());
  const { lines } = hasDeps ? revise(sentence, copyBasicArcs(sentence)) : sentence;
  return lines.map((line) => (isRow(line) ? newRow(columns, line) : line.text) + lineEnd).join("");
}
