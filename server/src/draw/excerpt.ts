import type { Diagram, Word } from "./diagram";

const MOST_DEPENDENTS = 10;
const ELLIPSIS: Word = { id: "", form: "…", lemma: "", upos: "", feats: "", line: -1 };

/** One word with its head and its nearest dependents, and that word's index among them. */
export function excerpt(diagram: Diagram, focus: number): { diagram: Diagram; focus: number } {
  const arcs = diagram.arcs
    .filter(({ head }) => head === focus)
    .sort((a, b) => Math.abs(a.dependent - focus) - Math.abs(b.dependent - focus))
    .slice(0, MOST_DEPENDENTS)
    .concat(diagram.arcs.filter(({ dependent }) => dependent === focus));
  const kept = new Set([focus, ...arcs.flatMap(({ dependent, head }) => [dependent, head])]);

  const words: Word[] = [];
  const places = diagram.words.map((word, index) => {
    if (kept.has(index)) words.push(word);
    else if (words.at(-1) !== ELLIPSIS) words.push(ELLIPSIS);
    return words.length - 1;
  });
  return {
    diagram: {
      ...diagram,
      words,
      arcs: arcs.map((arc) => ({
        ...arc,
        dependent: places[arc.dependent],
        head: arc.head === undefined ? undefined : places[arc.head],
      })),
      tokens: [],
    },
    focus: places[focus],
  };
}
