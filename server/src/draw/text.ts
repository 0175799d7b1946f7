import type { Diagram } from "./diagram";
import { coverOf, stack } from "./levels";
import { terminalWidth, visible } from "./measure";

const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
/** Indexed by the sum of the directions in which a cell's line runs. */
const GLYPHS = " │││─╯╮┤─╰╭├─┴┬┼";

/** All of a word's arcs meet on one line, so the arc to it must lie outside its whole subtree's. */
function levelsOf({ words, arcs }: Diagram): number[] {
  const heads = new Map(arcs.map(({ dependent, head }) => [dependent, head]));
  const subtrees = words.map((_, index) => ({ first: index, last: index }));
  for (const word of words.keys()) {
    for (let above = heads.get(word); above !== undefined; above = heads.get(above)) {
      const subtree = subtrees[above];
      if (subtree.first <= word && word <= subtree.last) break;
      subtree.first = Math.min(subtree.first, word);
      subtree.last = Math.max(subtree.last, word);
    }
  }
  const covers = arcs.map(({ dependent, head }) => {
    const { first, last } = subtrees[dependent];
    return head === undefined
      ? coverOf(dependent + 1, dependent + 1)
      : coverOf(Math.min(head, first) + 1, Math.max(head, last) + 1);
  });
  return stack(covers, words.length + 1);
}

/** The diagram on its side: a line for each word, and two columns for each level of arcs. */
function drawArcs(diagram: Diagram): string[] {
  const levels = levelsOf(diagram);
  const columns = 2 * Math.max(0, ...levels);
  const grid = diagram.words.map(() => new Uint8Array(columns));
  const tips = new Map<number, number>();
  for (const [index, { head, dependent }] of diagram.arcs.entries()) {
    const column = columns - 2 * levels[index];
    for (const end of [head ?? dependent, dependent]) {
      grid[end][column] |= RIGHT;
      for (let x = column + 1; x < columns; x++) grid[end][x] |= LEFT | RIGHT;
    }
    tips.set(dependent, column + 1);
    const [top, bottom] = [head ?? dependent, dependent].sort((a, b) => a - b);
    for (let y = top; y < bottom; y++) {
      grid[y][column] |= DOWN;
      grid[y + 1][column] |= UP;
    }
  }
  return grid.map((cells, y) =>
    Array.from(cells, (cell, x) => (tips.get(y) === x ? "▸" : GLYPHS[cell])).join(""),
  );
}

function table(lines: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const cells of lines) {
    cells.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, terminalWidth(cell))));
  }
  const pad = (cell: string, i: number): string =>
    widths[i] === 0 ? "" : cell + " ".repeat(widths[i] - terminalWidth(cell) + 2);
  return lines.map((cells) => cells.map(pad).join(""));
}

/** Draws a sentence for a terminal. */
export function drawText(diagram: Diagram): string {
  const { words, enhanced = [] } = diagram;
  const arcs = new Map(diagram.arcs.map((arc) => [arc.dependent, arc]));
  const tokens = new Map(diagram.tokens.map((token) => [token.first, token]));
  const cells = words.map((word, index) => {
    const arc = arcs.get(index);
    const token = tokens.get(index);
    const parts = token && words.slice(index, token.last + 1).map(({ form }) => form);
    const remarks = [
      arc?.mark ?? word.mark,
      arc?.note,
      token && `${token.form} = ${parts?.join(" + ")}`,
    ].filter(Boolean);
    const head = arc?.head === undefined ? "" : words[arc.head].id;
    const remark = remarks.length > 0 ? `(${remarks.join(", ")})` : "";
    const feats = diagram.showsFeatures ? word.feats : "";
    const deps = enhanced
      .filter(({ dependent }) => dependent === index)
      .map(
        ({ head, relation, note }) =>
          `${note ?? (head === undefined ? 0 : words[head].id)}:${relation}`,
      )
      .join("|");
    return [word.id, word.form, word.upos, arc?.relation ?? "", head, deps, feats, remark].map(
      visible,
    );
  });
  const lines = drawArcs(diagram);
  return table(cells)
    .map((line, y) => `${`${lines[y]} ${line}`.trimEnd()}\n`)
    .join("");
}
