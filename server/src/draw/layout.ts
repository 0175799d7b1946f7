import type { Diagram } from "./diagram";
import { layOutRow, type PlacedArc, type Row } from "./row";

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

function wrap(diagram: Diagram, width: number): Row[] {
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

function mirrored(row: Row): Row {
  const flip = (x: number): number => row.width - x;
  const flipArc = (arc: PlacedArc): PlacedArc => ({
    ...arc,
    fromX: flip(arc.fromX),
    toX: flip(arc.toX),
    label: arc.label && { ...arc.label, x: flip(arc.label.x) },
  });
  return {
    ...row,
    rightToLeft: true,
    words: row.words.map((word) => ({ ...word, x: flip(word.x) })),
    arcs: row.arcs.map(flipArc),
    enhanced: row.enhanced.map(flipArc),
    tokens: row.tokens.map(({ token, left, right }) => ({
      token,
      left: flip(right),
      right: flip(left),
    })),
  };
}

/** The rows of an arc diagram, each at most `width` pixels wide unless one token is wider. */
export function layOut(diagram: Diagram, width = Infinity): Row[] {
  const rows = wrap(diagram, width);
  return diagram.rightToLeft ? rows.map(mirrored) : rows;
}

/** A cycle hangs from the first of its words that is met twice. */
function depthsOf({ words, arcs }: Diagram): number[] {
  const heads = new Map(arcs.map(({ dependent, head }) => [dependent, head]));
  const depths = new Map<number | undefined, number>([[undefined, -1]]);
  return words.map((_, word) => {
    const path = new Set<number>();
    let at: number | undefined = word;
    for (; !depths.has(at) && !path.has(at!); at = heads.get(at!)) path.add(at!);
    let depth = depths.get(at) ?? -1;
    for (const step of [...path].reverse()) depths.set(step, ++depth);
    return depths.get(word)!;
  });
}

/** A top-down tree. Its words keep their order, and each label stands just above its word. */
export function layOutTopDown(diagram: Diagram): Row {
  const upright = diagram.arcs.map((arc) => ({ ...arc, head: undefined }));
  const [row] = layOut({ ...diagram, arcs: upright });
  const depths = depthsOf(diagram);
  return {
    ...row,
    topDown: true,
    words: row.words.map((word) => ({ ...word, depth: depths[word.index] })),
    arcs: row.arcs.map((placed, at) => {
      const arc = diagram.arcs[at];
      return { ...placed, arc, head: arc.head, fromX: row.words[arc.head ?? arc.dependent].x };
    }),
  };
}
