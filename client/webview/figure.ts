import { refusal, type Diagram } from "../../server/src/draw/diagram";
import { rowsOf, withLook } from "../../server/src/draw/look";
import { drawSvg } from "../../server/src/draw/svg";
import type { Figure, FigureProblem, Fix, Range } from "../../server/src/protocol";
import { describeWord } from "./describe";
import type { Display } from "./display";
import { action, button, element, quoting } from "./element";

/** A tree that fits when shrunk no further than this reads better on one line than on two. */
const SMALLEST_SCALE = 0.8;

export interface FigureActions {
  readonly reveal: (range: Range) => void;
  readonly fix: (fix: Fix) => void;
}

export function wordAt(target: EventTarget | null): number | undefined {
  const marked = target instanceof Element ? target.closest<SVGElement>("[data-word]") : null;
  return marked ? Number(marked.dataset.word) : undefined;
}

/** Gives a class to one word and the arc from its head, and takes it from the others. */
export function highlight(within: Element, className: string, word: number | undefined): void {
  for (const part of within.querySelectorAll(`.${className}`)) part.classList.remove(className);
  for (const part of within.querySelectorAll(`[data-word="${word}"]`))
    part.classList.add(className);
}

/** To a screen reader a tree is a list of words, each with its head and relation. */
function announceWords(tree: HTMLElement, diagram: Diagram, editable: boolean): void {
  tree.role = editable ? "listbox" : "list";
  tree.ariaLabel = `Tree of: ${diagram.text}`;
  tree.querySelector("svg")!.role = "none";
  for (const part of tree.querySelectorAll(".arc, .token")) part.ariaHidden = "true";
  for (const word of tree.querySelectorAll(".word")) {
    word.role = editable ? "option" : "listitem";
    word.ariaLabel = describeWord(diagram, wordAt(word)!).join(", ");
    if (editable) word.id = `word-${wordAt(word)}`;
  }
  if (editable) Object.assign(tree, { tabIndex: 0, ariaOrientation: "horizontal" });
}

function drawTree(
  figure: Figure,
  display: Display,
  room: number,
  { reveal }: FigureActions,
): HTMLElement {
  const reason = refusal(figure.diagram);
  if (reason) return element("p", "notice", reason);
  const diagram = withLook(figure.diagram, display);
  const { wrap, fit, zoom, topDown } = display;
  const wraps = wrap && !fit && !topDown;
  const whole = rowsOf(diagram, display);
  const fits = !wraps || whole[0].width * zoom * (zoom > 1 ? 1 : SMALLEST_SCALE) <= room;
  const tree = element("div", `drawing${fit ? " whole" : ""}${fit || wraps ? " fitted" : ""}`);
  if (diagram.rightToLeft) tree.dir = "rtl";
  // The one place where markup is parsed: `drawSvg` escapes every word.
  tree.innerHTML = drawSvg(fits ? whole : rowsOf(diagram, display, room / zoom));
  const svg = tree.querySelector("svg")!;
  svg.style.width = `${Number(svg.getAttribute("width")) * zoom}px`;
  announceWords(tree, diagram, figure.source !== undefined);
  tree.addEventListener("click", ({ target }) => {
    const word = wordAt(target);
    if (word !== undefined && !figure.source) reveal(figure.wordRanges[word]);
  });
  tree.addEventListener("mouseover", ({ target }) => {
    const word = wordAt(target);
    highlight(tree, "pointed", word);
    tree.title = word === undefined ? "" : describeWord(diagram, word).join("\n");
  });
  tree.addEventListener("mouseleave", () => highlight(tree, "pointed", undefined));
  return tree;
}

function drawProblem(
  { severity, message, code, range, fixes }: FigureProblem,
  actions: FigureActions,
): HTMLElement {
  return element(
    "div",
    `problem ${severity}`,
    button(
      "message",
      () => actions.reveal(range),
      ...quoting(message),
      " ",
      element("span", "code", code),
    ),
    ...fixes.map((fix) => action(fix.title, "", () => actions.fix(fix))),
  );
}

/** A sentence's text, its tree within `room` pixels, and its problems. */
export function drawFigure(
  figure: Figure,
  display: Display,
  room: number,
  actions: FigureActions,
): HTMLElement {
  const caption = element("figcaption", "", figure.diagram.text);
  caption.dir = figure.diagram.rightToLeft ? "rtl" : "auto";
  // Each word of a cycle carries the same message.
  const distinct = figure.problems.filter(
    ({ message }, index, all) => all.findIndex((other) => other.message === message) === index,
  );
  const problems = distinct.map((problem) => drawProblem(problem, actions));
  return element("figure", "", caption, drawTree(figure, display, room, actions), ...problems);
}
