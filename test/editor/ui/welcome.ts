import type { Tests } from "../suite";
import type { Workbench } from "../workbench";
import { BROKEN, CLEAN } from "./treebank";

export const welcomeTests: Tests<Workbench> = {
  async "the walk-through opens the examples and the manual"(workbench) {
    const { page } = workbench;
    // So that the first button finds the client asleep, as a new user's does.
    await Promise.all([page.waitForEvent("load"), workbench.command("Developer: Reload Window")]);
    await workbench.command("Welcome: Open Walkthrough...");
    await workbench.pick("Get Started with Albero");
    const follow = async (step: string) => {
      const row = page.locator(`.getting-started-step[data-step-id$="#${step}"]`);
      await row.locator(".step-title").click();
      await row.locator(".monaco-button").click();
    };
    await page.locator(".getting-started-media img").waitFor();
    await workbench.screenshot("walk-through");
    const examples = { parse: "testo.txt", correct: CLEAN, check: BROKEN, search: CLEAN };
    for (const [step, name] of Object.entries(examples)) {
      await follow(step);
      await workbench.editorOf(name).waitFor();
    }
    await workbench.status("UD: Italian").waitFor();
    await follow("manual");
    await page.locator(".tab.active", { hasText: "editor.md" }).waitFor();
  },
};
