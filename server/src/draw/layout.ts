import type { Diagram } from "./diagram";
import { layOutRow, type Row } from "./row";

/** A row may end this much short of full, where fewer arcs are cut. */
const SLACK = 0.3;

/** The places where a row may end, each with the number of arcs that it would cut. */
function breaks({ words, arcs, tokens }: Diagram): { end: number; cut: number }[] {
  const change = new Array<number>(words.length + 1).fill(0);
  for (const { dependent, head = dependent } of arcs) {
    change[Math.min(head, dependent)]++;
    change[Math.max(head, dependent)]--;
  }
  const insideToken = new Array<boolean>(words.length).fill(false);
  for (const { first, last } of tokens) insideToken.fill(true, first, last);
  let cut = 0;
  return words.flatMap((_, index) => {
    cut += change[index];
    // Punctuation at the start of a row reads badly.
    const penalty = words[index + 1]?.upos === "PUNCT" ? 1.5 : 0;
    return insideToken[index] ? [] : [{ end: index + 1, cut: cut + penalty }];
  });
}

/** The rows of an arc diagram, each at most `width` pixels wide unless one token is wider. */
export function layOut(diagram: Diagram, width = Infinity): Row[] {
  const whole = layOutRow(diagram, 0, diagram.words.length);
  if (whole.width <= width) return [whole];

  const ends = breaks(diagram);
  const rows: Row[] = [];
  for (let next = 0, start = 0; next < ends.length;) {
    const fitting: Row[] = [];
    while (next + fitting.length < ends.length) {
      const row = layOutRow(diagram, start, ends[next + fitting.length].end);
      if (row.width > width && fitting.length > 0) break;
      fitting.push(row);
    }
    let best = fitting.length - 1;
    for (let i = best - 1; i >= 0 && fitting[i].width >= width * (1 - SLACK); i--) {
      if (ends[next + i].cut < ends[next + best].cut) best = i;
    }
    rows.push(fitting[best]);
    start = ends[next + best].end;
    next += best + 1;
  }
  return rows;
}
