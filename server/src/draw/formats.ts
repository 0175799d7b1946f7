import type { Diagram } from "./diagram";
import { htmlFigure, htmlOpening } from "./html";
import { layOut } from "./layout";
import { rowsOf, withLook, type Look } from "./look";
import { inertLines, visible } from "./measure";
import type { Row } from "./row";
import { drawSvg } from "./svg";
import { drawText } from "./text";
import { drawTikz } from "./tikz";

export const FORMATS = ["text", "svg", "tikz", "html"] as const;

export interface RenderOptions extends Look {
  readonly format: (typeof FORMATS)[number];
  readonly width?: number;
}

const PAGE_WIDTH = 1200;
/** In pdfLaTeX's default font encoding, a guillemet or a straight quote is an error. */
const TIKZ_NEEDS =
  "% Needs \\usepackage{tikz-dependency}, and in pdfLaTeX \\usepackage[T1]{fontenc}\n";

function caption({ id, text }: Diagram): string {
  return visible(id ? `${id}: ${text}` : text);
}

/** Writes one file of any number of trees, piece by piece. No trees give an empty file. */
export async function* renderAll(
  diagrams: AsyncIterable<Diagram> | Iterable<Diagram>,
  { format, width, ...look }: RenderOptions,
  title: string,
): AsyncGenerator<string> {
  // An SVG file states its size first, so its rows are gathered.
  const rows: Row[] = [];
  let first = true;
  for await (const whole of diagrams) {
    const diagram = withLook(whole, look);
    switch (format) {
      case "text":
        yield inertLines(`${first ? "" : "\n"}${caption(diagram)}\n${drawText(diagram)}`);
        break;
      case "tikz":
        yield first ? TIKZ_NEEDS : "\n";
        yield `% ${caption(diagram)}\n${drawTikz(layOut(diagram)[0])}`;
        break;
      case "html":
        if (first) yield htmlOpening(title);
        yield htmlFigure(diagram, rowsOf(diagram, look, width ?? PAGE_WIDTH));
        break;
      case "svg":
        rows.push(...rowsOf(diagram, look, width));
    }
    first = false;
  }
  if (rows.length > 0) yield drawSvg(rows, { theme: "light" });
}
