/** The items of MISC that say what follows a token. They pass from word to word as tokens change. */
import { attributesOf, compareText, joinItems, type Attribute } from "../conllu/attributes";

export const NO_SPACE = "SpaceAfter=No";
export const SPACE = "_";

function isSpacing({ name }: Attribute): boolean {
  return name === "SpaceAfter" || name === "SpacesAfter";
}

/** A MISC cell with the spacing of another in the place of its own. */
export function withSpacing(misc: string, from: string): string {
  const items = attributesOf(misc);
  const others = items.filter((item) => !isSpacing(item));
  const own = items.findIndex(isSpacing);
  const place = own >= 0 ? own : others.findIndex(({ text }) => compareText(text, NO_SPACE) > 0);
  const spacing = attributesOf(from).filter(isSpacing);
  return joinItems(others.toSpliced(place < 0 ? others.length : place, 0, ...spacing));
}

/** A MISC cell with the items of another that it lacks, spacing aside. */
export function withNotes(misc: string, from: string): string {
  const own = attributesOf(misc);
  const isNew = (item: Attribute): boolean => own.every(({ text }) => text !== item.text);
  return joinItems([...own, ...attributesOf(from).filter((i) => !isSpacing(i) && isNew(i))]);
}
