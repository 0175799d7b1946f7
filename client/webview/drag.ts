import { element } from "./element";
import { highlight, wordAt } from "./figure";

/** A press that strays less than this many pixels is a click. */
const THRESHOLD = 5;
const EDGE = 40;
const SCROLL_STEP = 14;

/** Where a drag ended: on a word by its index, on the place of the root, or nowhere. */
export type Drop = number | "root" | undefined;

function dropAt({ clientX, clientY }: PointerEvent): Drop {
  const below = document.elementsFromPoint(clientX, clientY);
  if (below.some((part) => part.matches(".root-place"))) return "root";
  return wordAt(below.find((part) => part.closest(".word")) ?? null);
}

/** Near an edge, brings the rest of a long sentence into view. */
function scrollTowards({ clientX, clientY }: PointerEvent): void {
  const push = (at: number, first: number, last: number): number =>
    at < first + EDGE ? -SCROLL_STEP : at > last - EDGE ? SCROLL_STEP : 0;
  document.querySelector(".drawing")?.scrollBy(push(clientX, 0, innerWidth), 0);
  scrollBy(0, push(clientY, document.querySelector("header")!.offsetHeight, innerHeight));
}

/** Follows a press on a word or an arc with a line. Escape gives it up. */
export function drag(
  press: PointerEvent,
  onDrop: (drop: Drop, release: PointerEvent) => void,
): void {
  const main = document.querySelector("main")!;
  const word = wordAt(press.target);
  const line = element("div", "drag-line");
  const rootPlace = element("div", "root-place", "Drop here to make it the root");
  const ending = new AbortController();
  const { signal } = ending;
  let last: PointerEvent | undefined;

  function follow(): void {
    const from = main.querySelector(`.word[data-word="${word}"]`)?.getBoundingClientRect();
    if (signal.aborted || !last || !from) return;
    const [x, y] = [from.x + from.width / 2, from.y];
    const [across, down] = [last.clientX - x, last.clientY - y];
    line.style.width = `${Math.hypot(across, down)}px`;
    line.style.transform = `translate(${x}px, ${y}px) rotate(${Math.atan2(down, across)}rad)`;
    const drop = dropAt(last);
    highlight(main, "target", typeof drop === "number" && drop !== word ? drop : undefined);
    rootPlace.classList.toggle("target", drop === "root");
    if (drop !== "root") scrollTowards(last);
    requestAnimationFrame(follow);
  }

  function move(event: PointerEvent): void {
    if (event.buttons === 0) return ending.abort();
    const started = last !== undefined;
    if (!started && Math.hypot(event.x - press.x, event.y - press.y) < THRESHOLD) return;
    last = event;
    if (started) return;
    document.body.append(line, rootPlace);
    // The release then comes to the page even from outside it, and is no click on a label.
    document.body.setPointerCapture(event.pointerId);
    follow();
  }

  function release(event: PointerEvent): void {
    const drop = last && dropAt(event);
    ending.abort();
    if (drop !== undefined) onDrop(drop, event);
  }

  signal.addEventListener("abort", () => {
    line.remove();
    rootPlace.remove();
    highlight(main, "target", undefined);
  });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", () => ending.abort(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && ending.abort(), {
    signal,
    capture: true,
  });
}
