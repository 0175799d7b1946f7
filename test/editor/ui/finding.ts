import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tests } from "../suite";
import type { Workbench } from "../workbench";
import { editInPreview, expectSaved, says } from "./annotating";

const RIGHT = readFileSync("examples/it_esempi-ud-dev.conllu", "utf8");
const MISATTACHED = RIGHT.replace("\t3\tamod", "\t4\txcomp");
const MISLABELLED = RIGHT.replace("\t3\tobj", "\t3\tobl");

export const findingTests: Tests<Workbench> = {
  async "a review draws the parser's suggestion, and one key accepts it"(workbench) {
    const { keyboard } = workbench.page;
    const name = "it_review-ud-dev.conllu";
    const first = (text: string) => text.slice(0, text.indexOf("\n\n") + 2);
    await workbench.open(name, first(MISATTACHED));
    await workbench.status("checked").waitFor();
    await workbench.command("Albero: Review with Parser");
    const panel = await workbench.panel("the parser prefers");
    await panel.locator(".drawing:focus .word.active", { hasText: "vecchio" }).waitFor();
    await panel.locator(".arc.suggested", { hasText: "amod" }).waitFor();
    await workbench.status("1 suggestion from the parser").waitFor();
    await workbench.screenshot("suggestion");
    await keyboard.press("y");
    await says(panel, "vecchio 2, amod of albero 3");
    await workbench.status("0 suggestions").waitFor();
    await expectSaved(workbench, name, first(RIGHT));

    await keyboard.press("Control+Z");
    // Undoing visits the text, where none of these may land.
    await keyboard.type("b".repeat(40), { delay: 10 });
    await panel.locator(".drawing:focus .arc.suggested").waitFor();
    await keyboard.press("k");
    await panel.locator(".arc.suggested").waitFor({ state: "detached" });
    await expectSaved(workbench, name, first(MISATTACHED));
    await panel.getByRole("button", { name: "Stop" }).click();
    await workbench.status("suggestions").waitFor({ state: "detached" });
  },

  async "a comparison steps through the differences, and takes either side"(workbench) {
    const { page, workspace } = workbench;
    writeFileSync(join(workspace, "anna.conllu"), MISLABELLED);
    await workbench.open("bruno.conllu", MISATTACHED);
    await workbench.status("checked").waitFor();
    await workbench.command("Albero: Compare Annotations");
    await workbench.pick("anna.conllu");
    const panel = await workbench.panel("2 differences from anna.conllu");
    await panel.locator(".drawing:focus .arc.suggested", { hasText: "amod" }).waitFor();
    await page.keyboard.press("d");
    await panel.locator(".in-hand", { hasText: 'has obl of "legge"' }).waitFor();
    await workbench.screenshot("difference");
    await page.keyboard.press("Shift+K");
    await panel.locator(".in-hand", { hasText: "vecchio" }).waitFor();
    await page.keyboard.press("y");
    await workbench.status("0 differences").waitFor();
    await expectSaved(workbench, "bruno.conllu", RIGHT);
    await workbench.open("anna.conllu");
    await expectSaved(workbench, "anna.conllu", RIGHT);
  },

  async "a bar opens its search, a match its line, and a change goes through the preview"(
    workbench,
  ) {
    const { page } = workbench;
    const name = "it_search-ud-dev.conllu";
    await workbench.open(name, MISLABELLED);
    await workbench.status("checked").waitFor();
    await workbench.command("Albero: Treebank Statistics");
    const charts = await workbench.panel("Universal tags");
    await workbench.screenshot("statistics");
    await charts.getByRole("button", { name: /^obl 4/ }).click();
    const panel = await workbench.panel("4 matches in 3 sentences");
    await panel.getByLabel("Count by").fill("H.lemma");
    await page.keyboard.press("Enter");
    await panel.getByRole("button", { name: /^leggere 1/ }).click();
    await panel.getByText("1 match in 1 sentence").waitFor();
    await panel.locator(".hit", { hasText: "[D libro]" }).click();
    await panel.locator(".arc.matched", { hasText: "obl" }).waitFor();
    assert.equal(await panel.locator(".word.matched").count(), 2);
    await page.locator(".active-line-number", { hasText: "19" }).waitFor();
    await workbench.screenshot("search");

    await panel.getByLabel("Request").fill("pattern { H -[obl]-> D } without { D -[case]-> }");
    await page.keyboard.press("Enter");
    await panel.getByRole("alert").getByText("Request, column 48").waitFor();
    await page.keyboard.type("C }");
    await panel.getByLabel("Change").fill("D.deprel = obj");
    await page.keyboard.press("Enter");
    const preview = page.locator(".bulk-edit-panel");
    await preview.getByText(name).waitFor();
    await workbench.screenshot("mass edit");
    await preview.locator("input[type=checkbox]").first().check();
    await preview.getByRole("button", { name: "Apply" }).click();
    await panel.getByText("0 matches").waitFor();
    await workbench.open(name);
    await expectSaved(workbench, name, RIGHT);
  },

  async "the preview builds a tree by transitions"(workbench) {
    const { keyboard } = workbench.page;
    const panel = await editInPreview(workbench, "steps.conllu", "vecchio", RIGHT);
    await keyboard.press("o");
    await panel.getByRole("option", { name: "arc-eager" }).click();
    await panel.getByText("0 of 14 steps").waitFor();
    assert.equal(await panel.locator(".arc:not(.unbuilt)").count(), 0);
    for (let step = 0; step < 3; step++) await keyboard.press("ArrowRight");
    await panel.getByText("LEFT-ARC(det)").waitFor();
    assert.deepEqual(await panel.locator(".arc:not(.unbuilt)").allTextContents(), ["amod"]);
    await workbench.screenshot("transitions");
    await keyboard.press("Escape");
    await panel.locator(".unbuilt").first().waitFor({ state: "detached" });
  },

  async "Markdown that matches a pattern is analysed without its markup"(workbench) {
    const settings = join(workbench.workspace, ".vscode/settings.json");
    writeFileSync(settings, JSON.stringify({ "albero.text.patterns": ["*.it.md"] }));
    try {
      await workbench.open(
        "nota.it.md",
        "# Nota\n\nIl **gatto** [dorme](divano.md) `x = 1` qui.\n",
      );
      await workbench.status("Analysing Italian").waitFor();
      await workbench.goTo(3, 17);
      await workbench.command("Albero: Open Tree Preview");
      const panel = await workbench.panel("Il gatto dorme qui.");
      await panel.locator(".word.active", { hasText: "dorme" }).waitFor();
    } finally {
      writeFileSync(settings, "{}");
    }
  },
};
