/** What the pages of a search and of statistics share. */
import type { Bar, ReportView, Scope } from "../../server/src/protocol";
import { button, element } from "./element";

const FIRST_BARS = 12;

export class ScopeChoice {
  readonly select = Object.assign(element("select", ""), { ariaLabel: "Files" });

  get scope(): Scope {
    return this.select.value as Scope;
  }

  show({ scopes, scope = this.scope }: ReportView): void {
    const { select } = this;
    const labels = scopes.map(({ label }) => label);
    // A list that is open would close.
    if (String(labels) !== String([...select.options].map(({ text }) => text))) {
      select.replaceChildren(...scopes.map(({ scope, label }) => new Option(label, scope)));
    }
    select.value = scopes.some((each) => each.scope === scope) ? scope : scopes[0].scope;
  }
}

/** Each bar is a button. Past the first few, they wait behind another. */
export function drawChart<Each extends Omit<Bar, "pattern">>(
  title: string,
  bars: readonly Each[],
  onClick: (bar: Each) => void,
  pressed?: string,
): HTMLElement {
  const longest = Math.max(1, ...bars.map(({ count }) => count));
  const drawBar = (bar: Each): HTMLElement => {
    const { label, count, percent } = bar;
    const fill = element("span", "fill");
    fill.style.width = count === 0 ? "0" : `max(1px, ${(100 * count) / longest}%)`;
    const made = button(
      "bar",
      () => onClick(bar),
      Object.assign(element("bdi", "label", label), { title: label }),
      element("span", "", fill),
      element("span", "number", count.toLocaleString("en")),
      element("span", "number code", percent === undefined ? "" : `${percent.toFixed(2)}%`),
    );
    if (label === pressed) made.ariaPressed = "true";
    return made;
  };
  const hidesPressed = bars.findIndex(({ label }) => label === pressed) >= FIRST_BARS;
  const shown = bars.length <= 1.5 * FIRST_BARS || hidesPressed ? bars.length : FIRST_BARS;
  const rest = bars.slice(shown);
  const more = button(
    "fix",
    () => more.replaceWith(...rest.map(drawBar)),
    `Show ${rest.length} more`,
  );
  return element(
    "section",
    "chart",
    element("h2", "", title),
    ...bars.slice(0, shown).map(drawBar),
    ...(rest.length > 0 ? [more] : []),
  );
}

export function drawWarning(warning: string | undefined): HTMLElement[] {
  return warning ? [element("p", "problem warning message", warning)] : [];
}

/** Gives the answer to the newest question only, and shows meanwhile that the page is at work. */
export function newestOnly(): <T>(question: Promise<T>) => Promise<T | undefined> {
  let asked = 0;
  return async (question) => {
    const turn = ++asked;
    document.body.ariaBusy = "true";
    const answer = await question;
    if (turn !== asked) return undefined;
    document.body.ariaBusy = "false";
    return answer;
  };
}

/** Tells whether an answer differs from the last, since drawing it again would lose the reader's place. */
export function changeDetector(): (answer: object) => boolean {
  let last = "";
  return (answer) => last !== (last = JSON.stringify(answer));
}
