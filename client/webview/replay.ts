/** A transition system's oracle, a step at a time, while the tree grows. */
import type { Derivation, Source, System } from "../../server/src/protocol";
import type { Editing } from "./editing";
import { action, element } from "./element";
import { wordAt } from "./figure";
import { ask } from "./host";
import type { Page } from "./page";

const SYSTEMS: readonly System[] = ["arc-standard", "arc-eager", "arc-hybrid"];

/** It holds for one version of one sentence. */
export interface Replay extends Derivation {
  readonly source: Source;
  readonly system: System;
  /** How many of the steps have been taken. */
  readonly taken: number;
}

export function chooseSystem(page: Page, editing: Editing): void {
  const { source } = page.editable!;
  const choices = SYSTEMS.map((label) => ({ label }));
  editing.pick({ title: "Build the tree by which transition system?", choices }, ({ label }) =>
    editing.run(async () => {
      const system = label as System;
      const derivation = await ask("derivation", { source, system });
      if ("refusal" in derivation) return derivation;
      return page.setReplay({ ...derivation, source, system, taken: 0 });
    }),
  );
}

/** Returns whether the key was the replay's own. */
export function pressInReplay(page: Page, key: string): boolean {
  const { replay } = page;
  if (!replay) return false;
  const { taken, steps } = replay;
  const targets = { ArrowLeft: taken - 1, ArrowRight: taken + 1, Home: 0, End: steps.length };
  if (key === "Escape") page.setReplay(undefined);
  else if (Object.hasOwn(targets, key)) {
    const target = targets[key as keyof typeof targets];
    page.setReplay({ ...replay, taken: Math.max(0, Math.min(target, steps.length)) });
  } else return false;
  return true;
}

/** The arcs that are yet to be built keep their room, so that nothing moves as the tree grows. */
function markProgress(main: HTMLElement, { replay, diagram }: Page): void {
  const built = new Set(replay?.steps.slice(0, replay.taken).map(({ arc }) => arc?.dependent));
  const { stack = [], next = 0 } = replay ? (replay.steps[replay.taken] ?? replay.end) : {};
  const isUnderWay = replay !== undefined && replay.taken < replay.steps.length;
  for (const part of main.querySelectorAll(".arc, .word")) {
    const position = Number(diagram?.words[wordAt(part) ?? -1]?.id);
    const isArc = part.matches(".arc");
    const isBuilt = built.has(position) && !part.closest(".enhanced");
    part.classList.toggle("unbuilt", isArc && isUnderWay && !isBuilt);
    part.classList.toggle("stacked", !isArc && stack.includes(position));
    part.classList.toggle("reduced", !isArc && position < next && !stack.includes(position));
  }
}

export function drawReplay(place: HTMLElement, main: HTMLElement, page: Page): void {
  const { replay, editable } = page;
  if (replay || place.hasChildNodes()) markProgress(main, page);
  if (!replay || !editable) return place.replaceChildren();
  const { steps, end, taken, system } = replay;
  const { words, arcs } = editable.figure.diagram;
  const forms = ["ROOT", ...words.map(({ form }) => form)];
  const step = steps.at(taken);
  const { stack, next } = step ?? end;
  const arc = step?.arc;
  const transition = arc
    ? `${step.transition}(${arcs[arc.dependent - 1].relation})  ${forms[arc.head]} → ${forms[arc.dependent]}`
    : (step?.transition ?? "none: the tree is built");
  const row = (name: string, items: string[]): HTMLElement[] => [
    element("dt", "code", name),
    element("dd", "", ...items.map((item) => element("bdi", "", item))),
  ];
  const control = (label: string, key: string, shown: string): HTMLElement =>
    action(label, shown, () => pressInReplay(page, key));
  place.replaceChildren(
    element(
      "div",
      "summary",
      element("span", "code", `${system}, ${taken} of ${steps.length} steps`),
      control("Back", "ArrowLeft", "←"),
      control("Step", "ArrowRight", "→"),
      control("Close", "Escape", "Esc"),
    ),
    element(
      "dl",
      "configuration",
      ...row(
        "Stack",
        stack.map((word) => forms[word]),
      ),
      ...row("Buffer", forms.slice(next)),
      ...row("Next", [transition]),
    ),
  );
}
