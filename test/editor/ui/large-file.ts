import assert from "node:assert/strict";
import type { Tests } from "../suite";
import type { Workbench } from "../workbench";

export const TRAIN = "it_isdt-ud-train.conllu";
/** The file has 333,784 lines, and this one is a word of its last sentence. */
const LAST_WORD = 333_783;
const END_OF_ITS_RELATION = 38;

export const largeFileTests: Tests<Workbench> = {
  async "diagnostics, hover, preview and lenses work at the end of ISDT's training file"(
    workbench,
  ) {
    const { page } = workbench;
    await workbench.open(TRAIN);
    await workbench.status("UD: Italian").waitFor();
    await workbench.goTo(LAST_WORD);
    await workbench.command("Albero: Open Tree Preview");
    const panel = await workbench.panel("PUNCT");
    await panel.locator(".word.active", { hasText: "PUNCT" }).waitFor();
    await page.keyboard.press("PageUp");
    await page
      .locator(".codelens-decoration a:visible", { hasText: "Show tree" })
      .first()
      .waitFor();

    await workbench.goTo(LAST_WORD, END_OF_ITS_RELATION);
    await workbench.command("Show or Focus Hover");
    await page.locator(".monaco-hover", { hasText: "punctuation" }).locator("img").waitFor();
    await page.keyboard.press("Escape");

    assert.equal(await page.locator(".squiggly-error").count(), 0);
    await page.keyboard.type("x");
    await page.locator(".squiggly-error").first().waitFor();
    await panel.locator(".arc.error", { hasText: "x" }).waitFor();
  },
};
