/** Everything that an annotator can do to a sentence, as plain data that can cross a process. */
import { contentStart } from "../conllu/cells";
import { BYTE_ORDER_MARK } from "../conllu/sentence";
import type { Cells, Field, Row, Sentence } from "../conllu/sentence";
import { writeSentence } from "../conllu/write";
import { enhancedArc, relabel } from "./arcs";
import { setCells } from "./cells";
import { setChecked } from "./comments";
import { revise, setLine } from "./edit";
import { changeArc, hasGraph, withGraph } from "./graph";
import { mergeWords } from "./merge";
import { addEmptyNode, deleteWord, insertWord, removeEmptyNode } from "./nodes";
import { named, Refusal } from "./refusal";
import { asWord, requireColumns, requireWhole, rowOf } from "./require";
import { mergeSentences, splitSentence } from "./sentences";
import { expandWord, splitWord, type Part } from "./split";
import { respell } from "./text";
import { dissolveToken, groupTokens, toggleSpace } from "./tokens";
import { moveWord, type Labeller } from "./tree";

/** The cells that say nothing of other rows. */
export type Labels = Partial<Omit<Cells, "id" | "head" | "deps">>;

/** An operation on the row with this `id`. */
export type RowOperation = { readonly id: string } & (
  | { readonly kind: "attach"; readonly head: string }
  | { readonly kind: "set"; readonly cells: Labels }
  /** Replaces an arc of DEPS, as written there, by another. Either may be left out. */
  | {
      readonly kind: "enhance";
      readonly old?: string;
      readonly arc?: Pick<Cells, "head" | "deprel">;
    }
  | { readonly kind: "split"; readonly forms: readonly string[] }
  | { readonly kind: "expand"; readonly parts: readonly Part[] }
  | { readonly kind: "group"; readonly form?: string }
  | { readonly kind: "insert"; readonly form: string; readonly before?: boolean }
  | { readonly kind: "merge" | "dissolve" | "delete" | "space" | "addEmpty" | "splitSentence" }
);

export type Operation =
  | RowOperation
  | { readonly kind: "check"; readonly checked: boolean }
  | { readonly kind: "mergeSentences" };

/** What an operation may need from beyond its sentence. */
export interface Setting {
  readonly label: Labeller;
  /** A free `sent_id` for a sentence that is split from the one with this id. */
  readonly idAfter: (id: string) => string;
  /** Whether the file may have DEPS here without lacking them elsewhere. */
  readonly allowsGraph: boolean;
  /** The sentence that follows. Only `mergeSentences` reads it, and replaces it too. */
  readonly next?: Sentence;
}

function requireGraph(sentence: Sentence, { allowsGraph }: Setting): void {
  requireColumns(sentence, ["deps"]);
  if (allowsGraph || hasGraph(sentence)) return;
  throw new Refusal(
    'UD wants DEPS in all of a file\'s sentences or in none. Run "Fill DEPS from the basic trees" first.',
  );
}

/** A cell as typed, made fit for a file. */
function cellOf(typed: string): string {
  if (/\p{Cc}/u.test(typed)) throw new Refusal("A cell cannot hold a tab or a line break.");
  return (
    typed
      .normalize()
      .trim()
      .replace(/\s{2,}/g, " ") || "_"
  );
}

function setLabels(sentence: Sentence, row: Row, labels: Labels, { label }: Setting): Sentence {
  const entries = Object.entries(labels).map(([field, value]) => [field, cellOf(value)]);
  const { deprel, ...cells } = Object.fromEntries(entries) as Labels;
  requireColumns(sentence, Object.keys(labels));
  const spaced = (["xpos", "feats", "upos"] as Field[]).concat(row.kind === "range" ? "form" : []);
  if (spaced.some((field) => /\s/.test((cells as Partial<Cells>)[field] ?? ""))) {
    throw new Refusal("That cell cannot hold a space.");
  }
  const set = revise(sentence, setCells(row, cells));
  const spelt = (cells.form ?? cells.misc) ? respell(sentence, set) : set;
  if (deprel === undefined) return spelt;
  const word = asWord(rowOf(spelt, row.id));
  if (deprel === "root") return moveWord(spelt, word, undefined, label);
  if (word.head === "0") throw new Refusal(`${named(word)} is the root. Give it a head first.`);
  return revise(spelt, relabel(word, deprel));
}

function onRow(
  sentence: Sentence,
  operation: RowOperation,
  setting: Setting,
): Sentence | Sentence[] {
  if (operation.kind !== "set" || operation.cells.deprel) requireWhole(sentence);
  const row = rowOf(sentence, operation.id);
  switch (operation.kind) {
    case "set":
      return setLabels(sentence, row, operation.cells, setting);
    case "attach": {
      const head = operation.head === "0" ? undefined : asWord(rowOf(sentence, operation.head));
      return moveWord(sentence, asWord(row), head, setting.label);
    }
    case "enhance": {
      const { old, arc } = operation;
      requireGraph(sentence, setting);
      const added = arc && enhancedArc(arc.head, cellOf(arc.deprel));
      const enhanced = withGraph(sentence);
      return changeArc(enhanced, rowOf(enhanced, row.id), old, added);
    }
    case "split":
      return splitWord(sentence, asWord(row), operation.forms.map(cellOf));
    case "expand": {
      const parts = operation.parts.map((part) => ({ ...part, form: cellOf(part.form) }));
      return expandWord(sentence, asWord(row), parts);
    }
    case "merge":
      return mergeWords(sentence, asWord(row));
    case "group":
      return groupTokens(sentence, asWord(row), operation.form && cellOf(operation.form));
    case "dissolve":
      return dissolveToken(sentence, row);
    case "space":
      return toggleSpace(sentence, asWord(row));
    case "insert":
      return insertWord(sentence, asWord(row), cellOf(operation.form), operation.before);
    case "delete":
      return row.kind === "empty"
        ? removeEmptyNode(sentence, row)
        : deleteWord(sentence, asWord(row));
    case "addEmpty":
      requireGraph(sentence, setting);
      return addEmptyNode(sentence, row.kind === "empty" ? row : asWord(row));
    case "splitSentence":
      return splitSentence(sentence, asWord(row), setting.idAfter);
  }
}

function outcome(
  sentence: Sentence,
  operation: Operation,
  setting: Setting,
): Sentence | Sentence[] {
  if ("id" in operation) return onRow(sentence, operation, setting);
  if (operation.kind === "check") {
    if (sentence.words.length === 0) throw new Refusal("There is no sentence here.");
    return setChecked(sentence, operation.checked);
  }
  if (!setting.next) throw new Refusal("No sentence follows this one.");
  [sentence, setting.next].forEach(requireWhole);
  return mergeSentences(sentence, setting.next);
}

/** The text that takes the sentence's place. Throws a `Refusal` if there can be none. */
export function perform(sentence: Sentence, operation: Operation, setting: Setting): string {
  const [first] = sentence.lines;
  const start = contentStart(first.text);
  const bare = revise(sentence, setLine(first, first.text.slice(start)));
  const sentences = [outcome(bare, operation, setting)].flat();
  return BYTE_ORDER_MARK.repeat(start) + sentences.map(writeSentence).join("");
}
