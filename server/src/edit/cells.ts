import { attributesOf, compareFeatures, joinItems, type Item } from "../conllu/attributes";
import { columnSpan } from "../conllu/cells";
import { FIELDS, type Cells, type Columns, type Row } from "../conllu/sentence";
import { setLine, type Edit } from "./edit";

export type ListField = "feats" | "deps" | "misc";

export function withColumn(text: string, column: number, value: string): string {
  const { start, end } = columnSpan(text, column);
  return text.slice(0, start) + value + text.slice(end);
}

/** Sets those of the cells that the row has. The other columns of CoNLL-U Plus keep their bytes. */
export function withCells(row: Pick<Row, "text" | "columns">, cells: Partial<Cells>): string {
  let { text } = row;
  for (const field of FIELDS) {
    const column = (row.columns ?? FIELDS).indexOf(field);
    const value = cells[field];
    if (value !== undefined && column >= 0) text = withColumn(text, column, value);
  }
  return text;
}

export function setCells(row: Row, cells: Partial<Cells>): Edit {
  return setLine(row, withCells(row, cells));
}

/** A new line in a file's columns, with `_` in those that are not given. */
export function newRow(columns: Columns | undefined, cells: Partial<Cells>): string {
  return withCells({ text: (columns ?? FIELDS).map(() => "_").join("\t"), columns }, cells);
}

/** Rewrites one item of a list, or with no `text` removes it. */
export function setItem(row: Row, field: ListField, item: Item, text?: string): Edit {
  const items = attributesOf(row[field]).flatMap((other): { text: string }[] => {
    if (other.offset !== item.offset) return [other];
    return text === undefined ? [] : [{ text }];
  });
  return setCells(row, { [field]: joinItems(items) });
}

export function sortedFeatures(features: readonly { readonly text: string }[]): string {
  return joinItems(features.toSorted((a, b) => compareFeatures(a.text, b.text)));
}

/** Puts a feature in its sorted place, instead of the one called `replaced`. */
export function setFeature(row: Row, name: string, value: string, replaced = name): Edit {
  const others = attributesOf(row.feats).filter((feature) => feature.name !== replaced);
  return setCells(row, { feats: sortedFeatures([...others, { text: `${name}=${value}` }]) });
}

export function setSpaceAfter(row: Row, space: boolean): Edit {
  const others = attributesOf(row.misc).filter(({ text }) => text !== "SpaceAfter=No");
  const misc = joinItems(space ? others : [...others, { text: "SpaceAfter=No" }]);
  return setCells(row, { misc });
}
