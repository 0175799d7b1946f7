import { CompletionItemKind, Range } from "vscode-languageserver";
import type { CompletionItem, CompletionList, Position } from "vscode-languageserver";
import { attributesOf } from "../conllu/attributes";
import { cellSpan, columnSpan, splitCells, type Span } from "../conllu/cells";
import { FIELDS, nodesOf, type Field, type Row } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import { attach } from "../edit/arcs";
import { sortedFeatures, withCells } from "../edit/cells";
import { explainFeature } from "../ud/glossary/features";
import { explainRelation } from "../ud/glossary/relations";
import { explainUpos } from "../ud/glossary/tags";
import type { Advisor } from "./code-actions";
import { enhancedRelationsFor, featuresFor, headsFor, languageTagsFor } from "./labels";
import { readingsFor, relationsFor, tagsFor } from "./labels";
import { describeReading } from "./menu";
import { spotAt, type Spot } from "./spot";

/** Italian has thousands of enhanced relations. The list is asked for again as the user types. */
const MOST_ITEMS = 300;

interface Proposal {
  readonly label: string;
  readonly detail?: string;
  /** The line as it would be. */
  readonly line: string;
}

/** A half-typed line gets the columns that it lacks, as far as a field's. */
function reaching(row: Row, field: Field): Row {
  const missing = (row.columns ?? FIELDS).indexOf(field) + 1 - splitCells(row.text).length;
  return { ...row, text: row.text + "\t_".repeat(Math.max(missing, 0)) };
}

function attached(row: Row, head: string, relation: string): string {
  return attach({ ...row, end: "" }, head, relation).at(0)?.text ?? row.text;
}

/** The item of a list that the cursor is in, by its place in the line. */
function itemAt(row: Row, field: Field, character: number): Span {
  const { start, end } = cellSpan(row, field);
  const bar = row.text.indexOf("|", character);
  return {
    start: Math.max(start, row.text.lastIndexOf("|", character - 1) + 1),
    end: bar < 0 ? end : Math.min(bar, end),
  };
}

/** The cell comes out sorted, so what was typed is taken out, with the feature's other value. */
function featureProposals(spot: Spot, item: Span): Proposal[] {
  const { row } = spot;
  const offset = item.start - cellSpan(row, "feats").start;
  const others = attributesOf(row.feats).filter(
    (other) => other.offset !== offset && other.text !== "_",
  );
  return featuresFor(spot)
    .filter((label) => others.every(({ name }) => !label.startsWith(`${name}=`)))
    .map((label) => ({
      label,
      detail: explainFeature(...(label.split("=") as [string, string]))?.meaning,
      line: withCells(row, { feats: sortedFeatures([...others, { text: label }]) }),
    }));
}

function arcProposals(spot: Spot, item: Span, character: number, advisor: Advisor): Proposal[] {
  const { sentence, row } = spot;
  const putting = (arc: string): string =>
    row.text.slice(0, item.start) + arc + row.text.slice(item.end);
  const head = /^([\d.]+):/.exec(row.text.slice(item.start, character))?.[1];
  if (head !== undefined) {
    const arcs = enhancedRelationsFor(spot, head, advisor).map((relation) => `${head}:${relation}`);
    return arcs.map((label) => ({ label, line: putting(label) }));
  }
  const relation = /:.*/.exec(row.text.slice(item.start, item.end))?.[0] ?? ":";
  const nodes = nodesOf(sentence).filter((node) => node !== row);
  return [
    ...nodes.map(({ id, form }) => ({ label: `${id} ${form}`, line: putting(id + relation) })),
    { label: "0 root", line: putting("0:root") },
  ];
}

function proposals(spot: Spot, field: Field, character: number, advisor: Advisor): Proposal[] {
  const { row } = spot;
  const item = itemAt(row, field, character);
  const labelled = (label: string, detail?: string): Proposal => ({
    label,
    detail,
    line: withCells(row, { [field]: label }),
  });
  switch (field) {
    case "lemma":
      return readingsFor(spot).map(({ reading, count }) => ({
        label: reading.lemma,
        detail: describeReading(reading, count),
        line: withCells(reaching(row, "feats"), reading),
      }));
    case "upos":
      return tagsFor(spot).map((tag) => labelled(tag, explainUpos(tag)?.name));
    case "xpos":
      return languageTagsFor(spot).map((tag) => labelled(tag));
    case "feats":
      return featureProposals(spot, item);
    case "head":
      return headsFor(spot, advisor)
        .filter(({ below }) => !below)
        .map(({ head }) => ({
          label: head ? `${head.id} ${head.form}` : "0 root",
          detail: head?.upos,
          line: attached(row, head?.id ?? "0", head ? row.deprel : "root"),
        }));
    case "deprel":
      return (row.kind === "word" ? relationsFor(spot, row.head, advisor) : []).map((label) => ({
        label,
        detail: explainRelation(label)?.name,
        line: attached(row, row.head, label),
      }));
    case "deps":
      return arcProposals(spot, item, character, advisor);
    default:
      return [];
  }
}

/** From `start` to the end of the last cell that differs, as one edit: the editor allows no more. */
function replacement(
  before: string,
  after: string,
  start: number,
  column: number,
): Span & { text: string } {
  const [old, now] = [before, after].map(splitCells);
  const last = Math.max(
    column,
    now.findLastIndex((cell, at) => cell !== old[at]),
  );
  const end = last < old.length ? columnSpan(before, last).end : before.length;
  return { start, end, text: after.slice(start, columnSpan(after, last).end) };
}

export function completions(
  treebank: Treebank,
  position: Position,
  advisor: Advisor,
): CompletionList {
  const { line, character } = position;
  const spot = spotAt(treebank, position);
  if (!spot?.field || spot.row.kind === "range" || spot.block.isOverlong)
    return { isIncomplete: false, items: [] };
  const { row, field } = spot;
  const cell = cellSpan(row, field);
  const item = itemAt(row, field, character);
  const typed = row.text.slice(item.start, character).replace(/^_/, "").toLowerCase();
  const all = proposals(spot, field, character, advisor);
  const kept =
    all.length > MOST_ITEMS ? all.filter(({ label }) => label.toLowerCase().includes(typed)) : all;
  // An editor filters by the text from the start of the edit up to the cursor.
  const lead = row.text.slice(cell.start, item.start + Number(row.text[item.start] === "_"));
  const column = (row.columns ?? FIELDS).indexOf(field);
  const items = kept
    .slice(0, MOST_ITEMS)
    .map(({ label, detail, line: after }, rank): CompletionItem => {
      const { start, end, text } = replacement(row.text, after, cell.start, column);
      return {
        label,
        labelDetails: { description: detail },
        detail,
        kind: CompletionItemKind.EnumMember,
        sortText: String(rank).padStart(3, "0"),
        filterText: lead + label,
        textEdit: { range: Range.create(line, start, line, end), newText: text },
      };
    });
  // Each edit rewrites the rest of its cell, so it has to be made anew for every keystroke.
  return { isIncomplete: true, items };
}
