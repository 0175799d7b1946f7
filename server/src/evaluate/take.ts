/** Settling a difference between two annotations, by changing one of them. */
import { toConllu } from "../conllu/convert";
import { readSentences } from "../conllu/read";
import { commentValue, isRow, textOf, type Row, type Sentence } from "../conllu/sentence";
import { conforming, type Conventions } from "../edit/append";
import { copyBasicArcs } from "../edit/arcs";
import { newRow, setCells } from "../edit/cells";
import { setComment } from "../edit/comments";
import { removeLine, replaceLine, revise } from "../edit/edit";
import { hasGraph, reconnect } from "../edit/graph";
import { attempt, named, Refusal } from "../edit/refusal";
import { respell } from "../edit/text";
import { adoptArc } from "./adopt";
import { Counterparts, differencesOf, type Difference } from "./differences";

/** Gives a sentence DEPS from its tree, or takes its enhanced graph away: a file has no mix. */
function withGraph(sentence: Sentence, wanted: boolean): Sentence {
  if (wanted) return hasGraph(sentence) ? sentence : revise(sentence, copyBasicArcs(sentence));
  const edits = sentence.lines
    .filter(isRow)
    .map((row) => (row.kind === "empty" ? removeLine(row) : setCells(row, { deps: "_" })));
  return revise(sentence, ...edits);
}

/** Takes all of the other's rows, and then gives the words that both have their own labels back. */
function takeTokens(own: Sentence, other: Sentence): Sentence {
  if (own.columns) throw new Refusal("The other columns of CoNLL-U Plus would be lost.");
  const [first, ...rest] = own.lines.filter(isRow);
  const rows = other.lines.filter(isRow).map((row) => newRow(undefined, row));
  const replaced = revise(own, replaceLine(own, first, rows), ...rest.map(removeLine));
  let result = withGraph(replaced, hasGraph(own));
  for (const difference of differencesOf(result, own)) {
    if (difference.field === "tokens" || difference.field === "misc") continue;
    const kept = attempt(() => takeRight(result, own, difference));
    if (!(kept instanceof Refusal)) result = kept;
  }
  if (commentValue(own, "text") === undefined) return result;
  return setComment(result, "text", commentValue(other, "text") ?? textOf(other));
}

function takeRight(own: Sentence, other: Sentence, { field, left, right }: Difference): Sentence {
  if (field === "tokens") return takeTokens(own, other);
  const [ours, theirs] = [own.lines[left[0]] as Row, other.lines[right[0]] as Row];
  const column = field === "arc" ? "head" : field;
  if (own.columns?.includes(column) === false) {
    throw new Refusal(`This file has no ${column.toUpperCase()} column.`);
  }
  if (field !== "arc" && field !== "deps") {
    return respell(own, revise(own, setCells(ours, { [field]: theirs[field] })));
  }
  const back = new Counterparts(other, own);
  if (field === "deps") {
    return reconnect(revise(own, setCells(ours, { deps: back.depsOf(theirs) })));
  }
  const models = new Map([...back.rows].map(([model, word]) => [word, model]));
  const adopted = adoptArc(own, ours, (word) => {
    const model = models.get(word);
    const head = model && back.idOf(model.head);
    return model && head ? { head, deprel: model.deprel } : undefined;
  });
  if (adopted) return adopted;
  throw new Refusal(`With the other arc for ${named(ours)}, the words would not make a tree.`);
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
    return conforming(withGraph(plain, conventions.hasDeps), { ...conventions, nextId });
  });
  return texts.join("");
}
