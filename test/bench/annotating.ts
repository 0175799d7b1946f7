/** How quickly an annotator is answered in ISDT's training file. */
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath } from "../corpus/data";
import { inCodeServer } from "../editor/code-server";
import { inSandbox } from "../editor/sandbox";
import { pull } from "../editor/ui/annotating";
import { TRAIN } from "../editor/ui/large-file";
import { Workbench } from "../editor/workbench";
import { TestClient } from "../lsp/client";
import { median, milliseconds } from "./timing";

const PLACES = 200;
const DRAGS = 9;
/**
 * A second after an edit the editor backs up the unsaved file, and code-server sends all 19 MB
 * through the connection that the next drag needs. The longer pause lets that end.
 */
const PAUSES = { "a drag, redrawn": 7000, "a drag during the editor's backup": 1000 };
const TARGETS = { request: 20, drag: 100 };

/** From the release of the button to the frame that shows the new tree, timed in the page. */
const TIME_DROP = `void (window.timed = new Promise((resolve) => {
  addEventListener("pointerup", ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }).observe(document.querySelector("main"), { childList: true });
  }, { once: true, capture: true });
}))`;

/** Each request on words all over the file, and in each of the columns from LEMMA to DEPS in turn. */
async function timeRequests(text: string): Promise<Record<string, number[]>> {
  const client = await TestClient.start();
  const uri = `untitled:/${TRAIN}`;
  await client.open(uri, text);
  await client.diagnostics(uri);
  const lines = text.split("\n");
  const words = lines.flatMap((line, at) => (/^\d+\t/.test(line) ? [at] : []));
  const times: Record<string, number[]> = { hover: [], completion: [], codeAction: [] };
  for (let place = 0; place < PLACES; place++) {
    const line = words[Math.floor((place * words.length) / PLACES)];
    const position = {
      line,
      character: lines[line].split("\t", 2 + (place % 7)).join("\t").length + 1,
    };
    const params = {
      textDocument: { uri },
      position,
      range: { start: position, end: position },
      context: { diagnostics: [] },
    };
    for (const [method, taken] of Object.entries(times)) {
      taken.push(
        await milliseconds(() => client.connection.sendRequest(`textDocument/${method}`, params)),
      );
    }
  }
  await client.stop();
  return times;
}

async function timeDrags(workbench: Workbench): Promise<[string, number[]][]> {
  await workbench.open(TRAIN);
  await workbench.status("checked").waitFor();
  await workbench.goTo(150_000);
  await workbench.command("Albero: Edit in Tree Preview");
  const panel = await workbench.panel("PUNCT");
  const forms = panel.locator(".form");
  const timed: [string, number[]][] = [];
  let drags = 0;
  for (const [name, pause] of Object.entries(PAUSES)) {
    const times: number[] = [];
    while (times.length < DRAGS) {
      await workbench.page.waitForTimeout(pause);
      await pull(workbench, forms.last(), forms.nth((await forms.count()) - 2 - (drags++ % 2)));
      await panel.evaluate(TIME_DROP);
      await workbench.page.mouse.up();
      times.push(await panel.evaluate<number>("window.timed"));
    }
    timed.push([name, times]);
  }
  return timed;
}

export function row(times: number[], target: number): object {
  const slow = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];
  const [typical, rare] = [median(times), slow].map((ms) => Number(ms.toFixed(1)));
  return { "median ms": typical, "95th percentile": rare, "must be under": target };
}

export async function benchAnnotating(): Promise<void> {
  const path = dataPath("treebanks/isdt-2.6", TRAIN);
  const requests = Object.entries(await timeRequests(readFileSync(path, "utf8")));
  const drags = await inSandbox((sandbox) => {
    copyFileSync(path, join(sandbox.workspace, TRAIN));
    return inCodeServer(sandbox, {}, async (page) => {
      const workbench = new Workbench(page, sandbox.workspace);
      await workbench.ready();
      return timeDrags(workbench);
    });
  });
  console.table({
    ...Object.fromEntries(requests.map(([method, times]) => [method, row(times, TARGETS.request)])),
    ...Object.fromEntries(drags.map(([name, times]) => [name, row(times, TARGETS.drag)])),
  });
}
