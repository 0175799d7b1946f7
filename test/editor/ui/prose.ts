import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tests } from "../suite";
import type { Workbench } from "../workbench";
import { inlineTree } from "./treebank";

export const proseTests: Tests<Workbench> = {
  async "Parse Selection draws the trees, and opens their CoNLL-U"(workbench) {
    const { page } = workbench;
    await workbench.open("testo.txt");
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Control+Alt+P");
    const panel = await workbench.panel("Ogni mattina");
    assert.equal(await panel.locator("svg").count(), 2);
    await workbench.status("accurate · CPU").waitFor();
    await panel.locator(".word", { hasText: "vecchio" }).click();
    await workbench.status("Ln 1, Col 11 (7 selected)").waitFor();
    await workbench.screenshot("parsed selection");
    await panel.getByRole("button", { name: "Open as CoNLL-U" }).click();
    await page.locator(".view-line", { hasText: "sent_id" }).first().waitFor();
    await workbench.status("UD: Italian").waitFor();
  },

  async "a click on a parsed word finds it after the text has been edited"(workbench) {
    const { page } = workbench;
    await workbench.open("edited.txt", "I bambini giocano nel cortile.\n");
    await page.keyboard.press("Control+Alt+P");
    const panel = await workbench.panel("bambini");
    await page.keyboard.type("Titolo\n\nOggi ");
    await panel.locator(".word", { hasText: "giocano" }).click();
    await workbench.status("Ln 3, Col 23 (7 selected)").waitFor();
  },

  async "the parser's CoNLL-U is still Italian once it is saved"(workbench) {
    const { page, workspace } = workbench;
    await workbench.open("saved.txt", "La nonna prepara la torta.\n");
    await page.keyboard.press("Control+Alt+P");
    await (await workbench.panel("torta")).getByRole("button", { name: "Open as CoNLL-U" }).click();
    await workbench.status("UD: Italian").waitFor();
    await workbench.command("File: Save As...");
    await page.locator(".quick-input-title", { hasText: "Save As" }).waitFor();
    await page.locator(".quick-input-list", { hasText: ".vscode" }).waitFor();
    await page.locator(".quick-input-box input").fill(join(workspace, "saved.conllu"));
    await page.keyboard.press("Enter");
    await page.locator(".tab.active", { hasText: "saved.conllu" }).waitFor();
    // The item has to change, or it could still be that of the new document.
    await workbench.open("other.conllu", "# Piove.\n");
    await workbench.status("UD: no language").waitFor();
    await workbench.open("saved.conllu");
    await workbench.status("UD: Italian").waitFor();
  },

  async "the context menu draws selected prose inline, and the tree follows the typing"(workbench) {
    const { page } = workbench;
    await workbench.open("inline.txt", "Il gatto dorme sul divano.\n\nLa luna splende.\n");
    await page.keyboard.press("Shift+End");
    await page.locator(".view-line span span", { hasText: "gatto" }).click({ button: "right" });
    await page.getByRole("menuitem", { name: "Parse Selection" }).waitFor();
    await page.getByRole("menuitem", { name: "Show Tree Inline" }).hover();
    await page.keyboard.press("Enter");
    await inlineTree(workbench, />nsubj<[^]*>gatto</);
    await workbench.goTo(1, 9);
    await page.keyboard.type(" nero");
    await inlineTree(workbench, />amod<[^]*>nero</);
    await workbench.screenshot("inline prose");
    await page.locator(".review-widget").getByRole("button", { name: "Hide Tree" }).click();
    await page.locator(".review-widget").waitFor({ state: "detached" });
  },

  async "Parse Document shows its progress, and can be cancelled"(workbench) {
    await workbench.open("long.txt", "Il gatto dorme sul divano della nonna.\n\n".repeat(5000));
    await workbench.command("Albero: Parse Document");
    const notice = workbench.page.locator(".notification-list-item", { hasText: /Parsing: \d+%/ });
    await notice.getByRole("button", { name: "Cancel" }).click();
    await workbench.panel("Parsing was cancelled.");
  },

  async "an analysed text has hovers, and the preview follows it"(workbench) {
    const { page } = workbench;
    await workbench.open("testo.txt");
    await workbench.command("Albero: Analyse This Text");
    await workbench.status("Analysing Italian").waitFor();
    await workbench.goTo(1, 13);
    await workbench.command("Albero: Open Tree Preview");
    await (
      await workbench.panel("Il vecchio albero")
    )
      .locator(".word.active", { hasText: "albero" })
      .waitFor();
    await workbench.command("Show or Focus Hover");
    await page
      .locator(".monaco-hover", { hasText: "is the nsubj of cresce" })
      .locator("img")
      .waitFor();
    await workbench.screenshot("hover in prose");
    await workbench.status("Analysing Italian").click();
    await workbench.status("Analysing Italian").waitFor({ state: "detached" });
  },

  async "an untrusted workspace can choose the language, but not the model"(workbench) {
    const settings = join(workbench.workspace, ".vscode/settings.json");
    await workbench.status("Restricted Mode").waitFor();
    await workbench.open("untrusted.conllu", "# Piove.\n");
    writeFileSync(
      settings,
      JSON.stringify({ "albero.language": "la", "albero.parser.model": "theirs" }),
    );
    try {
      await workbench.status("UD: Latin").waitFor();
      assert.equal(await workbench.status("accurate").count(), 1);
    } finally {
      writeFileSync(settings, "{}");
    }
  },
};
