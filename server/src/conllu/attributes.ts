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

function itemsOf(cell: string): Item[] {
  let next = 0;
  return (cell === "_" ? [] : cell.split("|")).map((text) => {
    const offset = next;
    next += text.length + 1;
    return { text, offset };
  });
}

export function joinItems(items: readonly { readonly text: string }[]): string {
  return items.length === 0 ? "_" : items.map(({ text }) => text).join("|");
}

function cut(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + 1)];
}

export function attributesOf(cell: string): Attribute[] {
  return itemsOf(cell).map(({ text, offset }) => {
    const [name, value] = cut(text, "=");
    return { text, offset, name, value };
  });
}

/** The value of `name` in a FEATS or MISC cell. Of a repeated name, the last counts. */
export function attributeValue(cell: string, name: string): string | undefined {
  if (!cell.includes(name)) return undefined;
  return attributesOf(cell).findLast((attribute) => attribute.name === name)?.value;
}

export function enhancedArcsOf(cell: string): EnhancedArc[] {
  return itemsOf(cell).map(({ text, offset }) => {
    const [head, relation] = cut(text, ":");
    return { text, offset, head, relation };
  });
}

/** `nsubj` for `nsubj:pass`. */
export function universalRelation(relation: string): string {
  return cut(relation, ":")[0];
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
  const [wordA, nodeA = 0] = a.split(".").map(Number);
  const [wordB, nodeB = 0] = b.split(".").map(Number);
  return wordA - wordB || nodeA - nodeB;
}

export function compareArcs(a: EnhancedArc, b: EnhancedArc): number {
  return compareIds(a.head, b.head) || compareText(a.relation ?? "", b.relation ?? "");
}
