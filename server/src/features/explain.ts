import { attributesOf, enhancedArcsOf } from "../conllu/attributes";
import { isRow, type Field, type Row, type Sentence } from "../conllu/sentence";
import { escapeMarkdown } from "../draw/markdown";
import { shorten } from "../draw/measure";
import type { Entry } from "../ud/glossary/entry";
import { explainFeature } from "../ud/glossary/features";
import { explainColumn, explainMisc } from "../ud/glossary/format";
import { explainRelation } from "../ud/glossary/relations";
import { explainIsdtXpos, explainUpos } from "../ud/glossary/tags";

/** Enough for any real cell, and it keeps a hover within what an editor will show. */
const MOST_ITEMS = 30;

export function plain(text: string): string {
  return escapeMarkdown(shorten(text));
}

export function named({ form, id }: { form: string; id: string }): string {
  return `**${plain(form)}** (${plain(id)})`;
}

/** The label links to its page in the guidelines. */
function defined(label: string, entry: Entry | undefined): string {
  if (!entry) return `**${plain(label)}**`;
  return `[**${plain(label)}**](${entry.link}) ${entry.name}: ${entry.meaning}`;
}

function column(name: string): string {
  const entry = explainColumn(name);
  return entry ? `[**${entry.name}**](${entry.link}): ${entry.meaning}` : "";
}

function list(items: readonly string[]): string {
  return items
    .slice(0, MOST_ITEMS)
    .map((item) => `- ${item}`)
    .join("\n");
}

function featureLines(feats: string): string[] {
  return attributesOf(feats).map(({ text, name, value = "" }) =>
    defined(text, explainFeature(name, value)),
  );
}

function enhancedLines(deps: string, { lines }: Sentence): string[] {
  const rows = new Map(lines.filter(isRow).map((row) => [row.id, row]));
  return enhancedArcsOf(deps).map(({ head, relation = "" }) => {
    const row = rows.get(head);
    return `${row ? `from ${named(row)}, ` : ""}${defined(relation, explainRelation(relation))}`;
  });
}

function explainValue(row: Row, field: Field, sentence: Sentence, italian: boolean): string {
  const value = row[field];
  const known = (entry: Entry | undefined): string => (entry ? defined(value, entry) : "");
  switch (field) {
    case "upos":
      return known(explainUpos(value));
    case "xpos":
      return italian ? known(explainIsdtXpos(value)) : "";
    case "deprel":
      return known(explainRelation(value));
    case "feats":
      return list(featureLines(value));
    case "deps":
      return list(enhancedLines(value, sentence));
    case "misc":
      return list(attributesOf(value).map(({ text, name }) => defined(text, explainMisc(name))));
    default:
      return row.kind === "word" ? "" : column(row.kind);
  }
}

/** What a cell says, in Markdown; or what its column is for, where the value needs no gloss. */
export function explainCell(row: Row, field: Field, sentence: Sentence, italian: boolean): string {
  return explainValue(row, field, sentence, italian) || column(field);
}

/** For a reader of prose, who does not see the word's columns. */
export function summariseWord({ form, lemma, upos, xpos, feats }: Row): string {
  const tags = [upos, xpos, ...attributesOf(feats).map(({ text }) => text)];
  return `**${plain(form)}**, lemma *${plain(lemma)}* · ${tags.map(plain).join(" · ")}`;
}

export function explainWord(row: Row): string {
  return `---\n\n${list([
    defined(row.upos, explainUpos(row.upos)),
    defined(row.xpos, explainIsdtXpos(row.xpos)),
    ...featureLines(row.feats),
    defined(row.deprel, explainRelation(row.deprel)),
  ])}`;
}
