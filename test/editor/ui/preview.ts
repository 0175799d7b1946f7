import assert from "node:assert/strict";
import type { Frame } from "playwright-core";
import { conlluOf } from "../../unit/drawn";
import { eventually, type Tests } from "../suite";
import type { Workbench } from "../workbench";
import { BROKEN, CLEAN } from "./treebank";

const THEMES = [
  ["Dark Modern", "vs-dark"],
  ["Dark High Contrast", "hc-black"],
  ["Light High Contrast", "hc-light"],
  ["Light Modern", "vs"],
];

/** 101 words: twenty clauses, each joined to the first. */
function longSentence(): string {
  const clauses = Array.from({ length: 20 }, (_, i) => {
    const [noun, verb] = [5 * i + 3, 5 * i + 5];
    const link = i === 0 ? "0/root" : "5/conj";
    return `e/${verb}/cc/CCONJ la/${noun}/det/DET lettera/${verb}/nsubj:pass/NOUN viene/${verb}/aux:pass/AUX scritta/${link}/VERB`;
  });
  return conlluOf(`${clauses.join(" ")} ./5/punct/PUNCT`);
}

/** As the browser has really drawn them, in its own fonts. */
async function textBoxes(panel: Frame) {
  return panel.locator("svg text").evaluateAll((texts) =>
    texts.map((text) => ({
      name: text.textContent,
      ...(text.getBoundingClientRect().toJSON() as Record<
        "left" | "right" | "top" | "bottom" | "height",
        number
      >),
    })),
  );
}

export async function openPreview(
  workbench: Workbench,
  file: string,
  shown: string,
  text?: string,
): Promise<Frame> {
  await workbench.open(file, text);
  await workbench.command("Albero: Open Tree Preview");
  return workbench.panel(shown);
}

export const previewTests: Tests<Workbench> = {
  async "the preview follows the cursor and the typing, and a double click goes to the line"(
    workbench,
  ) {
    const { page } = workbench;
    const panel = await openPreview(workbench, CLEAN, "Il vecchio albero");
    await workbench.goTo(18, 5);
    await panel.locator(".word.active", { hasText: "ragazza" }).waitFor();
    await page.keyboard.type("<b>");
    await panel.locator(".word .form", { hasText: "<b>ragazza" }).waitFor();
    await panel.locator(".form", { hasText: "libro" }).dblclick();
    await workbench.status("Ln 21,").waitFor();
    await page.keyboard.press("Delete");
    await page.keyboard.type("5\t");
    await panel.locator(".word.error").first().waitFor();
    assert.equal(await panel.locator(".word").count(), 11);
  },

  async "errors and crossing arcs stand out in every theme"(workbench) {
    const panel = await openPreview(workbench, BROKEN, "Il vento soffia");
    await panel.locator(".problem.error", { hasText: "multiple-roots" }).first().waitFor();
    const stroke = (arc: string) =>
      panel
        .locator(`${arc} .line`)
        .first()
        .evaluate((line) => getComputedStyle(line).stroke);
    for (const [theme, className] of THEMES) {
      await workbench.setTheme(theme, className);
      await panel.locator(`body[data-vscode-theme-name="${theme}"]`).waitFor();
      const colours = [
        await stroke(".arc.error"),
        await stroke(".arc.crossing"),
        await stroke(".arc.core"),
        await stroke("[class=arc]"),
      ];
      assert.equal(new Set([...colours, "none"]).size, 5, `${theme}: ${colours}`);
      await workbench.screenshot(`preview in ${theme}`);
    }
  },

  async "a sentence of 100 words is readable, wrapped or on one line"(workbench) {
    const panel = await openPreview(workbench, "long.conllu", "la lettera viene", longSentence());
    for (const wrapped of [true, false]) {
      const boxes = await textBoxes(panel);
      const overlapping = boxes.filter((a, i) =>
        boxes
          .slice(i + 1)
          .some(
            (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          ),
      );
      assert.deepEqual(overlapping, []);
      assert.ok(boxes.length > 400 && boxes.every(({ height }) => height >= 10));
      const width = await panel.evaluate(() => innerWidth);
      assert.equal(
        boxes.every(({ right }) => right <= width),
        wrapped,
      );
      await workbench.screenshot(`long sentence ${wrapped ? "wrapped" : "on one line"}`);
      await panel.getByRole("button", { name: "Wrap", pressed: wrapped }).click();
    }
  },

  async "a pinned preview keeps its sentence beside a second one"(workbench) {
    const pinned = await openPreview(workbench, CLEAN, "Il vecchio albero");
    await pinned.getByRole("button", { name: "Pin" }).click();
    await pinned.getByRole("button", { name: "Pin", pressed: true }).waitFor();
    await pinned.locator(".form", { hasText: "vecchio" }).dblclick();
    await workbench.status("Ln 6,").waitFor();
    await workbench.goTo(18);
    await workbench.command("Albero: Open Tree Preview");
    assert.notEqual(await workbench.panel("La ragazza legge"), pinned);
    await workbench.panel("Il vecchio albero");
    await workbench.screenshot("two previews");
    await workbench.goTo(6, 5);
    await workbench.page.keyboard.type("stra");
    await eventually(async () =>
      assert.match(await pinned.locator("svg").innerHTML(), />stravecchio</),
    );
  },

  async "a pinned preview and a chosen language come back after a reload"(workbench) {
    const text = `# text = Piove\n${conlluOf("Piove/0/root")}# text = Nevica\n${conlluOf("Nevica/0/root")}`;
    const panel = await openPreview(workbench, "reloaded.conllu", "Piove", text);
    await workbench.status("UD: no language").click();
    await workbench.pick("Latin");
    await panel.getByRole("button", { name: "Pin" }).click();
    await panel.getByRole("button", { name: "Pin", pressed: true }).waitFor();
    await panel.locator(".form").dblclick();
    await workbench.status("Ln 2,").waitFor();
    await workbench.goTo(5);
    await Promise.all([
      workbench.page.waitForEvent("load"),
      workbench.command("Developer: Reload Window"),
    ]);
    await workbench.status("UD: Latin").waitFor();
    await (
      await workbench.panel("Piove")
    )
      .getByRole("button", { name: "Pin", pressed: true })
      .waitFor();
  },
};
