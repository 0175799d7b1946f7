/** An annotator's operation, turned into edits of the open text. */
import { textEdits, type TextEdit } from "../edit/changes";
import { eachSentence } from "../conllu/read";
import type { Row } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import { LONGEST, type StoredBlock } from "../document/treebank-block";
import { diagramOf, type Diagram } from "../draw/diagram";
import { perform, type Operation } from "../edit/operation";
import { Refusal } from "../edit/refusal";
import type { Labeller } from "../edit/tree";
import type { Analysis, Node } from "../lint/analysis";
import { guessedRelation, relationFor } from "../lint/heads";
import { checkSentence } from "../lint/lint";
import type { Fix } from "../protocol";
import { offersIn, type Advisor } from "./code-actions";

export function usesDeps(treebank: Treebank): boolean {
  return treebank.blocks().some(({ facts }) => facts.hasDeps);
}

export function requireEditable({ isOverlong }: StoredBlock): void {
  if (!isOverlong) return;
  throw new Refusal(
    `The sentence has over ${LONGEST.lines} lines or ${LONGEST.characters} characters. Split it, or edit it as text.`,
  );
}

function labeller(treebank: Treebank, block: StoredBlock, advisor?: Advisor): Labeller {
  let analysis: Analysis | undefined;
  const nodeOf = ({ id }: Row): Node =>
    (analysis ??= checkSentence(block.sentence, treebank.settings).analysis).word(Number(id));
  return (word, head, demoted) => {
    const choices = advisor?.(block.sentence)?.[Number(word.id) - 1];
    const advised = choices?.find((choice) => choice.head === Number(head.id))?.relation;
    return (demoted ? guessedRelation : relationFor)(nodeOf(word), nodeOf(head), advised);
  };
}

/** `news-4` gives `news-4b`, and that `news-4c`: neither is an id that the numbering will reach. */
function idAfter(treebank: Treebank, id: string): string {
  const isTaken = (candidate: string): boolean =>
    treebank
      .blocks()
      .some(({ text, facts }) =>
        facts.sentId === undefined ? text.includes(candidate) : facts.sentId === candidate,
      ) || treebank.siblingIds.includes(candidate);
  const [, stem, letter] = /^(.*\d)([a-y])$/.exec(id) ?? ["", id, "a"];
  const candidate = stem + String.fromCharCode(letter.charCodeAt(0) + 1);
  return isTaken(candidate) ? idAfter(treebank, candidate) : candidate;
}

/** The text that an operation replaces, and the new one. Throws a `Refusal` if it cannot be made. */
function rewrite(
  treebank: Treebank,
  block: StoredBlock,
  operation: Operation,
  advisor?: Advisor,
): [string, string] {
  requireEditable(block);
  const after = treebank.blockAt(block.start + block.lineCount);
  const next = operation.kind === "mergeSentences" && after !== block ? after : undefined;
  const text = perform(block.sentence, operation, {
    label: labeller(treebank, block, advisor),
    idAfter: (id) => idAfter(treebank, id),
    allowsGraph: treebank.blocks().length === 1 || usesDeps(treebank),
    next: next?.sentence,
  });
  return [block.text + (next?.text ?? ""), text];
}

export function editsFor(treebank: Treebank, block: StoredBlock, operation: Operation): TextEdit[] {
  return textEdits(...rewrite(treebank, block, operation), block.start);
}

/** A moved arc comes with its tree, which is drawn while the editor is still changing the text. */
export function resultOf(
  treebank: Treebank,
  block: StoredBlock,
  operation: Operation,
  advisor?: Advisor,
): { edits: TextEdit[]; diagram?: Diagram } {
  const [before, after] = rewrite(treebank, block, operation, advisor);
  const edits = textEdits(before, after, block.start);
  if (operation.kind !== "attach") return { edits };
  const [sentence] = eachSentence(after, block.sentence.columns);
  return { edits, diagram: diagramOf(sentence, block.problemsOf(sentence)) };
}

export function editsForFix(
  treebank: Treebank,
  block: StoredBlock,
  { title, code, range: { start } }: Fix,
  advisor: Advisor,
): TextEdit[] {
  const offer = offersIn(treebank, block, advisor, (problems) =>
    problems.filter(
      (problem) => problem.code === code && block.start + problem.line === start.line,
    ),
  )
    .flatMap(({ offers }) => offers)
    .find((each) => each.title === title);
  if (!offer) throw new Refusal("That fix is no longer on offer.");
  return offer.edits();
}
