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
const MARK_STYLES = { error: "red, thick", warning: "orange, thick", crossing: "dashed" };

function escapeTex(text: string): string {
  return visible(text).replace(/[\\^~<>|"&%$#_{}]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`);
}

function points(pixels: number): string {
  return `${Math.round(pixels * POINTS_PER_PIXEL)}pt`;
}

function drawEdge({ head, dependent = 0, level, arc }: PlacedArc): string {
  const height = level * LEVEL_HEIGHT + (head === undefined ? HALF_WORD : 0);
  const options = [`edge height=${points(height)}`];
  if (arc?.mark) options.push(`edge style={${MARK_STYLES[arc.mark]}}`);
  const label = escapeTex([arc?.relation, arc?.note].filter(Boolean).join(": "));
  const [command, from] = head === undefined ? ["deproot", ""] : ["depedge", `{${head + 1}}`];
  return `  \\${command}[${options.join(", ")}]${from}{${dependent + 1}}{${label}}\n`;
}

/** Draws a whole sentence, laid out as one row, for LaTeX's `tikz-dependency` package. */
export function drawTikz({ words, arcs }: Row): string {
  const forms = words.map(({ word, x, width }, i) => {
    const next = words.at(i + 1);
    const gap = next && points(next.x - x - (next.width + width) / 2);
    return `{${escapeTex(word.form)}} ${gap ? `\\&[${gap}]` : "\\\\"}`;
  });
  const tags = words.map(({ word }) => `{\\scriptsize ${escapeTex(word.upos)}}`);
  return (
    "\\begin{dependency}\n  \\begin{deptext}\n" +
    `    ${forms.join(" ")}\n    ${tags.join(" \\& ")} \\\\\n` +
    `  \\end{deptext}\n${arcs.map(drawEdge).join("")}\\end{dependency}\n`
  );
}
