import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, type Tests } from "../suite";
import type { Workbench } from "../workbench";

export const CLEAN = "it_esempi-ud-dev.conllu";
export const BROKEN = "it_broken-ud-dev.conllu";

/** Waits for a tree between the lines whose picture matches. */
export function inlineTree({ page }: Workbench, content: RegExp): Promise<void> {
  return eventually(async () => {
    const source = await page
      .locator(".review-widget img[alt='Dependency tree']")
      .first()
      .getAttribute("src");
    assert.ok(
      content.test(Buffer.from(source!.split(",")[1], "base64").toString()),
      `${content} is drawn`,
    );
  });
}

export const treebankTests: Tests<Workbench> = {
  async "Tab inserts a tab"(workbench) {
    const { page, workspace } = workbench;
    await workbench.open("tabs.conllu", "# a\n  # indented with spaces\n");
    await workbench.goTo(3);
    await page.keyboard.type("1");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Control+S");
    await eventually(() =>
      assert.match(readFileSync(join(workspace, "tabs.conllu"), "utf8"), /\n1\t$/),
    );
  },

  async "the mouse brings up a hover with its picture"(workbench) {
    const { page } = workbench;
    await workbench.open(CLEAN);
    // The lenses move the lines when they arrive.
    await page.locator(".codelens-decoration a").first().waitFor();
    await page.locator(".view-line").getByText("ADJ", { exact: true }).hover();
    const hover = page.locator(".monaco-hover", { hasText: "describes a noun" });
    await hover.locator("a[data-href$='/u/pos/ADJ.html']").waitFor();
    await eventually(async () =>
      assert.ok((await hover.locator("img").boundingBox())!.width > 200),
    );
  },

  async "a click on a quick fix mends the tree"(workbench) {
    const { page } = workbench;
    await workbench.open(
      "it_fix-ud-dev.conllu",
      readFileSync("test/fixtures/conllu/cycle.conllu", "utf8"),
    );
    const squiggle = page.locator(".squiggly-error").first();
    await squiggle.waitFor();
    await page.keyboard.press("F8");
    await page.locator(".marker-widget").waitFor();
    await page.keyboard.press("Control+.");
    const fix = page.locator(".action-widget .monaco-list-row.action").first();
    await fix.waitFor();
    await workbench.screenshot("quick fixes");
    // The list ignores the mouse until it has moved.
    await fix.hover({ force: true });
    await fix.click({ force: true });
    await squiggle.waitFor({ state: "detached" });
  },

  async "a click in the status bar changes the language"(workbench) {
    const text = readFileSync("test/fixtures/conllu/clean.conllu", "utf8");
    await workbench.open("unnamed.conllu", text.replace("\tnsubj\t", "\tnsubj:odd\t"));
    await workbench.status("UD: no language").click();
    await workbench.pick("Italian");
    await workbench.status("UD: Italian").waitFor();
    await workbench.page.locator(".squiggly-error").waitFor();
  },

  async "a lens opens a tree between the lines, which follows the typing"(workbench) {
    const { page } = workbench;
    await workbench.open(CLEAN);
    await page.locator(".codelens-decoration a", { hasText: "Show tree" }).first().click();
    await inlineTree(workbench, />amod</);
    await workbench.goTo(6, 5);
    await page.keyboard.type("stra");
    await inlineTree(workbench, />stravecchio</);
    assert.equal(await page.locator(".comments-panel").count(), 0);
    await workbench.screenshot("inline tree");
    // The lens lies above the first line, where no cursor key scrolls to.
    await page.locator(".view-line", { hasText: "sent_id" }).first().hover();
    await eventually(async () => {
      await page.mouse.wheel(0, -500);
      const lens = page.locator(".codelens-decoration a", { hasText: "Hide tree" });
      const tree = page.locator(".review-widget");
      // A click can miss while the editor is still scrolling, or drawing its lenses again.
      if ((await tree.count()) > 0) await lens.click({ timeout: 3000 });
      await tree.waitFor({ state: "detached", timeout: 3000 });
    });
  },
};
