/** The pages of the extension, in code-server and Chromium. */
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inCodeServer } from "../editor/code-server";
import { inSandbox } from "../editor/sandbox";
import { Workbench } from "../editor/workbench";
import { ACTIONS, type Action, type Scene } from "./actions";
import type { Input } from "./inputs";
import { ANSWER, stopwatch } from "./stopwatch";
import type { Table } from "./table";
import { descendantWith, observe, type Sample } from "./timing";

type Stopwatch = Awaited<ReturnType<typeof stopwatch>>;

async function timeAction(time: Stopwatch, scene: Scene, action: Action): Promise<Sample[]> {
  const { act, shows = ANSWER, turns = 1 } = action;
  const host = descendantWith("--type=extensionHost");
  const samples: Sample[] = [];
  for (let turn = 0; turn < turns; turn++) {
    let milliseconds = 0;
    const { megabytes } = await observe(host, async () => {
      milliseconds = await time(() => act(scene, turn), shows);
    });
    samples.push({ milliseconds, megabytes });
  }
  return samples;
}

export function benchPreview(table: Table, inputs: readonly Input[]): Promise<void> {
  const actions = Object.values(ACTIONS) as Action[];
  return inSandbox((sandbox) =>
    inCodeServer(sandbox, {}, async (page) => {
      const workbench = new Workbench(page, sandbox.workspace);
      await workbench.ready();
      const time = await stopwatch(page, [...new Set(actions.flatMap(({ shows }) => shows ?? []))]);
      for (const input of inputs) {
        for (const path of [input.treebank, input.other, input.text])
          copyFileSync(path, join(sandbox.workspace, basename(path)));
        for (const action of actions.filter(({ small }) => !small || input.size === "small")) {
          const measure = () => timeAction(time, { workbench, input }, action);
          await table.fill(action.name, input.size, measure);
        }
        // The last action has left the editor's preview of changes open.
        await page.locator(".bulk-edit-panel").getByRole("button", { name: "Discard" }).click();
        await workbench.reset();
      }
    }),
  );
}
