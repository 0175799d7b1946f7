/** The page of Treebank Statistics. */
import type { Charts } from "../../server/src/protocol";
import { drawChart } from "./chart";
import { button, element } from "./element";
import { ask, listen } from "./host";
import { changeDetector, drawWarning, newestOnly, ScopeChoice } from "./report";

const main = document.querySelector("main")!;
const choice = new ScopeChoice();
const newest = newestOnly();
const isNews = changeDetector();

function openSearch({ pattern }: { pattern: string }): void {
  void ask("openSearch", { scope: choice.scope, request: pattern });
}

function drawFiles({ sizes }: Charts): HTMLElement {
  const row = (cell: "th" | "td", name: string, ...numbers: (string | number)[]): HTMLElement =>
    element(
      "tr",
      "",
      element(cell, "", name),
      ...numbers.map((number) => element(cell, "number", number.toLocaleString("en"))),
    );
  return element(
    "table",
    "",
    row("th", "File", "Sentences", "Tokens", "Words"),
    ...sizes.map(({ file, sentences, tokens, words }) => row("td", file, sentences, tokens, words)),
  );
}

function drawShared({ shared: { count, first } }: Charts): HTMLElement {
  const cut = first.length < count ? `, of which the first ${first.length}` : "";
  return element(
    "section",
    "chart",
    element("h2", "", `Sentences in more than one file: ${count.toLocaleString("en")}${cut}`),
    ...first.map((shared) =>
      button(
        "message",
        () => openSearch(shared),
        element("bdi", "", shared.text),
        element("div", "files", shared.files.join(", ")),
      ),
    ),
  );
}

async function count(): Promise<void> {
  const answer = await newest(ask("statistics", { scope: choice.scope }));
  if (!answer || !isNews(answer)) return;
  if ("refusal" in answer) return main.replaceChildren(element("p", "notice", answer.refusal));
  const several = answer.sizes.length > 1;
  main.replaceChildren(
    ...drawWarning(answer.warning),
    ...(several ? [drawFiles(answer)] : []),
    element(
      "div",
      "charts",
      ...answer.charts.map(({ title, bars }) => drawChart(title, bars, openSearch)),
    ),
    ...(several ? [drawShared(answer)] : []),
  );
}

document
  .querySelector("header")!
  .append(choice.select, element("span", "code", "Click a bar to search for what it counts."));
main.append(element("p", "notice", "Counting…"));
choice.select.addEventListener("change", () => void count());
listen({
  report(view) {
    choice.show(view);
    void count();
  },
});
