import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Frame, Locator } from "playwright-core";
import { sentence } from "../../unit/lint/support";
import { eventually, type Tests } from "../suite";
import type { Workbench } from "../workbench";
import { openPreview } from "./preview";

const GRAPHS = readFileSync("test/fixtures/workbench.conllu", "utf8");
const CAT = sentence("Il/2/det gatto/3/nsubj dorme/0/root");
const RAIN = sentence("Piove/0/root").replace("s1", "s2");

export function formIn(panel: Frame, form: string): Locator {
  return panel.locator(".form").getByText(form, { exact: true });
}

/** Presses on one thing and moves to another, and leaves the release to the caller. */
export async function pull({ page }: Workbench, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  const start = (await from.boundingBox())!;
  await page.mouse.move(start.x + start.width / 2 + 8, start.y - 4);
  const { x, y, width, height } = (await to.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
}

async function dragTo(workbench: Workbench, from: Locator, to: Locator): Promise<void> {
  await pull(workbench, from, to);
  await workbench.page.mouse.up();
}

/** Waits until a screen reader would say this of some word. */
export function says(panel: Frame, words: string): Promise<void> {
  return panel.getByRole("option", { name: words }).waitFor();
}

export async function expectSaved(
  { page, workspace }: Workbench,
  name: string,
  text: string,
): Promise<void> {
  await page.keyboard.press("Control+S");
  await eventually(() => assert.equal(readFileSync(join(workspace, name), "utf8"), text), 10_000);
}

export async function editInPreview(
  workbench: Workbench,
  name: string,
  shown: string,
  text: string,
): Promise<Frame> {
  await workbench.open(name, text);
  await workbench.status("checked").waitFor();
  await workbench.page.keyboard.press("Control+K");
  await workbench.page.keyboard.press("t");
  const panel = await workbench.panel(shown);
  await panel.locator(".drawing:focus").waitFor();
  return panel;
}

export const annotatingTests: Tests<Workbench> = {
  async "drag an arc, relabel, split a token, undo and save, down to the bytes"(workbench) {
    const { keyboard } = workbench.page;
    const name = "it_mouse-ud-dev.conllu";
    const windows = (text: string) => `\ufeff${(text + RAIN).replaceAll("\n", "\r\n")}`;
    const wrong = sentence("Vedo/0/root l'albero/1/nsubj verde/1/amod/ADJ");
    const panel = await openPreview(workbench, name, "Vedo", windows(wrong));
    await dragTo(workbench, formIn(panel, "verde"), formIn(panel, "l'albero"));
    await says(panel, "verde 3, amod of l'albero 2");
    await panel.locator(".arc text", { hasText: "nsubj" }).click();
    await panel.getByRole("combobox").waitFor();
    await keyboard.type("ob");
    await workbench.screenshot("relation list");
    await panel.locator(".picker").getByText("obj", { exact: true }).click();
    await says(panel, "l'albero 2, obj of Vedo 1");
    await formIn(panel, "l'albero").click({ button: "right" });
    await panel.getByRole("option", { name: "Split" }).click();
    await panel.getByRole("option", { name: `Split into "l'" + "albero"` }).click();
    await says(panel, "verde 4, amod of albero 3");
    const split = sentence("Vedo/0/root l'/3/dep/X albero/1/obj verde/3/amod/ADJ")
      .replace("l' albero", "l'albero")
      .replace("dep\t_\t_", "dep\t_\tSpaceAfter=No");
    await expectSaved(workbench, name, windows(split));
    await keyboard.press("Control+Z");
    await says(panel, "verde 3, amod of l'albero 2");
    await panel.locator(".drawing:focus").waitFor();
    await expectSaved(
      workbench,
      name,
      windows(sentence("Vedo/0/root l'albero/1/obj verde/2/amod/ADJ")),
    );
  },

  async "keys typed without a pause all land, each on the sentence that the last has left"(
    workbench,
  ) {
    const { keyboard } = workbench.page;
    const name = "it_keys-ud-dev.conllu";
    const wrong = sentence("Il/3/dep/X gatto/0/root/NOUN dorme/2/acl/VERB");
    const panel = await editInPreview(workbench, name, "gatto", wrong + RAIN);
    await keyboard.type("gdor\n0gIl\nhgat\ntdet\nrdet\nc");
    await workbench.panel("Piove");
    await workbench.status("1 of 2 checked").waitFor();
    await expectSaved(workbench, name, CAT.replace("1\tIl", "# checked = yes\n$&") + RAIN);
    await keyboard.press("n");
    await panel.getByRole("status").getByText("This is the last sentence.").waitFor();
  },

  async "the word in hand and its sentence stay through edits that move the text's cursor"(
    workbench,
  ) {
    const { keyboard } = workbench.page;
    const wrong = sentence("Ora/2/advmod/ADV portale/0/root/VERB Piove/2/parataxis/VERB");
    const panel = await editInPreview(workbench, "it_hand-ud-dev.conllu", "portale", wrong);
    const inHand = panel.getByRole("option", { selected: true });
    await keyboard.type("gPiove\nastart a new\n");
    await workbench.status("0 of 2 checked").waitFor();
    await keyboard.type("qgportale\n");
    await keyboard.press("Shift+S");
    await keyboard.type("porta le\n");
    await says(panel, "le 3, dep of porta 2");
    // The extension redraws once more after each edit, from where the text's cursor then is.
    await workbench.page.waitForTimeout(500);
    assert.match((await inHand.getAttribute("aria-label"))!, /^porta 2/);
    await keyboard.type("j");
    await says(panel, "portale 2, root");
    await workbench.command("Albero: Fill DEPS from the Basic Trees");
    await panel.getByRole("button", { name: "Enhanced" }).waitFor();
  },

  async "a drag that began before the text changed is refused"(workbench) {
    const name = "it_stale-ud-dev.conllu";
    const panel = await openPreview(workbench, name, "gatto", CAT);
    await pull(workbench, formIn(panel, "Il"), formIn(panel, "dorme"));
    const changed = sentence("Oggi/4/advmod/ADV il/3/det gatto/4/nsubj dorme/0/root");
    writeFileSync(join(workbench.workspace, name), changed);
    await says(panel, "Oggi 1");
    await formIn(panel, "dorme").hover();
    await workbench.page.mouse.up();
    await panel.getByRole("status").getByText("The text has changed").waitFor();
    await expectSaved(workbench, name, changed);
  },

  async "a word dropped at the top becomes the root, and a problem's fix is a click"(workbench) {
    const name = "it_root-ud-dev.conllu";
    const wrong = sentence("Il/9/det gatto/0/root/NOUN dorme/2/acl/VERB");
    const panel = await openPreview(workbench, name, "gatto", wrong);
    await panel.getByRole("button", { name: 'Attach "Il" (1) to "gatto" (2)' }).click();
    await says(panel, "Il 1, det of gatto 2");
    await dragTo(workbench, formIn(panel, "dorme"), panel.locator(".root-place"));
    await says(panel, "gatto 2, nsubj of dorme 3");
    await expectSaved(workbench, name, CAT);
  },

  async "enhanced arcs are dragged and relabelled, and the tree exported as it looks"(workbench) {
    const { page, workspace } = workbench;
    const name = "it_graph-ud-dev.conllu";
    const panel = await editInPreview(workbench, name, "Piove", GRAPHS);
    await page.keyboard.press("n");
    await says(panel, "Anna 1");
    await panel.getByRole("button", { name: "Enhanced" }).click();
    await dragTo(workbench, formIn(panel, "Anna"), panel.locator(".word.empty .form"));
    await panel.getByRole("combobox").waitFor();
    await page.keyboard.type("nsubj\n");
    await says(panel, "enhanced nsubj of parla 8.1, PROPN, lemma Anna");
    await panel.locator(".enhanced .arc text", { hasText: "conj:e" }).click();
    await page.keyboard.type("parataxis\n");
    await says(panel, "empty node, enhanced parataxis");
    await expectSaved(
      workbench,
      name,
      GRAPHS.replace("2:nsubj\tNote", "2:nsubj|8.1:nsubj\tNote").replace("2:conj:e", "2:parataxis"),
    );
    await workbench.screenshot("enhanced arcs");

    for (const tool of ["Tree", "Features", "Fit", "Export"])
      await panel.getByRole("button", { name: tool, exact: true }).click();
    await workbench.pick("PNG");
    await page.locator(".quick-input-list", { hasText: ".vscode" }).waitFor();
    await page.keyboard.press("Enter");
    await eventually(() => {
      const png = readFileSync(join(workspace, "prove-2.png"));
      assert.ok(png.toString("latin1", 1, 4) === "PNG" && png.readUInt32BE(16) > 2000);
    });
  },

  async "in the text, a word splits at the cursor, a head is completed, and one key checks"(
    workbench,
  ) {
    const { page } = workbench;
    const name = "it_text-ud-dev.conllu";
    await workbench.open(name, sentence("Ilgatto/2/nsubj dorme/0/root") + RAIN);
    await workbench.status("0 of 2 checked").waitFor();
    await workbench.goTo(3, 7);
    await page.keyboard.press("Control+Shift+R");
    await page
      .locator(".action-widget .monaco-list-row.focused", { hasText: '"Il" + "gatto"' })
      .waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".view-line", { hasText: "SpaceAfter" }).waitFor();
    await workbench.goTo(3, 25);
    await page.keyboard.press("Control+Space");
    await page.locator(".suggest-widget .monaco-list-row", { hasText: "3 dorme" }).waitFor();
    await page.keyboard.type("dor");
    await page
      .locator(".suggest-widget .monaco-list-row.focused", { hasText: "3 dorme" })
      .waitFor();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Control+Alt+Enter");
    await workbench.status("1 of 2 checked").waitFor();
    await workbench.status("Ln 10,").waitFor();
    const expected = sentence("Il/3/dep/X gatto/3/nsubj dorme/0/root")
      .replace("Il gatto dorme\n", "Ilgatto dorme\n# checked = yes\n")
      .replace("dep\t_\t_", "dep\t_\tSpaceAfter=No");
    await expectSaved(workbench, name, expected + RAIN);
  },

  async "Parse into Treebank continues the file, and a reparse holds the chosen column"(workbench) {
    const { page, workspace } = workbench;
    const name = "it_grown-ud-dev.conllu";
    writeFileSync(join(workspace, name), GRAPHS);
    await workbench.open("new.txt", "Il gatto dorme.\n");
    await workbench.command("Albero: Parse into Treebank");
    await workbench.pick(name);
    await workbench.status("0 of 4 checked").waitFor();
    await workbench.command("Albero: Edit in Tree Preview");
    const panel = await workbench.panel("Il gatto dorme");
    await panel.locator(".drawing:focus").waitFor();
    await page.keyboard.type("ggatto\nlmicio\nrobl\n");
    await says(panel, "gatto 2, obl of dorme 3");
    await page.keyboard.press("Shift+R");
    await workbench.pick("LEMMA");
    await page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
    await says(panel, "gatto 2, nsubj of dorme 3, NOUN, lemma micio");
    await page.keyboard.press("Control+S");
    await eventually(() => {
      const added = readFileSync(join(workspace, name), "utf8").replace(GRAPHS, "");
      assert.match(added, /^# newdoc\n# newpar\n# sent_id = prove-4\n[^]*\tmicio\t.*\t3:nsubj\t/);
    });
  },

  async "a parsed selection is corrected in the preview"(workbench) {
    const { page } = workbench;
    await workbench.open("correct.txt", "La nonna prepara la torta.\n");
    await page.keyboard.press("Control+Alt+P");
    await (await workbench.panel("torta")).getByRole("button", { name: "Correct" }).click();
    await page.locator(".tab", { hasText: "Parsed Text" }).waitFor({ state: "detached" });
    const panel = await workbench.panel("torta");
    await panel.locator(".drawing:focus").waitFor();
    await page.keyboard.type("gtorta\nlcrostata\n");
    await page.locator(".view-line", { hasText: "crostata" }).waitFor();
  },
};
