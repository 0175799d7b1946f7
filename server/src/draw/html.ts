import type { Diagram } from "./diagram";
import type { Row } from "./row";
import { PALETTES, stylesheet, type Palette } from "./style";
import { drawSvg, escapeXml } from "./svg";

function pageStyle(palette: Palette): string {
  return `body{color:${palette.text}}\nfigcaption small{color:${palette.muted}}\n${stylesheet(palette)}`;
}

/** The start of a page that needs no other file. HTML lets it end after any figure. */
export function htmlOpening(title: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeXml(title)}</title>
<style>
body{font:16px/1.5 system-ui,sans-serif;margin:2rem}
figure{margin:0 0 3rem;overflow-x:auto}
figcaption{margin-bottom:1rem;max-width:60rem}
figcaption small{display:block}
${pageStyle(PALETTES.light)}
@media screen and (prefers-color-scheme:dark){
${pageStyle(PALETTES.dark)}
}
</style>
`;
}

export function htmlFigure({ id, text }: Diagram, rows: readonly Row[]): string {
  const caption = `<small>${escapeXml(id)}</small><span dir="auto">${escapeXml(text)}</span>`;
  return `<figure>\n<figcaption>${caption}</figcaption>\n${drawSvg(rows)}</figure>\n`;
}
