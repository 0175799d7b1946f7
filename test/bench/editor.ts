import { inCodeServer } from "../editor/code-server";
import { inSandbox } from "../editor/sandbox";
import { Workbench } from "../editor/workbench";

const SUBJECTS =
  "ragazza maestra signora nonna regina sorella pittrice studentessa zia cugina".split(" ");
const TARGETS = { cold: 3000, warm: 150 };

/**
 * Runs in every frame. The page notes when the key went down, and a tree panel notes when the frame
 * that holds each tree was drawn, so none of the time is the test driver's own.
 */
const STOPWATCH = `
  addEventListener("keydown", ({ altKey, code }) => {
    if (altKey && code === "KeyP") window.pressed = Date.now();
  }, true);
  new MutationObserver(() => {
    const figure = document.querySelector("figure:not([data-drawn])");
    if (figure) requestAnimationFrame(() => setTimeout(() => (figure.dataset.drawn ??= Date.now())));
  }).observe(document, { childList: true, subtree: true });
`;

async function timeParse(workbench: Workbench, line: number, subject: string): Promise<number> {
  const { page } = workbench;
  await workbench.goTo(line);
  await page.keyboard.press("Shift+End");
  await page.keyboard.press("Control+Alt+P");
  const panel = await workbench.panel(subject);
  const drawn = await panel.locator("figure[data-drawn]").getAttribute("data-drawn");
  return Number(drawn) - (await page.evaluate<number>("window.pressed"));
}

/**
 * From the key for Parse Selection to the drawn tree, in code-server. Cold, the extension is not yet
 * active: the time includes its start, the server's, the model's and the panel's.
 */
export async function benchEditor(): Promise<void> {
  const [cold, ...warm] = await inSandbox((sandbox) =>
    inCodeServer(sandbox, { initScript: STOPWATCH }, async (page) => {
      const workbench = new Workbench(page, sandbox.workspace);
      await workbench.ready();
      const lines = SUBJECTS.map(
        (subject) =>
          `Ogni mattina la ${subject} porta dell'acqua al vecchio albero che cresce sulla collina.`,
      );
      await workbench.open("bench.txt", lines.join("\n"));
      await page.waitForLoadState("networkidle");
      const times: number[] = [];
      for (const [index, subject] of SUBJECTS.entries())
        times.push(await timeParse(workbench, index + 1, subject));
      return times;
    }),
  );
  const median = warm.sort((a, b) => a - b)[warm.length >> 1];
  console.table({
    "Parse Selection to a drawn tree, cold": { ms: cold, "must be under": TARGETS.cold },
    "Parse Selection to a drawn tree, warm (median)": { ms: median, "must be under": TARGETS.warm },
  });
}
