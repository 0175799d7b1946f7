/** What the parser, or another version, would change in the sentence: one is in hand at a time. */
import type { Decision, FigureSuggestion, Summary } from "../../server/src/protocol";
import { describeSummary } from "../src/wording";
import type { Editing } from "./editing";
import { action, element, quoting } from "./element";
import { ask } from "./host";
import type { Page } from "./page";

const NONE_ON = "Run Review with Parser, or Compare Annotations, to get suggestions.";

/** One of the word in hand if it has any, and of several, the one that the last step led to. */
function inHand({ editable, selected }: Page): FigureSuggestion | undefined {
  const all = editable?.figure.suggestions ?? [];
  const line =
    editable && editable.source.line + (editable.diagram.words[selected ?? -1]?.line ?? NaN);
  const own = all.filter(({ range }) => range.start.line === line);
  const near = own.length > 0 ? own : all;
  return near.find(({ current }) => current) ?? near.at(0);
}

export function decide(
  page: Page,
  editing: Editing,
  decision: Decision,
  suggestion = inHand(page),
): void {
  const { source, figure } = page.editable!;
  if (suggestion) editing.run(() => ask("decide", { source, key: suggestion.key, decision }));
  else
    editing.say(
      figure.suggestions ? "There is none in this sentence. D goes to the next." : NONE_ON,
    );
}

export function stepToSuggestion(page: Page, editing: Editing, by: 1 | -1): void {
  const { source, figure } = page.editable!;
  const from = { line: source.line, key: inHand(page)?.key, by };
  if (figure.suggestions) editing.run(() => ask("stepToSuggestion", from));
  else editing.say(NONE_ON);
}

function drawSuggestion(
  page: Page,
  editing: Editing,
  suggestion: FigureSuggestion,
  { other }: Summary,
): HTMLElement {
  const isInHand = suggestion === inHand(page);
  const choice = (label: string, key: string, decision: Decision): HTMLElement =>
    action(label, isInHand ? key : "", () => decide(page, editing, decision, suggestion));
  return element(
    "div",
    `problem suggestion${isInHand ? " in-hand" : ""}`,
    element("div", "message", ...quoting(suggestion.message)),
    choice(suggestion.title, "Y", "accept"),
    choice(other ? "Keep this file's" : "Skip", "K", "skip"),
    ...(other?.uri ? [choice("Keep it, and change the other file", "Shift+K", "overrule")] : []),
  );
}

/** Leaves `place` empty unless a review or a comparison is on. */
export function drawSuggestions(place: HTMLElement, page: Page, editing: Editing): void {
  const { summary } = page.view;
  const figure = page.editable?.figure;
  const drawnFrom = JSON.stringify([summary, figure?.suggestions, inHand(page)?.key]);
  // A button that is replaced between its press and its release gets no click.
  if (place.dataset.drawnFrom === drawnFrom) return;
  place.dataset.drawnFrom = drawnFrom;
  if (!summary || !figure?.suggestions) return place.replaceChildren();
  const step = (by: 1 | -1) => () => stepToSuggestion(page, editing, by);
  place.replaceChildren(
    element(
      "div",
      "summary",
      element("span", "code", describeSummary(summary)),
      ...(summary.left > 0
        ? [action("Previous", "Shift+D", step(-1)), action("Next", "D", step(1))]
        : []),
      action("Stop", "", () => void ask("stopSuggestions", {})),
    ),
    ...figure.suggestions.map((suggestion) => drawSuggestion(page, editing, suggestion, summary)),
  );
  const shown = place.querySelector<HTMLElement>(".in-hand");
  if (!shown) return;
  const dock = shown.offsetParent;
  dock?.scrollTo(0, shown.offsetTop + shown.offsetHeight - dock.clientHeight);
}
