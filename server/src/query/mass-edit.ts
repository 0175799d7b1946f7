import { attributesOf, joinItems } from "../conllu/attributes";
import type { Field, Row, Sentence } from "../conllu/sentence";
import { Tree } from "../conllu/tree";
import { attach, relabel } from "../edit/arcs";
import { setCells, setFeature } from "../edit/cells";
import { revise, type Edit } from "../edit/edit";
import { reconnect } from "../edit/graph";
import { named, Refusal } from "../edit/refusal";
import { requireColumns } from "../edit/require";
import { respell } from "../edit/text";
import { quoted } from "../lint/wording";
import { COLUMNS, type Assignment } from "./assignment";
import { graphOf } from "./graph";
import type { Budget } from "./scope";
import { matchesIn, type Query } from "./search";

function fieldFor(row: Row, { name, inMisc }: Assignment): Field {
  if (inMisc) return "misc";
  const holds = (cell: string): boolean => attributesOf(cell).some((item) => item.name === name);
  const list = holds(row.misc) && !holds(row.feats) ? "misc" : "feats";
  return COLUMNS.find((column) => column === name) ?? list;
}

function checkValue(row: Row, field: Field, value: string): void {
  requireColumns(row, [field]);
  if (row.kind === "empty" && (field === "head" || field === "deprel")) {
    throw new Refusal(`${named(row)} is an empty node, outside the basic tree.`);
  }
  const spaced = /\s/.test(value) && !["form", "lemma", "misc"].includes(field);
  const barred = value.includes("|") && ["feats", "misc", "deprel"].includes(field);
  if (spaced || barred || /^$|^\s|\s$|\p{Cc}/u.test(value)) {
    throw new Refusal(`${quoted(value)} cannot stand in ${field.toUpperCase()}.`);
  }
}

function assign(row: Row, assignment: Assignment, value: string): Edit {
  const { name } = assignment;
  const field = fieldFor(row, assignment);
  checkValue(row, field, value);
  if (field === "head") return attach(row, value);
  if (field === "deprel") return relabel(row, value);
  if (field !== "feats" && field !== "misc") return setCells(row, { [field]: value });
  if (field === "feats" && value !== "_") return setFeature(row, name, value);
  const items: { text: string; name?: string }[] = attributesOf(row[field]);
  const place = items.findIndex((item) => item.name === name);
  const added = value === "_" ? [] : [{ text: `${name}=${value}` }];
  const changed = items.toSpliced(place < 0 ? items.length : place, 1, ...added);
  return setCells(row, { [field]: joinItems(changed) });
}

function checkTree(before: Sentence, after: Sentence): void {
  const moved = after.words.filter(
    ({ head, deprel }, at) => head !== before.words[at].head || deprel !== before.words[at].deprel,
  );
  if (moved.length === 0) return;
  const [old, now] = [new Tree(before), new Tree(after)];
  const known = new Set(old.cycles.map(String));
  const cycle = now.cycles.find((words) => !known.has(String(words)));
  if (cycle) {
    throw new Refusal(`${named(after.words[cycle[0] - 1])} would depend on itself, in a cycle.`);
  }
  if (old.sound && !now.sound) throw new Refusal("The words would not make a tree with one root.");
  const odd = moved.find(({ head, deprel }) => (head === "0") !== (deprel === "root"));
  if (odd) throw new Refusal(`${named(odd)} would have head ${odd.head} with ${odd.deprel}.`);
}

/**
 * The sentence with the assignments made in every match, or itself if that changes nothing. Values
 * are read before any change. Throws a `Refusal`, and then no match of the sentence is changed.
 */
export function massEdit(
  sentence: Sentence,
  query: Query,
  assignments: readonly Assignment[],
  budget?: Budget,
): Sentence {
  const values = assignments.map(({ value }) => value);
  const matches = matchesIn(query, graphOf(sentence, query.enhanced), { budget, values });
  if (matches.length === 0) return sentence;
  const given = new Map<string, string>();
  let revised = sentence;
  for (const [at, assignment] of assignments.entries()) {
    const edits: Edit[] = [];
    for (const { lines, values } of matches) {
      const row = revised.lines[lines[assignment.node]] as Row | undefined;
      if (!row) throw new Refusal("A match is the anchor, which is no word. Ask for [upos].");
      const [value, cell] = [values[at], `${assignment.name} of ${row.index} ${assignment.inMisc}`];
      if (value === undefined) throw new Refusal(`There is no value to copy to ${named(row)}.`);
      const earlier = given.get(cell);
      if (earlier === undefined) edits.push(assign(row, assignment, value));
      else if (earlier !== value) {
        const both = `${quoted(earlier)} and ${quoted(value)}`;
        throw new Refusal(`${named(row)} would get both ${both} as its ${assignment.name}.`);
      }
      given.set(cell, value);
    }
    revised = revise(revised, edits.flat());
  }
  if (revised === sentence) return sentence;
  checkTree(sentence, revised);
  const movesWords = assignments.some(({ name }) => name === "head");
  return respell(sentence, movesWords ? reconnect(revised) : revised);
}
