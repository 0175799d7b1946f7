/** A list under a word, which filters as the annotator types. */
import type { Choice, Menu } from "../../server/src/protocol";
import { element, quoting } from "./element";
import { matching } from "./matching";

/** The rest come into view as the filter narrows. */
const MOST_LISTED = 80;
const MARGIN = 8;
const MOVES: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 8,
  PageUp: -8,
};

export class Picker {
  private readonly input = element("input", "");
  private readonly list = element("ul", "");
  private readonly box: HTMLElement;
  private listed: Choice[] = [];
  private chosen = 0;
  private closed = false;

  /** `typed` makes a choice of any text, where the menu takes one. `onClose` may get no choice. */
  constructor(
    private readonly menu: Menu,
    private readonly typed: (text: string) => Choice,
    private readonly onClose: (choice?: Choice) => void,
    near: DOMRect | undefined,
  ) {
    const { input, list } = this;
    Object.assign(list, { id: "choices", role: "listbox" });
    Object.assign(input, { role: "combobox", ariaLabel: menu.title, ariaExpanded: "true" });
    Object.assign(input, { value: menu.text ?? "", dir: "auto", spellcheck: false });
    input.setAttribute("aria-controls", list.id);
    input.addEventListener("input", () => this.filter());
    input.addEventListener("blur", () => this.close());
    this.box = element(
      "div",
      "picker",
      element("div", "title", ...quoting(menu.title)),
      input,
      list,
    );
    // The input keeps the keys when the list or its scroll bar is pressed.
    this.box.addEventListener(
      "mousedown",
      (event) => event.target !== input && event.preventDefault(),
    );
    document.body.append(this.box);
    this.filter();
    this.place(near);
    input.focus({ preventScroll: true });
    input.select();
  }

  /** Returns whether the key was the list's own. The others are the input's. */
  press(key: string): boolean {
    if (key === "Escape") this.close();
    else if (key === "Enter" || key === "Tab") this.accept();
    else if (key in MOVES)
      this.choose(Math.max(0, Math.min(this.chosen + MOVES[key], this.listed.length - 1)));
    else return false;
    return true;
  }

  /** Takes a key that was pressed before the list had arrived. */
  replay(key: string): void {
    if (this.press(key)) return;
    const { input } = this;
    const [start, end] = [input.selectionStart!, input.selectionEnd!];
    if (key === "Backspace")
      input.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end);
    else if ([...key].length === 1) input.setRangeText(key, start, end, "end");
    this.filter();
  }

  private accept(): void {
    // A slip of the fingers leaves the list open, so that what follows is not taken for commands.
    if (this.listed.length > 0 || this.input.value === (this.menu.text ?? ""))
      this.close(this.listed[this.chosen]);
  }

  private close(choice?: Choice): void {
    if (this.closed) return;
    this.closed = true;
    this.box.remove();
    this.onClose(choice);
  }

  private filter(): void {
    const { choices, text: start } = this.menu;
    const { value } = this.input;
    const found = matching(choices, value === start ? "" : value).slice(0, MOST_LISTED);
    const own = start !== undefined && value !== start ? [this.typed(value)] : [];
    // A text that came filled in is there to be edited, and an empty input to filter.
    const isListed = found.some(({ label }) => label === value);
    this.listed = start ? [...own, ...found] : [...found, ...(isListed ? [] : own)];
    this.list.replaceChildren(...this.listed.map((choice, at) => this.drawChoice(choice, at)));
    this.input.ariaInvalid = String(this.listed.length === 0 && value !== start);
    this.choose(0);
  }

  private drawChoice(choice: Choice, at: number): HTMLElement {
    const { label, detail = "", current } = choice;
    const item = element(
      "li",
      current ? "current" : "",
      element("bdi", "label", label),
      " ",
      element("span", "detail", detail),
    );
    item.addEventListener("click", () => this.close(choice));
    return Object.assign(item, {
      id: `choice-${at}`,
      role: "option",
      ariaCurrent: String(current === true),
    });
  }

  private choose(index: number): void {
    this.chosen = index;
    [...this.list.children].forEach((item, at) => (item.ariaSelected = String(at === index)));
    this.list.children.item(index)?.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", `choice-${index}`);
  }

  /** Below the word, so that its arcs stay in view, unless there is more room above. */
  private place(near: DOMRect | undefined): void {
    const { style, offsetWidth, offsetHeight } = this.box;
    const { left = MARGIN, top = 0, bottom = 0 } = near ?? {};
    const room = document.documentElement.clientWidth - offsetWidth - MARGIN;
    const below = innerHeight - bottom - 2 * MARGIN;
    const goesBelow = below >= Math.min(offsetHeight, top);
    style.left = `${Math.max(MARGIN, Math.min(left, room))}px`;
    style.top = `${goesBelow ? bottom + MARGIN : Math.max(MARGIN, top - offsetHeight - MARGIN)}px`;
    style.maxHeight = `${goesBelow ? below : top - 2 * MARGIN}px`;
  }
}
