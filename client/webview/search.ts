/** The page of Search Treebank. */
import type { Mistake, Refused, Search, SearchResult } from "../../server/src/protocol";
import { counted } from "../src/wording";
import { drawChart } from "./chart";
import { drawConcordance } from "./concordance";
import { button, element } from "./element";
import { ask, listen } from "./host";
import { changeDetector, drawWarning, newestOnly, ScopeChoice } from "./report";

const PAGE = 200;
const EXAMPLES = [
  ["Subjects after their verb", "pattern { V [upos=VERB]; V -[nsubj]-> S; V << S }"],
  ["Verbs without an object", "pattern { V [upos=VERB] } without { V -[obj]-> O }"],
  ["Articles that disagree", "pattern { N -[det]-> D; N.Gender <> D.Gender }"],
  ["Lemmas by their ending", 'pattern { W [lemma=re".*mente"] }'],
];

function input<Tag extends "input" | "textarea">(
  tag: Tag,
  ariaLabel: string,
  placeholder: string,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(element(tag, ""), { ariaLabel, placeholder, spellcheck: false });
}

const main = document.querySelector("main")!;
const choice = new ScopeChoice();
const newest = newestOnly();
const isNews = changeDetector();
const inputs = {
  request: input("textarea", "Request", "pattern { V -[nsubj]-> S }"),
  key: input("input", "Count by", "Count by, as in S.upos"),
  assignments: input("input", "Change", "Change every match, as in S.upos = PROPN"),
};
const complaint = Object.assign(element("div", "complaint"), { role: "alert" });
const advice = element(
  "div",
  "files",
  "In the Refactor Preview, tick a file or some of its changes, and then Apply.",
);
advice.hidden = true;
let previews = 0;
/** The search whose result is on the page, or on its way. */
let shown: Search | undefined;

/** With `points`, the cursor goes to the mistake. */
function complain(refused: Refused | Mistake | void, points = true): void {
  for (const each of Object.values(inputs)) each.ariaInvalid = null;
  complaint.textContent = refused?.refusal ?? "";
  if (!refused || !("at" in refused)) return;
  const { input, offset } = refused.at;
  const field = inputs[input];
  const lines = field.value.slice(0, offset).split("\n");
  const line = field.value.includes("\n") ? `line ${lines.length}, ` : "";
  complaint.prepend(`${field.ariaLabel}, ${line}column ${lines.at(-1)!.length + 1}: `);
  field.ariaInvalid = "true";
  if (!points) return;
  field.focus();
  field.setSelectionRange(offset, offset + 1);
}

function drawResult(search: Search, result: SearchResult): void {
  const { matches, sentences, hits, counts, values, warning } = result;
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const isWhole = counts.length === values;
  const bars = counts.map(([label, count]) => ({
    label,
    count,
    percent: isWhole ? (100 * count) / total : undefined,
  }));
  const narrow = ({ label }: { label: string }): void =>
    void run({ ...search, most: PAGE, value: label === search.value ? undefined : label });
  const only = search.value === undefined ? "" : `, where ${search.key} is ${search.value}`;
  const found = `${counted(matches, "match", "matches")} in ${counted(sentences, "sentence")}${only}`;
  const title = `By ${search.key}${isWhole ? "" : `: the commonest of ${counted(values, "value")}`}`;
  const more = (): void => void run({ ...search, most: search.most + 5 * PAGE });
  main.replaceChildren(
    ...drawWarning(warning),
    Object.assign(element("p", "found", found), { role: "status" }),
    ...(bars.length > 0 ? [drawChart(title, bars, narrow, search.value)] : []),
    ...drawConcordance(hits),
    ...(hits.length < matches ? [button("tool", more, "Show more matches")] : []),
  );
}

function drawExamples(): void {
  const drawExample = ([meaning, request]: string[]): HTMLElement =>
    button("message", () => start(request), meaning, element("div", "files", request));
  main.replaceChildren(
    element("h2", "", "Requests are in Grew-match's language"),
    ...EXAMPLES.map(drawExample),
  );
}

async function run(search: Search, isAsked = true): Promise<void> {
  shown = search;
  if (isAsked) complain();
  const result = await newest(ask("search", { ...search, scope: choice.scope }));
  if (!result || shown !== search || (!isNews(result) && !isAsked)) return;
  if (!("refusal" in result)) return drawResult(search, result);
  complain(result, isAsked);
  main.replaceChildren();
}

function start(request = inputs.request.value): void {
  if (request !== inputs.request.value) [inputs.request.value, inputs.key.value] = [request, ""];
  scrollTo(0, 0);
  if (request.trim() !== "") return void run({ request, key: inputs.key.value, most: PAGE });
  shown = undefined;
  complain();
  drawExamples();
}

async function change(): Promise<void> {
  const [request, assignments] = [inputs.request.value, inputs.assignments.value];
  if (shown?.value !== undefined && shown.request === request) {
    const refusal =
      "A change applies to every match of the request. Click the chosen bar to see them all, or narrow the request.";
    return complain({ refusal });
  }
  start();
  const turn = ++previews;
  advice.hidden = false;
  const refused = await ask("changeMatches", { scope: choice.scope, request, assignments });
  if (turn !== previews) return;
  advice.hidden = true;
  complain(refused);
}

function onEnter(field: HTMLElement, act: () => unknown): void {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    act();
  });
}

onEnter(inputs.request, start);
onEnter(inputs.key, start);
onEnter(inputs.assignments, change);
choice.select.addEventListener("change", () => start());
document.querySelector("header")!.append(
  inputs.request,
  element(
    "div",
    "inputs",
    choice.select,
    inputs.key,
    button("tool primary", () => start(), "Search"),
  ),
  element(
    "div",
    "inputs",
    inputs.assignments,
    button("tool", () => void change(), "Preview changes"),
  ),
  advice,
  complaint,
);
drawExamples();
addEventListener("focus", () => document.activeElement === document.body && inputs.request.focus());
listen({
  report(view) {
    choice.show(view);
    if (view.request !== undefined) start(view.request);
    else if (shown) void run(shown, false);
    if (view.scope && document.hasFocus()) inputs.request.focus();
  },
});
