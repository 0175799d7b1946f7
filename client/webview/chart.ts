import type { Bar } from "../../server/src/protocol";
import { button, element } from "./element";

const FIRST_BARS = 12;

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
