import { refusal, type Diagram } from "../../server/src/draw/diagram";
import { layOut } from "../../server/src/draw/layout";
import { drawSvg } from "../../server/src/draw/svg";
import type { Figure, Range } from "../../server/src/protocol";
import { button, element } from "./element";

/** A tree that fits when shrunk no further than this reads better on one line than on two. */
const SMALLEST_SCALE = 0.8;

function wordAt(target: EventTarget | null): number | undefined {
  const marked = target instanceof Element ? target.closest<SVGElement>("[data-word]") : null;
  return marked ? Number(marked.dataset.word) : undefined;
}

/** Gives a class to one word and the arc from its head, and takes it from the others. */
export function highlight(within: Element, className: string, word: number | undefined): void {
  for (const part of within.querySelectorAll(`.${className}`)) part.classList.remove(className);
  for (const part of within.querySelectorAll(`[data-word="${word}"]`))
    part.classList.add(className);
}

function tooltipOf({ words, arcs }: Diagram, index: number): string {
  const { form, lemma, upos, feats } = words[index];
  const arc = arcs.find(({ dependent }) => dependent === index);
  const head = arc?.head === undefined ? "" : ` of ${words[arc.head].form}`;
  const lines = [[form, lemma, upos].filter(Boolean).join(" · "), arc && arc.relation + head];
  return [...lines, ...feats.split("|")].filter(Boolean).join("\n");
}

function drawTree(figure: Figure, width: number, reveal: (range: Range) => void): HTMLElement {
  const { diagram, wordRanges } = figure;
  const reason = refusal(diagram);
  if (reason) return element("p", "notice", reason);
  const whole = layOut(diagram);
  const tree = element("div", width === Infinity ? "drawing" : "drawing fitted");
  // The one place where markup is parsed: `drawSvg` escapes every word.
  tree.innerHTML = drawSvg(
    whole[0].width * SMALLEST_SCALE <= width ? whole : layOut(diagram, width),
  );
  tree.addEventListener("click", ({ target }) => {
    const word = wordAt(target);
    if (word !== undefined) reveal(wordRanges[word]);
  });
  tree.addEventListener("mouseover", ({ target }) => {
    const word = wordAt(target);
    highlight(tree, "pointed", word);
    tree.title = word === undefined ? "" : tooltipOf(diagram, word);
  });
  tree.addEventListener("mouseleave", () => highlight(tree, "pointed", undefined));
  return tree;
}

/** A sentence's text, its tree within `width` pixels, and its problems. */
export function drawFigure(
  figure: Figure,
  width: number,
  reveal: (range: Range) => void,
): HTMLElement {
  const text = element("span", "text", figure.diagram.text);
  text.dir = "auto";
  // Each word of a cycle carries the same message.
  const distinct = figure.problems.filter(
    ({ message }, index, all) => all.findIndex((other) => other.message === message) === index,
  );
  const problems = distinct.map(({ severity, message, code, range }) =>
    button(`problem ${severity}`, () => reveal(range), message, " ", element("span", "code", code)),
  );
  return element(
    "figure",
    "",
    element("figcaption", "", text),
    drawTree(figure, width, reveal),
    ...problems,
  );
}
