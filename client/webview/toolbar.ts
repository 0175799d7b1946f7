import { counted } from "../src/wording";
import { switched, zoomed, type Switch } from "./display";
import type { Editing } from "./editing";
import { button, element } from "./element";
import { ask } from "./host";
import type { Page } from "./page";
import { chooseSystem } from "./replay";

function tool(
  label: string,
  title: string,
  onClick: () => unknown,
  pressed?: boolean,
): HTMLElement {
  const made = Object.assign(button("tool", onClick, label), { title });
  if (pressed !== undefined) made.ariaPressed = String(pressed);
  // A sign says nothing when it is read aloud.
  if (label.length === 1) made.ariaLabel = title;
  return made;
}

function displayTools(page: Page): HTMLElement[] {
  const { display, view } = page;
  const toggle = (label: string, title: string, name: Switch): HTMLElement =>
    tool(label, title, () => page.setDisplay(switched(page.display, name)), display[name] === true);
  const hasGraph = view.figures.some(({ diagram }) => diagram.graph);
  const hasDoubts = view.figures.some(({ diagram }) =>
    diagram.arcs.some((arc) => "probability" in arc),
  );
  return [
    toggle("Tree", "Hang each word below its head", "topDown"),
    toggle("Features", "Show each word's features", "features"),
    ...(hasGraph ? [toggle("Enhanced", "Show enhanced arcs and empty nodes", "enhanced")] : []),
    ...(hasDoubts
      ? [toggle("Doubts", "Mark the arcs of which the parser is not sure", "doubts")]
      : []),
    toggle("Wrap", "Break a long sentence into rows", "wrap"),
    toggle("Fit", "Shrink the whole tree into view", "fit"),
    tool("−", "Zoom out", () => page.setDisplay(zoomed(page.display, -1))),
    tool("+", "Zoom in", () => page.setDisplay(zoomed(page.display, 1))),
    tool("Export", "Save as SVG, PNG, TikZ, HTML or text", () => ask("export", {})),
  ];
}

function editingTools(page: Page, editing: Editing): HTMLElement[] {
  if (!page.editable) return [];
  const checked = page.editable.figure.checked === true;
  const check = (): void =>
    editing.change(page.editable!.source, { kind: "check", checked: !checked });
  return [
    tool("‹", "Previous sentence", () => editing.step("previous")),
    tool("›", "Next sentence", () => editing.step("next")),
    tool("Steps", "Build the tree by transitions", () => chooseSystem(page, editing)),
    tool("Checked", "Mark the sentence as checked", check, checked),
    tool(
      "?",
      "Show the keys",
      () => page.setDisplay(switched(page.display, "help")),
      page.display.help === true,
    ),
  ];
}

function parseTools(): HTMLElement[] {
  const correct = tool("Correct", "Edit these trees in a new document", () => ask("correct", {}));
  correct.classList.add("primary");
  return [
    tool("Open as CoNLL-U", "Open a new document", () => ask("openConllu", {})),
    tool("Add to Treebank", "Append to a CoNLL-U file", () => ask("addToTreebank", {})),
    correct,
  ];
}

export function drawToolbar(header: HTMLElement, page: Page, editing: Editing): void {
  const { figures, preview, parse } = page.view;
  if (figures.length === 0) return header.replaceChildren();
  const parts = [
    element(
      "span",
      "name",
      element("bdi", "", parse ? counted(parse.total, "sentence") : figures[0].diagram.id),
    ),
    ...displayTools(page),
    ...editingTools(page, editing),
    ...(preview
      ? [tool("Pin", "Stay on this sentence", () => ask("pin", {}), preview.pinned)]
      : parseTools()),
  ];
  // A button that is replaced between its press and its release gets no click.
  if (parts.map(({ outerHTML }) => outerHTML).join("") === header.innerHTML) return;
  const focused = [...header.children].findIndex((part) => part === document.activeElement);
  header.replaceChildren(...parts);
  if (document.hasFocus()) parts[focused]?.focus();
}
