/** The cells that hold lists: FEATS and MISC (`Name=Value|...`) and DEPS (`head:relation|...`). */

export interface Item {
  /** As written. */
  readonly text: string;
  /** Where it starts in its cell. */
  readonly offset: number;
}

export interface Attribute extends Item {
  readonly name: string;
  /** Absent where the item has no `=`. */
  readonly value: string | undefined;
}

/** An arc of the enhanced graph, as written in DEPS. */
export interface EnhancedArc extends Item {
  readonly head: string;
  /** Absent where the item has no `:`. */
  readonly relation: string | undefined;
}

/** Reads each item from its text, its offset, and what stands before and after its first `separator`. */
function itemsOf<T>(
  cell: string,
  separator: string,
  read: (text: string, offset: number, before: string, after: string | undefined) => T,
): T[] {
  const items: T[] = [];
  if (cell === "_") return items;
  for (let offset = 0; offset <= cell.length;) {
    const bar = cell.indexOf("|", offset);
    const text = cell.slice(offset, bar < 0 ? cell.length : bar);
    const at = text.indexOf(separator);
    items.push(
      read(
        text,
        offset,
        at < 0 ? text : text.slice(0, at),
        at < 0 ? undefined : text.slice(at + 1),
      ),
    );
    offset += text.length + 1;
  }
  return items;
}

export function joinItems(items: readonly { readonly text: string }[]): string {
  return items.length === 0 ? "_" : items.map(({ text }) => text).join("|");
}

export function attributesOf(cell: string): Attribute[] {
  return itemsOf(cell, "=", (text, offset, name, value) => ({ text, offset, name, value }));
}

/** The value of `name` in a FEATS or MISC cell. Of a repeated name, the last counts. */
export function attributeValue(cell: string, name: string): string | undefined {
  if (!cell.includes(name)) return undefined;
  return attributesOf(cell).findLast((attribute) => attribute.name === name)?.value;
}

export function enhancedArcsOf(cell: string): EnhancedArc[] {
  return itemsOf(cell, ":", (text, offset, head, relation) => ({ text, offset, head, relation }));
}

/** `nsubj` for `nsubj:pass`. */
export function universalRelation(relation: string): string {
  const colon = relation.indexOf(":");
  return colon < 0 ? relation : relation.slice(0, colon);
}

/** Orders by code point, as UD's tools do. JavaScript's own `<` compares UTF-16 units. */
export function compareText(a: string, b: string): number {
  for (let at = 0; at < a.length && at < b.length; at++) {
    const difference = a.codePointAt(at)! - b.codePointAt(at)!;
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** The order of features, and of one feature's values. */
export function compareFeatures(a: string, b: string): number {
  return compareText(a.toLowerCase(), b.toLowerCase());
}

/** The order of words and empty nodes: 3, 3.1, 3.2, 3.10, 4. */
export function compareIds(a: string, b: string): number {
  const node = (id: string): number =>
    id.includes(".") ? Number(id.slice(id.indexOf(".") + 1)) : 0;
  return parseInt(a) - parseInt(b) || node(a) - node(b);
}

export function compareArcs(a: EnhancedArc, b: EnhancedArc): number {
  return compareIds(a.head, b.head) || compareText(a.relation ?? "", b.relation ?? "");
}
