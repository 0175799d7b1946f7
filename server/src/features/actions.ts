/** The ways to change a row's tokens and sentence, for the code actions and the preview alike. */
import { hasSpaceAfter, tokensOf, type Row } from "../conllu/sentence";
import { usageOf } from "../document/usage";
import { shorten } from "../draw/measure";
import type { Operation, RowOperation } from "../edit/operation";
import type { Spot } from "./spot";

export interface Action {
  readonly label: string;
  readonly change: Operation;
}

/** After an apostrophe or a space, and on both sides of other punctuation. */
const SEAM = /(?<=['’\s])(?=\S)|(?<=[^\P{P}'’])(?=\S)|(?<=\S)(?=[^\P{P}'’])/gu;
const MOST_SEAMS = 3;

export function quote(...forms: readonly string[]): string {
  return forms.map((form) => `"${shorten(form)}"`).join(" + ");
}

function halves({ form }: Row, at: number): string[] {
  return [form.slice(0, at).trim(), form.slice(at).trim()];
}

/** `cursor` is an offset in the form. One inside it says where to cut. */
export function splits({ row }: Spot, cursor = 0): Action[] {
  const seams = [...row.form.matchAll(SEAM)].slice(0, MOST_SEAMS).map(({ index }) => index);
  return (cursor > 0 && cursor < row.form.length ? [cursor] : seams).map((at) => ({
    label: `Split into ${quote(...halves(row, at))}`,
    change: { kind: "split", id: row.id, forms: halves(row, at) },
  }));
}

/** Into the words that the form has elsewhere in the file, or those on each side of the cursor. */
export function expansions({ treebank, row }: Spot, cursor = 0): Action[] {
  const cut = cursor > 0 && cursor < row.form.length;
  const atCursor = cut ? [halves(row, cursor).map((form) => ({ form }))] : [];
  const spellings = new Map<string, Action>();
  for (const parts of [...usageOf(treebank).partsOf(row.form), ...atCursor]) {
    const label = `Make a multiword token of ${quote(...parts.map(({ form }) => form))}`;
    const change = { kind: "expand", id: row.id, parts } as const;
    if (!spellings.has(label.toLowerCase())) spellings.set(label.toLowerCase(), { label, change });
  }
  return [...spellings.values()].slice(0, MOST_SEAMS);
}

/** Those that need nothing typed. Some may turn out to be refused. */
export function plainActions({ sentence, row }: Spot): Action[] {
  const { id } = row;
  const act = (kind: RowOperation["kind"], label: string): Action => ({
    label,
    change: { kind, id } as Operation,
  });
  const name = quote(row.form);
  const addEmpty = act("addEmpty", `Add an empty node after ${name}`);
  if (row.kind === "empty") return [act("delete", `Remove the empty node ${id}`), addEmpty];
  const tokens = tokensOf(sentence);
  const at = tokens.findIndex((token) => token.row === row || token.words.includes(row));
  const [token, following] = [tokens[at].row, tokens.at(at + 1)?.row];
  const dissolve = act("dissolve", `Dissolve the multiword token ${quote(token.form)}`);
  if (row.kind === "range") return [dissolve];
  const next = sentence.words.at(sentence.words.indexOf(row) + 1);
  const spaced = hasSpaceAfter(token);
  return [
    next && act("merge", `Merge ${name} with ${quote(next.form)}`),
    following &&
      !spaced &&
      act("group", `Make one multiword token of ${quote(token.form, following.form)}`),
    token !== row && dissolve,
    following &&
      act("space", `${spaced ? "Remove the" : "Put a"} space after ${quote(token.form)}`),
    act("delete", `Delete ${name}`),
    addEmpty,
    act("splitSentence", `Start a new sentence at ${name}`),
  ].filter((action) => !!action);
}

export function sentenceActions({ checked }: Spot["block"]): Action[] {
  return [
    { label: "Merge this sentence with the next", change: { kind: "mergeSentences" } },
    {
      label: `Mark this sentence as ${checked ? "unchecked" : "checked"}`,
      change: { kind: "check", checked: !checked },
    },
  ];
}
