/** Times what a user does in the editor. Both ends are noted in the browser, and not by its driver. */
import type { Page } from "playwright-core";
import { eventually } from "../editor/suite";

/** The end of an action that is over when the extension has answered the page. */
export const ANSWER = "answer";
const INPUT = "input";
const PATIENCE_MILLISECONDS = 120_000;
/** What follows an action, such as its diagnostics, is not to count against the next. */
const SETTLE_MILLISECONDS = 250;

interface Note {
  readonly what: string;
  readonly time: number;
  readonly refusal?: string;
}

/** Runs in every frame. It is text, since the compiler would add calls of its own to a function. */
const probe = (selectors: readonly string[]) => `{
  const afterFrame = (what, isDone = () => true) => requestAnimationFrame(() => setTimeout(() => {
    const refusal = document.querySelector("[data-page] :is(.complaint:not(:empty), footer)");
    if (isDone()) benchNote({ what, time: Date.now(), refusal: refusal?.textContent });
  }));
  const onInput = ({ isTrusted, timeStamp }) =>
    isTrusted && benchNote({ what: "${INPUT}", time: Date.now() - performance.now() + timeStamp });
  const onMessage = ({ data }) =>
    data?.kind === "reply" && afterFrame("${ANSWER}", () => document.body.ariaBusy !== "true");
  const seen = new Map();
  const look = () => {
    // A webview's page is written into an open document, which drops the listeners.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, onInput, true);
    addEventListener("message", onMessage);
    for (const selector of ${JSON.stringify(selectors)}) {
      const found = [...document.querySelectorAll(selector)].at(-1);
      if (found && found !== seen.get(selector)) afterFrame(selector);
      seen.set(selector, found);
    }
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}`;

/**
 * Gives the milliseconds from the last key or click of `act` to the frame that shows its `end`: the
 * answer, or a new element that matches one of the `selectors`.
 */
export async function stopwatch(page: Page, selectors: readonly string[]) {
  let notes: Note[] = [];
  await page.exposeFunction("benchNote", (note: Note) => void notes.push(note));
  // A script for new documents would miss a webview's. A frame may be gone before its probe arrives.
  page.on(
    "framenavigated",
    (frame) => void frame.evaluate(probe(selectors)).catch(() => undefined),
  );
  await page.evaluate(probe(selectors));
  return async (act: () => Promise<unknown>, end: string): Promise<number> => {
    const span = (): [Note, Note] => {
      const first = notes.findLast(({ what }) => what === INPUT);
      const last = first && notes.find(({ what, time }) => what === end && time >= first.time);
      if (!last) throw new Error(`No ${end} came.`);
      return [first, last];
    };
    notes = [];
    await act();
    await eventually(span, PATIENCE_MILLISECONDS);
    await page.waitForTimeout(SETTLE_MILLISECONDS);
    const [first, last] = span();
    if (last.refusal) throw new Error(last.refusal);
    return last.time - first.time;
  };
}
