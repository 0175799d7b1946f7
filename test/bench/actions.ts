/** Everything that a page can ask of the extension, as one session of a user's, in order. */
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Frame } from "playwright-core";
import type { PageRequests } from "../../server/src/protocol";
import { pull } from "../editor/ui/annotating";
import type { Workbench } from "../editor/workbench";
import { MASS_EDIT, REQUEST, type Input } from "./inputs";

export interface Scene {
  readonly workbench: Workbench;
  /** Its files are in the workspace too. */
  readonly input: Input;
}

export interface Action {
  readonly name: string;
  /** Only what follows its last key or click is timed. */
  readonly act: (scene: Scene, turn: number) => Promise<unknown>;
  /** What it brings onto the screen. Without this, it ends with the extension's answer. */
  readonly shows?: string;
  readonly turns?: number;
  /** The input's size makes no difference to it, or only one that another row shows. */
  readonly small?: boolean;
}

type Act = Action["act"];

const TREE = "main figure";
const MATCHES = "main .found";
/**
 * A second after an edit the editor backs up the unsaved file, and code-server sends all of it
 * through the connection that the next action needs.
 */
const BACKUP = { startsAfter: 750, endsAfter: 6000 };
/** How far above the end of the treebank two words lie: one of the last sentence, and one before. */
const LINES_UP = [2, 32];

const inTurn =
  (...acts: Act[]): Act =>
  async (scene, turn) => {
    for (const act of acts) await act(scene, turn);
  };
const pressing =
  (...keys: string[]): Act =>
  ({ workbench }, turn) =>
    workbench.page.keyboard.press(keys[turn % keys.length]);
const keys = (name: string, ...keys: string[]): Action => ({
  name,
  act: pressing(...keys),
  turns: keys.length,
});
const running =
  (title: string): Act =>
  ({ workbench }) =>
    workbench.command(`Albero: ${title}`);
const picking =
  (label: string): Act =>
  ({ workbench }) =>
    workbench.pick(label);
const opening =
  (file: "treebank" | "text"): Act =>
  ({ workbench, input }) =>
    workbench.open(basename(input[file]));
/** Where several panels are open, one is known by a text that it `shows`. */
const inPanel =
  (work: (panel: Frame) => Promise<unknown>, shows = ""): Act =>
  async ({ workbench }) =>
    work(await workbench.panel(shows));
const clicking = (name: string | RegExp, shows?: string): Act =>
  inPanel((panel) => panel.getByRole("button", { name, exact: true }).first().click(), shows);
const filling = (label: string, text: string): Act =>
  inPanel((panel) => panel.getByLabel(label, { exact: true }).fill(text), "match");
/** Takes the second entry of the list that a key opens. */
const choosing = (key: string): Act =>
  inTurn(
    pressing(key),
    inPanel((panel) => panel.getByRole("combobox").waitFor()),
    pressing("ArrowDown"),
    pressing("Enter"),
  );
const awaiting =
  (text: string): Act =>
  ({ workbench }) =>
    workbench.page.locator(".quick-input-list", { hasText: text }).waitFor();
const exporting = (format: string): Act =>
  inTurn(clicking("Export"), picking(format), awaiting(".vscode"), pressing("Enter"));
const closingAll: Act = async ({ workbench }) => {
  // A new document may have a tab in two groups, which would close together.
  await workbench.command("View: Join All Editor Groups");
  await workbench.reset();
};
const focusingPreview = inTurn(
  running("Edit in Tree Preview"),
  inPanel((panel) => panel.locator(".drawing:focus").waitFor()),
);

const goingToEnd: Act = ({ workbench, input }, turn) => {
  const lines = readFileSync(input.treebank, "utf8").split("\n").length;
  return workbench.goTo(lines - LINES_UP[turn % 2]);
};

const writingTwoSentences: Act = async ({ workbench }) => {
  const subjects = ["la ragazza", "la maestra"];
  const lines = subjects.map((who) => `Ogni mattina ${who} porta dell'acqua al vecchio albero.`);
  await workbench.open("bench.txt", lines.join("\n\n"));
  await workbench.page.waitForLoadState("networkidle");
};

const choosingFast: Act = async ({ workbench }) => {
  const settings = JSON.stringify({ "albero.parser.model": "fast" });
  writeFileSync(join(workbench.workspace, ".vscode/settings.json"), settings);
};

let drags = 0;
/** The last word goes to each of the two before it in turn. */
const dragging =
  (pause: number): Act =>
  async ({ workbench, input }) => {
    const forms = (await workbench.panel("")).locator(".form");
    await pull(workbench, forms.last(), forms.nth((await forms.count()) - 2 - (drags++ % 2)));
    if (input.size !== "small") await workbench.page.waitForTimeout(pause);
    await workbench.page.mouse.up();
  };

/** Each request of a page is a key, and a number after it makes a further case. */
export const ACTIONS: Record<keyof PageRequests, Action> &
  Partial<Record<`${keyof PageRequests}${number}`, Action>> = {
  ready1: {
    name: "Parse Selection, first use: the server, model and panel start",
    act: inTurn(writingTwoSentences, pressing("Control+Alt+P")),
    shows: TREE,
    small: true,
  },
  ready2: {
    name: "Parse Selection, later",
    act: inTurn(pressing("Control+End", "Control+Home"), pressing("Control+Alt+P")),
    shows: TREE,
    turns: 5,
    small: true,
  },
  ready3: {
    name: "Parse Document",
    act: inTurn(choosingFast, closingAll, opening("text"), running("Parse Document")),
    shows: TREE,
  },
  more: { name: "Show more sentences", act: clicking("Show more sentences"), shows: TREE },
  openConllu: { name: "Open as CoNLL-U", act: clicking("Open as CoNLL-U") },
  addToTreebank: {
    name: "Add to Treebank",
    act: inTurn(clicking("Add to Treebank"), picking("New treebank")),
    small: true,
  },
  correct: {
    name: "Correct",
    act: inTurn(clicking("Correct"), ({ workbench }) =>
      workbench.page.locator(".tab", { hasText: "Parsed Text" }).waitFor({ state: "detached" }),
    ),
    shows: "main .drawing[tabindex]",
    small: true,
  },

  ready: {
    name: "Open Tree Preview",
    act: inTurn(
      closingAll,
      opening("treebank"),
      ({ workbench }) => workbench.status("checked").waitFor(),
      goingToEnd,
      running("Open Tree Preview"),
    ),
    shows: TREE,
  },
  ready4: {
    name: "following the cursor to another sentence",
    act: (scene, turn) => goingToEnd(scene, turn + 1),
    shows: TREE,
    turns: 2,
  },
  reveal: {
    name: "taking a word in hand",
    act: inTurn(
      (scene, turn) => (turn ? Promise.resolve() : focusingPreview(scene, turn)),
      pressing("Home", "End", "ArrowLeft"),
    ),
    turns: 3,
  },
  look: keys("another look, or a zoom", "Shift+T", "Shift+T", "Shift+F", "Shift+F", "+", "-"),
  step: keys("stepping to a sentence", "p", "p", "n", "n"),
  menu: {
    name: "opening a list",
    act: inTurn(pressing("Escape"), pressing("h", "r", "t", "f", "l", "e", "a")),
    turns: 7,
  },
  derivation: { name: "Steps", act: inTurn(pressing("Escape"), choosing("o")) },
  export: { name: "Export as SVG", act: inTurn(pressing("Escape"), exporting("SVG")), small: true },
  png: { name: "Export as PNG", act: exporting("PNG"), small: true },
  pin: { name: "Pin", act: inTurn(pressing("Escape"), clicking("Pin")), turns: 2 },
  change: { name: "a drag, to its tree", act: dragging(BACKUP.endsAfter), shows: TREE, turns: 3 },
  change1: {
    name: "the same while the editor backs up the unsaved file",
    act: dragging(BACKUP.startsAfter),
    shows: TREE,
    turns: 3,
  },
  change2: { name: "a drag, to the changed text", act: dragging(0), turns: 3 },
  change3: { name: "choosing a tag", act: choosing("t"), turns: 3 },
  undo: keys("undo", "Control+Z", "Control+Z", "Control+Z"),
  redo: keys("redo", "Control+Y", "Control+Y", "Control+Y"),
  change4: { name: "marking as checked", act: clicking("Checked"), turns: 2 },
  reparse: {
    name: "reparsing",
    act: inTurn(pressing("Shift+R"), awaiting("LEMMA"), pressing("Enter")),
  },
  save: keys("saving", "Control+S"),

  stepToSuggestion1: {
    name: "Compare Annotations, to the first difference",
    act: inTurn(running("Compare Annotations"), picking("other.conllu")),
    shows: "main .suggestion",
  },
  stepToSuggestion: {
    name: "stepping to a suggestion",
    act: inTurn(
      inPanel((panel) => panel.locator(".drawing:focus").waitFor()),
      pressing("d"),
    ),
    turns: 3,
  },
  decide: keys("accepting or skipping one", "k", "y", "y"),
  stopSuggestions: { name: "stopping the comparison", act: clicking("Stop"), shows: TREE },

  statistics: {
    name: "Treebank Statistics",
    act: running("Treebank Statistics"),
    shows: "main .charts",
  },
  openSearch: {
    name: "a bar, to its search",
    act: clicking(/^obl /, "Universal tags"),
    shows: MATCHES,
  },
  search: {
    name: "a search",
    act: inTurn(filling("Request", REQUEST), pressing("Enter")),
    turns: 3,
  },
  openHit: {
    name: "opening a match",
    act: inPanel((panel) => panel.locator(".hit").first().click(), "match"),
  },
  changeMatches: {
    name: "changing every match, to the editor's preview",
    act: inTurn(
      filling("Request", MASS_EDIT.request),
      filling("Change", MASS_EDIT.assignments),
      pressing("Enter"),
    ),
    shows: ".bulk-edit-panel .monaco-list-row",
  },
};
