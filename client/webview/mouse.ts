/** The mouse in a preview that can be edited. */
import type { Question } from "../../server/src/protocol";
import { drag } from "./drag";
import type { Editing } from "./editing";
import { wordAt } from "./figure";
import type { Editable, Page } from "./page";

const TOPICS = {
  ".arc": "deprel",
  ".tag": "upos",
  ".lemma": "lemma",
  ".feature": "feats",
} as const;

/** The head and relation of the enhanced arc that an element is part of. */
function enhancedArcAt(
  { diagram }: Editable,
  part: Element,
): { head: string; relation: string } | undefined {
  const { head, relation } = part.closest<SVGElement>(".enhanced .arc")?.dataset ?? {};
  if (relation === undefined) return undefined;
  return { head: head ? diagram.words[Number(head)].id : "0", relation };
}

function questionAt(editable: Editable, part: Element): Question | undefined {
  const { words, tokens } = editable.diagram;
  const start = part.closest<SVGElement>(".token")?.dataset.token;
  const token = tokens.find(({ first }) => String(first) === start);
  if (token) return { topic: "actions", id: `${words[token.first].id}-${words[token.last].id}` };
  const id = words[wordAt(part) ?? -1]?.id;
  if (id === undefined) return undefined;
  // An arc whose head is not there can only be named from the list of its node's arcs.
  if (part.closest(".enhanced .arc.error")) return { topic: "deps", id };
  const arc = enhancedArcAt(editable, part);
  if (arc) return { topic: "arc", id, ...arc };
  const topic = Object.entries(TOPICS).find(([selector]) => part.closest(selector))?.[1];
  return topic && { topic, id };
}

export function listenToMouse(main: HTMLElement, page: Page, editing: Editing): void {
  const on = <Type extends "pointerdown" | "click" | "dblclick" | "contextmenu">(
    type: Type,
    handler: (event: HTMLElementEventMap[Type], editable: Editable, part: Element) => void,
  ): void =>
    main.addEventListener(type, (event) => {
      const { editable } = page;
      const part = event.target;
      if (!editable || !(part instanceof SVGElement)) return;
      // A suggested arc is not in the file, so there is nothing to edit.
      if (!part.closest(".suggested")) handler(event, editable, part);
    });

  on("pointerdown", (press, editable, part) => {
    const { source, diagram } = editable;
    const word = diagram.words[wordAt(part) ?? -1];
    if (!word) return;
    page.select(word);
    if (press.button !== 0) return;
    const { id } = word;
    const moved = enhancedArcAt(editable, part);
    // The sentence is the one that was pressed on, so a drop after the text has changed is refused.
    drag(press, (drop, { shiftKey }) => {
      const target = drop === "root" ? undefined : diagram.words[drop!];
      const head = target?.id ?? "0";
      if (target === word) return;
      if (moved) {
        const deprel = target ? moved.relation.replace(/^root$/, "dep") : "root";
        const old = `${moved.head}:${moved.relation}`;
        editing.change(source, { kind: "enhance", id, old, arc: { head, deprel } });
      } else if (shiftKey || word.empty || target?.empty) {
        page.showEnhanced();
        editing.question(source, { topic: "arc", id, head });
      } else {
        editing.change(source, { kind: "attach", id, head });
      }
    });
  });
  on("click", (_, editable, part) => {
    const question = questionAt(editable, part);
    if (question) editing.question(editable.source, question);
  });
  on("dblclick", (_, editable, part) => {
    const word = editable.diagram.words[wordAt(part) ?? -1];
    if (word && !questionAt(editable, part)) page.select(word, true);
  });
  on("contextmenu", (event, editable, part) => {
    const id = editable.diagram.words[wordAt(part) ?? -1]?.id ?? questionAt(editable, part)?.id;
    if (id === undefined) return;
    event.preventDefault();
    editing.question(editable.source, { topic: "actions", id });
  });
}
