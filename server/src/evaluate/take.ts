/** Settling a difference between two annotations, by changing one of them. */
import { toConllu } from "../conllu/convert";
import { readSentences } from "../conllu/read";
import { commentValue, isRow, textOf } from "../conllu/sentence";
import type { Cells, Row, Sentence } from "../conllu/sentence";
import { adoptArcs } from "../edit/adopt";
import { conforming, type Conventions } from "../edit/append";
import { newRow, setCells } from "../edit/cells";
import { setComment } from "../edit/comments";
import { removeLine, replaceLine, revise } from "../edit/edit";
import { hasGraph, reconnect, withGraph } from "../edit/graph";
import { named, Refusal } from "../edit/refusal";
import { requireColumns } from "../edit/require";
import { respell } from "../edit/text";
import { Counterparts, differencesOf, type Difference } from "./differences";

/** Gives a sentence DEPS from its tree, or takes its enhanced graph away: a file has no mix. */
function withGraphIf(wanted: boolean, sentence: Sentence): Sentence {
  if (wanted) return withGraph(sentence);
  const edit = sentence.lines
    .filter(isRow)
    .flatMap((row) => (row.kind === "empty" ? removeLine(row) : setCells(row, { deps: "_" })));
  return revise(sentence, edit);
}

/** Takes the other's side on those of the differences that lie in one cell. */
function takeCells(own: Sentence, other: Sentence, differences: readonly Difference[]): Sentence {
  const back = new Counterparts(other, own);
  const taken = new Map<Row, Partial<Cells>>();
  for (const { field, left, right } of differences) {
    if (field === "tokens" || field === "arc") continue;
    const [ours, theirs] = [own.lines[left[0]] as Row, other.lines[right[0]] as Row];
    const value = field === "deps" ? back.depsOf(theirs) : theirs[field];
    taken.set(ours, { ...taken.get(ours), [field]: value });
  }
  const edit = [...taken].flatMap(([row, cells]) => setCells(row, cells));
  const revised = respell(own, revise(own, edit));
  return differences.some(({ field }) => field === "deps") ? reconnect(revised) : revised;
}

/** Likewise for those of an arc. Undefined if none of them leaves a tree. */
function takeArcs(
  own: Sentence,
  other: Sentence,
  differences: readonly Difference[],
): Sentence | undefined {
  const back = new Counterparts(other, own);
  const models = new Map([...back.rows].map(([model, word]) => [word, model]));
  const words = differences
    .filter(({ field }) => field === "arc")
    .map(({ left }) => own.lines[left[0]] as Row);
  return adoptArcs(own, words, (word) => {
    const model = models.get(word);
    const head = model && back.idOf(model.head);
    return model && head ? { head, deprel: model.deprel } : undefined;
  });
}

/** Takes all of the other's rows, and then gives the words that both have their own labels back. */
function takeTokens(own: Sentence, other: Sentence): Sentence {
  if (own.columns) throw new Refusal("The other columns of CoNLL-U Plus would be lost.");
  const [first, ...rest] = own.lines.filter(isRow);
  const rows = other.lines.filter(isRow).map((row) => newRow(undefined, row));
  const replaced = revise(own, replaceLine(own, first, rows), rest.flatMap(removeLine));
  const theirs = withGraphIf(hasGraph(own), replaced);
  const kept = differencesOf(theirs, own).filter(({ field }) => field !== "misc");
  const labelled = takeCells(theirs, own, kept);
  const result = takeArcs(labelled, own, kept) ?? labelled;
  if (commentValue(own, "text") === undefined) return result;
  return setComment(result, "text", commentValue(other, "text") ?? textOf(other));
}

function takeRight(own: Sentence, other: Sentence, difference: Difference): Sentence {
  const { field, left } = difference;
  if (field === "tokens") return takeTokens(own, other);
  requireColumns(own, [field === "arc" ? "head" : field]);
  if (field !== "arc") return takeCells(own, other, [difference]);
  const adopted = takeArcs(own, other, [difference]);
  if (adopted) return adopted;
  const word = named(own.lines[left[0]] as Row);
  throw new Refusal(`With the other arc for ${word}, the words would not make a tree.`);
}

/**
 * The sentence opposite to `side`, changed to agree with it on one difference. Taking an arc may
 * take others, so that a tree stays a tree. Throws a `Refusal` if it cannot be done.
 */
export function takeSide(
  left: Sentence,
  right: Sentence,
  difference: Difference,
  side: "left" | "right",
): Sentence {
  if (side === "right") return takeRight(left, right, difference);
  return takeRight(right, left, { ...difference, left: difference.right, right: difference.left });
}

/** The text that a pairing's sentences have in the other file, where they replace its own or are new. */
export function takeSentences(sentences: readonly Sentence[], conventions: Conventions): string {
  const texts = sentences.map((sentence) => {
    const [plain] = readSentences(toConllu(sentence, () => undefined));
    const nextId = (): string => commentValue(sentence, "sent_id") ?? conventions.nextId();
    return conforming(withGraphIf(conventions.hasDeps, plain), { ...conventions, nextId });
  });
  return texts.join("");
}
