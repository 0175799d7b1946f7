/** The code actions that edit tokens and sentences. */
import type { CodeAction, Position } from "vscode-languageserver";
import { cellSpan } from "../conllu/cells";
import type { Treebank } from "../document/treebank";
import { copyBasicArcs } from "../edit/arcs";
import { textEdits } from "../edit/changes";
import { editedText } from "../edit/edit";
import { attempt, Refusal } from "../edit/refusal";
import type { Keepable, Source } from "../protocol";
import { expansions, plainActions, quote, sentenceActions, splits, type Action } from "./actions";
import { editsFor } from "./change";
import { versioned } from "./code-actions";
import { spotAt, type Spot } from "./spot";

export const REWRITE = "refactor.rewrite";
export const FILL_DEPS = "source.fillDeps.albero";
/** A command, since its edit has to wait for the parser. It takes a `Source` and the columns to hold. */
export const REPARSE = "albero.reparseSentence";

const HOLDS: Readonly<Record<string, readonly Keepable[]>> = {
  "Reparse this sentence": [],
  "Reparse, holding lemmas, tags and features": ["lemma", "upos", "xpos", "feats"],
  "Reparse, holding the tree": ["head", "deprel", "deps"],
};

function rowActions(spot: Spot, character: number): Action[] {
  const { row } = spot;
  if (row.kind !== "word") return plainActions(spot);
  const cursor = character - cellSpan(row, "form").start;
  const insertions = [false, true].map((before) => ({
    label: `Insert a word ${before ? "before" : "after"} ${quote(row.form)}`,
    change: { kind: "insert", id: row.id, form: "_", before } as const,
  }));
  return [
    ...splits(spot, cursor),
    ...expansions(spot, cursor),
    ...plainActions(spot),
    ...insertions,
  ];
}

export function rewrites(
  treebank: Treebank,
  position: Position,
  canReparse: boolean,
): CodeAction[] {
  const block = treebank.blockAt(position.line);
  if (!block?.hasWords || block.isOverlong) return [];
  const spot = spotAt(treebank, position);
  const actions = [
    ...(spot ? rowActions(spot, position.character) : []),
    ...sentenceActions(block),
  ];
  const edited = actions.flatMap(({ label, change }): CodeAction[] => {
    const edits = attempt(() => editsFor(treebank, block, change));
    if (edits instanceof Refusal) return [];
    return [{ title: label, kind: REWRITE, edit: versioned(treebank, edits) }];
  });
  const source: Source = { uri: treebank.uri, version: treebank.version, line: block.start };
  const reparses = Object.entries(canReparse ? HOLDS : {}).map(([title, keep]) => ({
    title,
    kind: REWRITE,
    command: { title, command: REPARSE, arguments: [source, keep] },
  }));
  return [...edited, ...reparses];
}

/** How a file comes to have enhanced graphs, since UD allows no mix. */
export function fillDeps(treebank: Treebank): CodeAction[] {
  const edits = treebank
    .blocks()
    .filter(({ facts }) => facts.hasGraph === false)
    .flatMap(({ text, sentence, start }) =>
      textEdits(text, editedText(sentence, copyBasicArcs(sentence)), start),
    );
  const title = "Fill DEPS from the basic trees";
  return edits.length > 0 ? [{ title, kind: FILL_DEPS, edit: versioned(treebank, edits) }] : [];
}
