/** A search's matches, each in its context. A click opens the line, and draws the match in its tree. */
import type { Figure, Hit } from "../../server/src/protocol";
import { DEFAULT_DISPLAY } from "./display";
import { button, element } from "./element";
import { drawFigure } from "./figure";
import { ask } from "./host";

/** The one tree that is open. */
const tree = element("div", "opened");

function drawTree(figure: Figure, { nodes }: Hit): HTMLElement {
  const { diagram } = figure;
  const enhanced = nodes.some(
    (line) => line >= 0 && diagram.words.every((word) => word.line !== line),
  );
  const words = enhanced && diagram.graph ? diagram.graph.nodes : diagram.words;
  const drawn = drawFigure(
    { ...figure, source: undefined, problems: [] },
    { ...DEFAULT_DISPLAY, enhanced },
    tree.clientWidth,
    { reveal: () => undefined, fix: () => undefined },
  );
  // An arc without a head comes from the anchor, whose line is -1.
  const isMatched = (index: string): boolean =>
    nodes.includes(index === "" ? -1 : words[Number(index)].line);
  for (const part of drawn.querySelectorAll<SVGElement>("[data-word]")) {
    const { word, head = word } = part.dataset;
    part.classList.toggle("matched", isMatched(word!) && isMatched(head!));
  }
  return drawn;
}

async function open(row: HTMLElement, hit: Hit): Promise<void> {
  tree.previousElementSibling?.removeAttribute("aria-current");
  row.ariaCurrent = "true";
  row.after(tree);
  const figure = await ask("openHit", { hit });
  if (row.nextSibling !== tree) return;
  tree.replaceChildren("refusal" in figure ? figure.refusal : drawTree(figure, hit));
  tree.scrollIntoView({ block: "nearest" });
}

function drawHit(hit: Hit): HTMLElement {
  const row = button(
    "hit",
    () => void open(row, hit),
    element("span", "number code", String(hit.line + 1)),
    element("span", "before", element("bdi", "", hit.before)),
    element(
      "span",
      "",
      Object.assign(element("mark", ""), { textContent: hit.match }),
      element("bdi", "", hit.after),
    ),
  );
  row.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    const rows = [...document.querySelectorAll<HTMLElement>(".hit")];
    const next = rows[rows.indexOf(row) + by] as HTMLElement | undefined;
    event.preventDefault();
    next?.focus();
    next?.click();
  });
  return row;
}

export function drawConcordance(hits: readonly Hit[]): HTMLElement[] {
  return hits.flatMap((hit, at) =>
    hit.file.uri === hits[at - 1]?.file.uri
      ? [drawHit(hit)]
      : [element("h2", "", hit.file.name), drawHit(hit)],
  );
}
