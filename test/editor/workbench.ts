import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Frame, Locator, Page } from "playwright-core";
import { eventually } from "./suite";

const SCREENSHOTS = "test/editor/screenshots";

/** The editor as a user works it: by keys, clicks and what is on the screen. */
export class Workbench {
  constructor(
    readonly page: Page,
    readonly workspace: string,
  ) {}

  async ready(): Promise<void> {
    await this.page.locator(".explorer-item", { hasText: "testo.txt" }).waitFor();
    await this.command("View: Toggle Primary Side Bar Visibility");
  }

  /** Chooses from the list that is open. */
  async pick(typed: string, label = typed): Promise<void> {
    await this.page.locator(".quick-input-box input").fill(typed);
    const row = this.page.locator(".quick-input-list .monaco-list-row");
    await row
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .first()
      .click();
  }

  /** Opens the palette, and tries again if something that was still loading took the focus. */
  private async fromPalette(typed: string, label: string): Promise<void> {
    await eventually(async () => {
      const input = this.page.locator(".quick-input-box input");
      if (!(await input.isVisible())) await this.page.locator(".command-center-center").click();
      await input.fill(typed, { timeout: 2000 });
      const rows = this.page.locator(".quick-input-list .monaco-list-row");
      const row = rows.filter({ has: this.page.getByText(label, { exact: true }) }).first();
      await row.waitFor({ timeout: 3000 });
      await row.click({ timeout: 10_000 });
    });
  }

  command(title: string): Promise<void> {
    return this.fromPalette(`>${title}`, title);
  }

  /** Opens a file of the workspace, after writing it if `text` is given. */
  async open(name: string, text?: string): Promise<void> {
    const path = join(this.workspace, name);
    if (text !== undefined) writeFileSync(path, text);
    await this.fromPalette(path, name);
    await this.editorOf(name).waitFor();
  }

  /** The first line on screen of this file, once its editor has the keys. */
  editorOf(name: string): Locator {
    return this.page.locator(`.monaco-editor.focused[data-uri$="${name}"] .view-line`).first();
  }

  /** Both count from 1, as in the status bar, where a tab runs to the next multiple of 4. */
  async goTo(line: number, column = 1): Promise<void> {
    // The box offers no line while a webview is the active editor.
    await eventually(async () => {
      const input = this.page.locator(".quick-input-box input");
      if (await input.isVisible()) await input.press("Escape", { timeout: 2000 });
      await this.page.keyboard.press("Control+G");
      await input.fill(`:${line}:${column}`, { timeout: 2000 });
      const list = this.page.locator(".quick-input-list", { hasText: `line ${line}` });
      await list.waitFor({ timeout: 3000 });
    });
    await this.page.keyboard.press("Enter");
    // The cursor may have been there already, so only the focus shows that keys will arrive.
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
    await this.page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await this.status(new RegExp(`Ln ${line}, Col ${column}\\b`)).waitFor();
  }

  async setTheme(name: string, className: string): Promise<void> {
    await this.command("Preferences: Color Theme");
    await this.pick(name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  status(text: string | RegExp): Locator {
    return this.page.locator(".statusbar-item", { hasText: text });
  }

  /** The page of the tree panel that shows this text, once there is one. */
  panel(text: string): Promise<Frame> {
    return eventually(async () => {
      for (const frame of this.page.frames()) {
        if (frame.parentFrame() && (await frame.locator("main", { hasText: text }).isVisible()))
          return frame;
      }
      throw new Error(`No panel shows "${text}".`);
    });
  }

  /** Leaves no editor open, and no change unsaved. */
  async reset(): Promise<void> {
    await this.page.keyboard.press("Escape");
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open--) {
      // A tooltip under the resting mouse would cover the tab.
      await this.page.mouse.move(0, 400);
      await tabs.last().click();
      await this.command("View: Revert and Close Editor");
      await tabs.nth(open - 1).waitFor({ state: "detached" });
    }
  }

  async screenshot(name: string): Promise<void> {
    mkdirSync(SCREENSHOTS, { recursive: true });
    await this.page.screenshot({
      path: `${SCREENSHOTS}/${name.replace(/\W+/g, "-")}.png`,
      animations: "disabled",
    });
  }
}
