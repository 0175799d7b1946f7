/** The parser's new annotation of sentences in an open treebank. */
import { readSentences } from "../conllu/read";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { copyBasicArcs } from "../edit/arcs";
import { setCells } from "../edit/cells";
import { textEdits, type TextEdit } from "../edit/changes";
import { setChecked } from "../edit/comments";
import { editedText, revise } from "../edit/edit";
import { reconnect } from "../edit/graph";
import { Refusal } from "../edit/refusal";
import type { Annotation } from "../parse/annotation";
import { obstacle, reannotate, type Keepable } from "../parse/reannotate";
import { UNIVERSAL } from "../ud/registry";
import { usesDeps } from "./change";

/** Whether a model of the language `known` suits the treebank, as far as both languages are known. */
export function suitsParser({ language = UNIVERSAL }: Treebank, known?: string): boolean {
  return known === undefined || language === known || language === UNIVERSAL;
}

export function requireSuited(treebank: Treebank, known?: string): void {
  if (suitsParser(treebank, known)) return;
  throw new Refusal(
    `The parser's model is for "${known}", and ${treebank.name} is in "${treebank.language}". Set albero.parser.model to a model for it.`,
  );
}

/** The sentences on these lines. Of several, those that are marked as checked are left alone. */
export function blocksToReparse(treebank: Treebank, from: number, to: number): StoredBlock[] {
  const all = treebank.blocksIn(from, to).filter(({ hasWords }) => hasWords);
  const blocks = all.filter(({ checked }) => !checked || all.length === 1);
  if (blocks.length === 0) throw new Refusal("There is no unchecked sentence here.");
  for (const { sentence, start } of blocks) {
    const found = obstacle({ ...sentence, columns: undefined });
    if (found) throw new Refusal(`Line ${start + found.line + 1}: ${found.reason.split(".")[0]}.`);
  }
  return blocks;
}

/** Sets the cells one by one, so that line ends and the columns of CoNLL-U Plus stay. */
export function reparseEdits(
  treebank: Treebank,
  parsed: readonly (readonly [StoredBlock, readonly Annotation[]])[],
  keep: readonly Keepable[],
): TextEdit[] {
  const fillsDeps = usesDeps(treebank);
  return parsed.flatMap(([{ sentence, text, start }, annotations]) => {
    const [{ words }] = readSentences(reannotate(sentence, annotations, keep));
    const revised = revise(
      sentence,
      ...sentence.words.map((word, at) => setCells(word, words[at])),
    );
    const whole = fillsDeps ? reconnect(revise(revised, copyBasicArcs(revised))) : revised;
    const changed = editedText(whole, []) !== text;
    // Nobody has checked what the parser has just written.
    return changed ? textEdits(text, editedText(setChecked(whole, false), []), start) : [];
  });
}
