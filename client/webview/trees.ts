/** The page of a preview, or of a parsed text. */
import { Editing, focusTree } from "./editing";
import { button, element } from "./element";
import { drawFigure, highlight, type FigureActions } from "./figure";
import { ask, listen } from "./host";
import { drawKeys, listenToKeys } from "./keys";
import { listenToMouse } from "./mouse";
import { Page } from "./page";
import { drawReplay } from "./replay";
import { drawSuggestions } from "./suggestions";
import { drawToolbar } from "./toolbar";

const header = document.querySelector("header")!;
const main = document.querySelector("main")!;
const keys = drawKeys();
const [replay, suggestions] = [element("div", "replay"), element("div", "suggestions")];
const dock = element("div", "dock", replay, suggestions);
const page = new Page();
const editing = new Editing(page);

/** The figures on the page, by what they were drawn from, so a moving cursor redraws nothing. */
let drawn = new Map<string, HTMLElement>();

function drawFigures(): void {
  const {
    view: { figures, notice, parse },
    display,
  } = page;
  const room = main.clientWidth;
  const scrolled = main.querySelector(".drawing")?.scrollLeft ?? 0;
  drawn = new Map(
    figures.map((figure) => {
      const key = JSON.stringify([room, display, figure]);
      const actions: FigureActions = {
        reveal: (range) => void ask("reveal", { range, focus: true }),
        fix: (fix) => editing.change(figure.source!, fix),
      };
      return [key, drawn.get(key) ?? drawFigure(figure, display, room, actions)];
    }),
  );
  const parts = [...drawn.values()];
  if (notice) parts.push(element("p", "notice", notice));
  if (parse?.total === 0) parts.push(element("p", "notice", "The text has no words."));
  if (parse && parse.total > figures.length) {
    parts.push(button("tool more", () => void ask("more", {}), "Show more sentences"));
  }
  if (page.editable) parts.push(dock);
  if (display.help && page.editable) parts.push(keys);
  const same = parts.length === main.children.length && parts.every((part) => part.isConnected);
  if (same) return;
  main.replaceChildren(...parts);
  main.querySelector(".drawing")?.scrollTo({ left: scrolled });
}

/** Marks the word in hand. It scrolls only when that is another, or newly drawn. */
function drawSelection(): void {
  const before = main.querySelector(".word.active");
  highlight(main, "active", page.selected);
  const word = main.querySelector(".word.active");
  if (word === before) return;
  if (!main.matches(":active")) word?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!page.editable) return;
  before?.removeAttribute("aria-selected");
  word?.setAttribute("aria-selected", "true");
  main.querySelector(".drawing")?.setAttribute("aria-activedescendant", word?.id ?? "");
}

function keepFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) focusTree();
}

function draw(): void {
  drawToolbar(header, page, editing);
  drawFigures();
  drawReplay(replay, main, page);
  drawSuggestions(suggestions, page, editing);
  drawSelection();
  keepFocus();
}

page.addEventListener("change", draw);
addEventListener("resize", draw);
addEventListener("focus", keepFocus);
listenToKeys(page, editing);
listenToMouse(main, page, editing);
page.setDisplay(page.display);
listen({ show: (view) => page.show(view) });
