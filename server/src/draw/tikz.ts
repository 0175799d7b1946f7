import { visible } from "./measure";
import { LEVEL_HEIGHT, type PlacedArc, type Row } from "./row";

/** The layout's words are 15 pixels high, and a paper's are 10 points. */
const POINTS_PER_PIXEL = 2 / 3;

/** The package measures an arc from the top of its words, but a root's label from their middle. */
const HALF_WORD = 11;

const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\textquotedbl{}",
  // In `deptext`, \& ends a cell.
  "&": "\\char38{}",
};
const MARK_STYLES = {
  error: "red, thick",
  warning: "orange, thick",
  crossing: "dashed",
  doubtful: "dotted",
  disputed: "orange",
  suggested: "violet, dashed",
};

/** Between signs that TeX would join into another, as it does `--` into a dash. */
const LIGATURE = /(?<=([-`',]))(?=\1)|(?<=[!?])(?=`)/g;

/** Controls and zero-width spaces: pdfLaTeX stops at these, as at an accent that is not composed. */
const UNPRINTED = /[\p{Cc}\u200b\u2060\ufeff]/gu;

function escapeTex(text: string): string {
  return visible(text.replace(UNPRINTED, "").normalize("NFC"))
    .replace(/[\\^~<>|"&%$#_{}]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`)
    .replace(LIGATURE, "\\/");
}

function points(pixels: number): string {
  return `${Math.round(pixels * POINTS_PER_PIXEL)}pt`;
}

/** `columns` gives each word's place on the page, from 1. */
function drawEdge(placed: PlacedArc, columns: readonly number[], below = false): string {
  const { head, dependent = 0, level, arc } = placed;
  const height = level * LEVEL_HEIGHT + (head === undefined ? HALF_WORD : 0);
  const options = [...(below ? ["edge below"] : []), `edge height=${points(height)}`];
  // Below the words, the package sets a root four units away, whatever its height.
  if (below && head === undefined) options.push(`edge unit distance=${points(height / 4)}`);
  if (arc?.mark) options.push(`edge style={${MARK_STYLES[arc.mark]}}`);
  const label = escapeTex([arc?.relation, arc?.note].filter(Boolean).join(": "));
  const [command, from] = head === undefined ? ["deproot", ""] : ["depedge", `{${columns[head]}}`];
  return `  \\${command}[${options.join(", ")}]${from}{${columns[dependent]}}{${label}}\n`;
}

/** Draws a whole sentence, laid out as one row, for LaTeX's `tikz-dependency` package. */
export function drawTikz({ words: inOrder, arcs, enhanced, tokens }: Row): string {
  const words = inOrder.toSorted((a, b) => a.x - b.x);
  const columns = inOrder.map((word) => words.indexOf(word) + 1);
  const forms = words.map(({ word, x, width }, i) => {
    const next = words.at(i + 1);
    const gap = next && points(next.x - x - (next.width + width) / 2);
    return `{${word.empty ? "\\itshape " : ""}${escapeTex(word.form)}} ${gap ? `\\&[${gap}]` : "\\\\"}`;
  });
  const notes = words.map(({ word, features }) => [word.upos, ...features]);
  const lines = Array.from(
    { length: Math.max(...notes.map(({ length }) => length)) },
    (_, line) => {
      const cells = notes.map((own) => `{\\scriptsize ${escapeTex(own[line] ?? "")}}`);
      return `    ${cells.join(" \\& ")} \\\\\n`;
    },
  );
  const boxes = tokens.map(
    ({ token: { first, last } }) =>
      `  \\wordgroup{1}{${columns[first]}}{${columns[last]}}{token${columns[first]}}\n`,
  );
  const edges = [
    ...arcs.map((arc) => drawEdge(arc, columns)),
    ...enhanced.map((arc) => drawEdge(arc, columns, true)),
  ];
  return (
    "\\begin{dependency}\n  \\begin{deptext}\n" +
    `    ${forms.join(" ")}\n${lines.join("")}` +
    `  \\end{deptext}\n${[...boxes, ...edges].join("")}\\end{dependency}\n`
  );
}
