import type { Choice } from "../../server/src/protocol";

/** How well a choice answers what was typed: 0 is best, and -1 is not at all. */
function closeness({ label, detail = "" }: Choice, typed: string): number {
  const name = label.toLowerCase();
  const parts = name.split(/[\s=:|"]+/);
  return [
    `${name} `.startsWith(`${typed} `),
    name.startsWith(typed),
    name.split(" ").includes(typed),
    typed.split(/\s+/).every((term) => parts.some((part) => part.startsWith(term))),
    name.includes(typed),
    detail.toLowerCase().includes(typed),
  ].indexOf(true);
}

/** The choices that match, closest first, and otherwise in their own order. */
export function matching(choices: readonly Choice[], text: string): Choice[] {
  const typed = text.trim().toLowerCase();
  if (typed === "") return [...choices];
  return choices
    .map((choice) => ({ choice, rank: closeness(choice, typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ choice }) => choice);
}
