import type { PanelMessage, PanelView, Range } from "../../server/src/protocol";
import { button, element } from "./element";
import { drawFigure, highlight } from "./figure";
import "./page.css";

/** What survives a reload of the window. */
interface State extends Pick<PanelView, "preview"> {
  readonly wrap: boolean;
}

const vscode = acquireVsCodeApi<State>();
const header = document.querySelector("header")!;
const main = document.querySelector("main")!;

let view: PanelView = { figures: [] };
let wrap = vscode.getState()?.wrap ?? true;
/** The figures on the page, by what they were drawn from, so a moving cursor redraws nothing. */
let drawn = new Map<string, HTMLElement>();

function send(message: PanelMessage): void {
  vscode.postMessage(message);
}

function toggle(label: string, title: string, pressed: boolean, onClick: () => void): HTMLElement {
  return Object.assign(button("tool", onClick, label), { title, ariaPressed: String(pressed) });
}

function toggleWrap(): void {
  wrap = !wrap;
  draw();
}

function drawHeader({ figures, preview, parse }: PanelView): void {
  if (figures.length === 0) return header.replaceChildren();
  const count = `${parse?.total.toLocaleString("en")} sentence${parse?.total === 1 ? "" : "s"}`;
  const focused = [...header.children].findIndex((tool) => tool === document.activeElement);
  header.replaceChildren(
    element("span", "name", parse ? count : figures[0].diagram.id),
    toggle("Wrap", "Break a long sentence into rows", wrap, toggleWrap),
    preview
      ? toggle("Pin", "Stay on this sentence", preview.pinned, () => send({ kind: "pin" }))
      : button("tool primary", () => send({ kind: "openConllu" }), "Open as CoNLL-U"),
  );
  if (document.hasFocus()) (header.children[focused] as HTMLElement | undefined)?.focus();
}

function drawFigures({ figures, notice, parse }: PanelView): void {
  const width = wrap ? main.clientWidth : Infinity;
  const scrolled = main.querySelector(".drawing")?.scrollLeft ?? 0;
  drawn = new Map(
    figures.map((figure) => {
      const key = `${width} ${JSON.stringify(figure)}`;
      const reveal = (range: Range): void => send({ kind: "reveal", range });
      return [key, drawn.get(key) ?? drawFigure(figure, width, reveal)];
    }),
  );
  const parts = [...drawn.values()];
  if (notice) parts.push(element("p", "notice", notice));
  if (parse?.total === 0) parts.push(element("p", "notice", "The text has no words."));
  if (parse && parse.total > figures.length) {
    parts.push(button("tool more", () => send({ kind: "more" }), "Show more sentences"));
  }
  const same = parts.length === main.children.length && parts.every((part) => part.isConnected);
  if (same) return;
  main.replaceChildren(...parts);
  main.querySelector(".drawing")?.scrollTo({ left: scrolled });
}

function draw(): void {
  vscode.setState({ wrap, preview: view.preview ?? vscode.getState()?.preview });
  drawHeader(view);
  drawFigures(view);
  highlight(main, "active", view.active);
  main.querySelector(".word.active")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

addEventListener("message", ({ data }: MessageEvent<PanelView>) => {
  view = data;
  draw();
});
addEventListener("resize", draw);
send({ kind: "ready" });
