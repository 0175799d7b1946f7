import type { Frame } from "playwright-core";
import { benchAnnotating } from "./annotating";
import { benchProse } from "./prose";
import { inCodeServer } from "../editor/code-server";
import { inSandbox } from "../editor/sandbox";
import { Workbench } from "../editor/workbench";

const SUBJECTS =
  "ragazza maestra signora nonna regina sorella pittrice studentessa zia cugina".split(" ");
const TARGETS = { cold: 3000, warm: 150 };

/** Both ends are timed in the browser, so that little of the time is the test driver's own. */
const NOTE_KEY = `addEventListener("keydown", ({ code }) => {
  if (code === "KeyP") window.pressed = Date.now();
}, true)`;

/** Resolves after the frame that shows the word. */
function whenDrawn(panel: Frame, word: string): Promise<number> {
  return panel.evaluate(`new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector("svg")?.textContent.includes("${word}")) return;
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    };
    new MutationObserver(look).observe(document.querySelector("main"), { childList: true });
    look();
  })`);
}

async function timeParses(workbench: Workbench): Promise<number[]> {
  const { page } = workbench;
  await page.evaluate(NOTE_KEY);
  const times: number[] = [];
  let panel: Frame | undefined;
  for (const [index, subject] of SUBJECTS.entries()) {
    await workbench.goTo(index + 1);
    await page.keyboard.press("Shift+End");
    const drawing = panel && whenDrawn(panel, subject);
    await page.keyboard.press("Control+Alt+P");
    panel ??= await workbench.panel("");
    const drawn = await (drawing ?? whenDrawn(panel, subject));
    times.push(drawn - (await page.evaluate<number>("window.pressed")));
  }
  return times;
}

/**
 * From the key for Parse Selection to the drawn tree, in code-server. Cold, the time includes the
 * start of the server, the model and the panel.
 */
export async function benchEditor(): Promise<void> {
  const [cold, ...warm] = await inSandbox((sandbox) =>
    inCodeServer(sandbox, {}, async (page) => {
      const workbench = new Workbench(page, sandbox.workspace);
      await workbench.ready();
      const lines = SUBJECTS.map(
        (subject) =>
          `Ogni mattina la ${subject} porta dell'acqua al vecchio albero che cresce sulla collina.`,
      );
      await workbench.open("bench.txt", lines.join("\n"));
      await page.waitForLoadState("networkidle");
      return timeParses(workbench);
    }),
  );
  const median = warm.sort((a, b) => a - b)[warm.length >> 1];
  console.table({
    "Parse Selection to a drawn tree, cold": { ms: cold, "must be under": TARGETS.cold },
    "Parse Selection to a drawn tree, warm (median)": { ms: median, "must be under": TARGETS.warm },
  });
  await benchAnnotating();
  await benchProse();
}
