import { commentLine, isChecked, type Sentence } from "../conllu/sentence";
import { removeLine, replaceLine, revise, setLine } from "./edit";

/** Rewrites the value of `# key = value`, or adds that comment after the others. */
export function setComment(sentence: Sentence, key: string, value: string): Sentence {
  const line = commentLine(sentence, key);
  if (line) return revise(sentence, setLine(line, /^[^=]*=\s*/.exec(line.text)![0] + value));
  const first = sentence.lines.find(({ kind }) => kind !== "comment")!;
  return revise(sentence, replaceLine(sentence, first, [`# ${key} = ${value}`, first.text]));
}

export function setChecked(sentence: Sentence, checked: boolean): Sentence {
  if (checked) return setComment(sentence, "checked", "yes");
  if (!isChecked(sentence)) return sentence;
  return revise(sentence, removeLine(commentLine(sentence, "checked")!));
}
