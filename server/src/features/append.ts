/** New sentences at the end of an open treebank. */
import { readSentences } from "../conllu/read";
import { commentValue, hasSpaceAfter, tokensOf } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { conforming, idsAfter, type Conventions } from "../edit/append";
import { textEdits, type TextEdit } from "../edit/changes";
import { lineEndOf, removeLine, revise } from "../edit/edit";
import { Refusal } from "../edit/refusal";
import { idPrefixFor } from "../lint/repair";
import { usesDeps } from "./change";
import { takenIds } from "./code-actions";

/** What the last block lacks before another sentence can follow. */
export function closingOf({ text, sentence }: StoredBlock): string {
  const last = sentence.lines.at(-1)!;
  if (text.trim() === "" || /^\s*#\s*global\.columns.*\s*$/.test(text)) {
    return last.end || last.kind === "blank" ? "" : lineEndOf(sentence);
  }
  return lineEndOf(sentence).repeat(Number(last.end === "") + Number(last.kind !== "blank"));
}

/** The file's next ids, its columns, its line ends and its use of DEPS. */
export function conventionsOf(treebank: Treebank): Conventions {
  const blocks = treebank.blocks();
  const last = blocks.at(-1);
  const idOf = ({ sentence }: StoredBlock): string | undefined => commentValue(sentence, "sent_id");
  const named = blocks.findLast(idOf);
  const count = blocks.filter(({ hasWords }) => hasWords).length;
  // The letter of a split sentence is no part of the numbering.
  const lastId = named
    ? idOf(named)!.replace(/(?<=\d)[b-z]$/, "")
    : idPrefixFor(treebank.name) + count;
  const taken = takenIds(treebank);
  return {
    columns: treebank.columns,
    lineEnd: last ? lineEndOf(last.sentence) : "\n",
    hasDeps: usesDeps(treebank),
    nextId: idsAfter(lastId, (id) => taken.has(id)),
  };
}

/** Adds sentences at the end, in the file's own ways. */
export function appendEdits(
  treebank: Treebank,
  conllu: string,
  opensDocument: boolean,
): TextEdit[] {
  const conventions = conventionsOf(treebank);
  const last = treebank.blocks().at(-1);
  const hasSentences = treebank.blocks().some(({ hasWords }) => hasWords);
  // No paragraph may start after a token with no space after it.
  const ending = last && tokensOf(last.sentence).at(-1)?.row;
  const runsOn = ending !== undefined && !hasSpaceAfter(ending);
  const isUnwanted = (comment: string): boolean =>
    comment.startsWith("# newdoc")
      ? runsOn || (hasSentences && !opensDocument)
      : runsOn && comment === "# newpar";
  const added = readSentences(conllu).map((sentence, at) => {
    const unwanted = sentence.lines.filter(({ text }) => at === 0 && isUnwanted(text));
    return conforming(revise(sentence, ...unwanted.map(removeLine)), conventions);
  });
  if (added.length === 0) throw new Refusal("The text has no words.");
  const before = last?.text ?? "";
  return textEdits(
    before,
    before + (last ? closingOf(last) : "") + added.join(""),
    last?.start ?? 0,
  );
}
