/** One sentence becomes two, and two become one. */
import { attributesOf, joinItems } from "../conllu/attributes";
import { eachSentence } from "../conllu/read";
import { commentValue, hasSpaceAfter, isChecked, isRow, nodesOf } from "../conllu/sentence";
import { textOf, tokenOf, tokensOf } from "../conllu/sentence";
import type { Line, Row, Sentence } from "../conllu/sentence";
import { attach } from "./arcs";
import { setCells, withCells } from "./cells";
import { setChecked, setComment } from "./comments";
import { lineEndOf, removeLine, revise } from "./edit";
import { hasGraph, keepArcs, withGraph } from "./graph";
import { named, Refusal } from "./refusal";
import { renameAll, settle } from "./settle";
import { withNotes } from "./spacing";
import { respell } from "./text";
import { chooseRoot } from "./tree";

const NEW_DOCUMENT = /^#\s*newdoc\b/;
const NEW_PARAGRAPH = /^#\s*newpar\b/;
/** How UD marks a paragraph that begins inside a sentence. */
const INNER_PARAGRAPH = "NewPar=Yes";
/** Translations and transliterations, which run on as the text does. */
const RUNNING = /^#\s*(text(?:_\w+)?|translit)\s*=\s*(.*)/;

function commentsOf({ lines }: Sentence): string[] {
  return lines.flatMap(({ kind, text }) => (kind === "comment" ? [text] : []));
}

/** A sentence of these lines, closed as `last` is. */
function sentenceOf(texts: readonly string[], last: Sentence, closing?: string): Sentence {
  const final = last.lines.findLastIndex(({ kind }) => kind !== "blank");
  const blanks = last.lines.slice(final + 1).map(({ text, end }) => text + end);
  const text = texts.join(lineEndOf(last)) + (closing ?? last.lines[final].end + blanks.join(""));
  const [sentence] = eachSentence(text, last.columns);
  return sentence;
}

/** The rows of one side of a cut, with the arcs across the cut taken away and a root of their own. */
function sideOf(sentence: Sentence, isInside: (line: Line) => boolean): Sentence {
  const nodes = nodesOf(sentence);
  const outside = new Set(nodes.filter((node) => !isInside(node)).map(({ id }) => id));
  const orphans = sentence.words.filter(
    (word) => isInside(word) && (word.head === "0" || outside.has(word.head)),
  );
  const rooted = revise(sentence, chooseRoot(sentence, orphans));
  const edits = rooted.lines
    .filter(isRow)
    .flatMap((row) =>
      isInside(row) ? keepArcs(row, ({ head }) => !outside.has(head)) : removeLine(row),
    );
  const side = settle(revise(rooted, edits));
  return respell(sentence, hasGraph(sentence) ? withGraph(side) : side);
}

/** Starts a new sentence at a word. The first keeps the comments, and `idAfter` names the second. */
export function splitSentence(
  sentence: Sentence,
  word: Row,
  idAfter: (id: string) => string,
): Sentence[] {
  const { row, words } = tokenOf(sentence, word);
  if (word === sentence.words[0]) throw new Refusal(`${named(word)} starts the sentence already.`);
  if (word !== words[0]) throw new Refusal(`${named(word)} is inside the token "${row.form}".`);
  const first = sideOf(sentence, ({ index }) => index < row.index);
  const second = sideOf(sentence, ({ index }) => index >= row.index);

  const [opening, ...rows] = second.lines.filter(isRow);
  const notes = attributesOf(opening.misc).filter(({ text }) => text !== INNER_PARAGRAPH);
  const misc = joinItems(notes);
  const [id, text] = ["sent_id", "text"].map((key) => commentValue(second, key));
  const stale = text === commentValue(sentence, "text");
  const header = [
    misc !== opening.misc && "# newpar",
    id !== undefined && `# sent_id = ${idAfter(id)}`,
    text !== undefined && `# text = ${stale ? textOf(second) : text}`,
  ].filter((comment) => comment !== false);
  const texts = [...header, withCells(opening, { misc }), ...rows.map(({ text }) => text)];
  const kept = first.lines.filter(({ kind }) => kind !== "blank").map(({ text }) => text);
  return [
    sentenceOf(kept, sentence, lineEndOf(sentence).repeat(2)),
    setChecked(sentenceOf(texts, sentence), isChecked(sentence)),
  ];
}

/** The first sentence with what the second's comments add to its own, and the comments left over. */
function mergeComments(first: Sentence, second: Sentence): { merged: Sentence; others: string[] } {
  let merged = setChecked(first, isChecked(first) && isChecked(second));
  const spaced = hasSpaceAfter(tokensOf(first).at(-1)!.row);
  const own = commentsOf(first);
  const others: string[] = [];
  for (const comment of commentsOf(setChecked(second, false))) {
    const [, key, value] = RUNNING.exec(comment) ?? [];
    const start = key && commentValue(first, key);
    if (start)
      merged = setComment(merged, key, start + (key !== "text" || spaced ? " " : "") + value);
    else if (NEW_PARAGRAPH.test(comment) || /^#\s*sent_id\s*=/.test(comment)) continue;
    // A sentence may have only one `parallel_id`.
    else if (!own.includes(comment))
      others.push(comment.replace(/^#\s*(?=parallel_id)/, "$&merged_"));
  }
  return { merged, others };
}

/** The second's root becomes a `parataxis` of the first's, whose `sent_id` the whole keeps. */
export function mergeSentences(first: Sentence, second: Sentence): Sentence {
  const comments = commentsOf(second);
  if (comments.some((comment) => NEW_DOCUMENT.test(comment))) {
    throw new Refusal("The second sentence begins a document. Remove its # newdoc first.");
  }
  const shift = (id: string): string =>
    id === "0" ? id : id.replace(/^\d+/, (word) => String(Number(word) + first.words.length + 1));
  let moved = renameAll(second, shift);
  if (comments.some((comment) => NEW_PARAGRAPH.test(comment))) {
    const [{ row }] = tokensOf(moved);
    moved = revise(moved, setCells(row, { misc: withNotes(row.misc, INNER_PARAGRAPH) }));
  }
  const root = first.words.find(({ head }) => head === "0");
  const demoted = moved.words.filter(({ head }) => root && head === "0");
  moved = revise(
    moved,
    demoted.flatMap((word) => attach(word, root!.id, "parataxis")),
  );

  const { merged, others } = mergeComments(first, second);
  const rows = [...merged.lines, ...moved.lines].filter(isRow).map(({ text }) => text);
  return settle(sentenceOf([...commentsOf(merged), ...others, ...rows], second));
}
