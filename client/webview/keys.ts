/** The keys of a preview that can be edited. */
import type { Word } from "../../server/src/draw/diagram";
import type { Decision, Question, Step } from "../../server/src/protocol";
import { switched, zoomed, type Switch } from "./display";
import type { Editing } from "./editing";
import { element } from "./element";
import { ask } from "./host";
import type { Editable, Page } from "./page";
import { chooseSystem, pressInReplay } from "./replay";
import { decide, stepToSuggestion } from "./suggestions";

interface Hand extends Editable {
  readonly page: Page;
  readonly editing: Editing;
  /** The word in hand, or else the first, and its index. */
  readonly word: Word;
  readonly index: number;
}

type Command = (hand: Hand) => void;

const goTo =
  (find: (hand: Hand) => number | undefined): Command =>
  (hand) => {
    const index = hand.page.selected === undefined ? 0 : find(hand);
    hand.page.select(hand.diagram.words[index ?? hand.index] ?? hand.word);
  };
const sideways = (side: 1 | -1): Command =>
  goTo(({ index, diagram }) => index + (diagram.rightToLeft ? -side : side));
const asking =
  (topic: Exclude<Question["topic"], "arc">): Command =>
  ({ page, editing, source, word }) => {
    page.select(word);
    editing.question(source, { topic, id: word.id });
  };
const stepping =
  (step: Step): Command =>
  ({ editing }) =>
    editing.step(step);
const deciding =
  (decision: Decision): Command =>
  ({ page, editing }) =>
    decide(page, editing, decision);

const switching =
  (name: Switch): Command =>
  ({ page }) =>
    page.setDisplay(switched(page.display, name));
const zooming =
  (step: 1 | -1): Command =>
  ({ page }) =>
    page.setDisplay(zoomed(page.display, step));
const sending =
  (kind: "undo" | "redo" | "save"): Command =>
  ({ editing }) =>
    editing.run(() => ask(kind, {}));

function offerFixes({ editing, source, figure }: Hand): void {
  const fixes = figure.problems.flatMap(({ fixes }) => fixes);
  const choices = new Map(
    fixes.map((fix) => [fix.title, { label: fix.title, detail: fix.code, change: fix }]),
  );
  if (choices.size > 0) editing.offer(source, { title: "Fixes", choices: [...choices.values()] });
  else editing.say("This sentence has no quick fixes.");
}

function offerWords({ editing, diagram, page }: Hand): void {
  const choices = diagram.words.map(({ id, form }) => ({ label: `${id} ${form}` }));
  editing.pick({ title: "Go to the word", choices }, (choice) =>
    page.select(diagram.words[choices.indexOf(choice)]),
  );
}

/** By what they do: the keys, as `nameOf` spells them. */
const KEYS: readonly (readonly [meaning: string, commands: Record<string, Command>])[] = [
  ["Previous and next word", { ArrowLeft: sideways(-1), ArrowRight: sideways(1) }],
  [
    "First and last word",
    { Home: goTo(() => 0), End: goTo(({ diagram }) => diagram.words.length - 1) },
  ],
  [
    "The head, and the first dependent",
    {
      ArrowUp: goTo(
        ({ diagram, index }) => diagram.arcs.find((arc) => arc.dependent === index)?.head,
      ),
      ArrowDown: goTo(
        ({ diagram, index }) => diagram.arcs.find((arc) => arc.head === index)?.dependent,
      ),
    },
  ],
  ["Go to a word by its form or id", { G: offerWords }],
  ["Head", { H: asking("head") }],
  [
    "Make it the root",
    {
      0: ({ editing, source, word }) =>
        editing.change(source, { kind: "attach", id: word.id, head: "0" }),
    },
  ],
  ["Relation", { R: asking("deprel") }],
  ["Tag, and XPOS", { T: asking("upos"), X: asking("xpos") }],
  ["Lemma", { L: asking("lemma") }],
  ["Features", { F: asking("feats") }],
  ["Form, and MISC", { W: asking("form"), M: asking("misc") }],
  ["Enhanced arcs", { E: asking("deps") }],
  ["Split into tokens, or a multiword token", { S: asking("split"), "Shift+S": asking("expand") }],
  [
    "Join with the next word",
    { J: ({ editing, source, word }) => editing.change(source, { kind: "merge", id: word.id }) },
  ],
  ["All edits: insert, delete…", { A: asking("actions") }],
  ["Quick fixes", { Q: offerFixes }],
  [
    "Reparse",
    { "Shift+R": ({ editing, source }) => editing.run(() => ask("reparse", { source })) },
  ],
  ["Mark as checked, and go on", { C: ({ editing, source }) => editing.checkAndGoOn(source) }],
  ["Next and previous sentence", { N: stepping("next"), P: stepping("previous") }],
  ["Next unchecked sentence", { U: stepping("unchecked") }],
  [
    "Next and previous problem",
    { F8: stepping("nextProblem"), "Shift+F8": stepping("previousProblem") },
  ],
  ["Accept or skip a suggestion", { Y: deciding("accept"), K: deciding("skip") }],
  ["Keep this file's, and change the other file", { "Shift+K": deciding("overrule") }],
  [
    "Next and previous suggestion",
    {
      D: ({ page, editing }) => stepToSuggestion(page, editing, 1),
      "Shift+D": ({ page, editing }) => stepToSuggestion(page, editing, -1),
    },
  ],
  ["Build the tree by transitions", { O: ({ page, editing }) => chooseSystem(page, editing) }],
  ["Go to the text", { Enter: ({ page, word }) => page.select(word, true) }],
  ["Undo", { "Ctrl+Z": sending("undo") }],
  ["Redo", { "Ctrl+Y": sending("redo"), "Ctrl+Shift+Z": sending("redo") }],
  ["Save", { "Ctrl+S": sending("save") }],
  [
    "Show as a tree, features, enhanced arcs",
    {
      "Shift+T": switching("topDown"),
      "Shift+F": switching("features"),
      "Shift+E": switching("enhanced"),
    },
  ],
  ["Zoom, and fit", { "+": zooming(1), "-": zooming(-1), "=": switching("fit") }],
  ["These keys", { "?": switching("help") }],
];
const COMMANDS = new Map(KEYS.flatMap(([, commands]) => Object.entries(commands)));
const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** Shift counts only where it does not choose the character, as it does for `?` and on some keyboards for `0`. */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isSign = key.length === 1 && !/[a-z]/i.test(key);
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && !isSign && "Shift"];
  return [...held.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join("+");
}

export function drawKeys(): HTMLElement {
  const rows = KEYS.flatMap(([meaning, commands]) => [
    element(
      "dt",
      "",
      ...Object.keys(commands).map((key) => element("kbd", "", ARROWS[key] ?? key)),
    ),
    element("dd", "", meaning),
  ]);
  return element("dl", "keys", ...rows);
}

/** Keys that come while an edit is under way wait for the sentence that it leaves. */
export function listenToKeys(page: Page, editing: Editing): void {
  const waiting: KeyboardEvent[] = [];

  function obey(event: KeyboardEvent): boolean {
    const { editable, selected: index = 0 } = page;
    const command = COMMANDS.get(nameOf(event));
    editing.say("");
    if (pressInReplay(page, nameOf(event))) return true;
    if (!editable || !command) return false;
    command({ ...editable, page, editing, index, word: editable.diagram.words[index] });
    return true;
  }

  function takes(event: KeyboardEvent): boolean {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    if (isComposing || (target instanceof HTMLButtonElement && ["Enter", " "].includes(key)))
      return false;
    if (!editing.busy) return editing.picker ? editing.picker.press(key) : obey(event);
    const waits =
      COMMANDS.has(nameOf(event)) || !(ctrlKey || metaKey || altKey || /^F\d/.test(key));
    if (waits) waiting.push(event);
    return waits;
  }

  editing.onReady = (granted) => {
    if (!granted) waiting.length = 0;
    while (waiting.length > 0 && !editing.busy) {
      const event = waiting.shift()!;
      if (editing.picker) editing.picker.replay(event.key);
      else obey(event);
    }
  };
  document.addEventListener("keydown", (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    // The editor hears every key that reaches the window.
    event.stopPropagation();
  });
}
