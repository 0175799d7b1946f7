import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { MarkupContent } from "vscode-languageserver";
import { conlluOf } from "../unit/drawn";
import { TestClient } from "./client";

const SOFA = readFileSync("test/fixtures/conllu/empty-node-in-multiword.conllu", "utf8");
let client: TestClient;
let opened = 0;

beforeAll(async () => void (client = await TestClient.start()));
afterAll(() => client.stop());

/** The hover on the last place where `cell` stands. */
async function hover(text: string, cell: string, language = "it"): Promise<string | undefined> {
  const uri = `untitled:/${language}_t${opened++}-ud-dev.conllu`;
  await client.open(uri, text);
  const before = text.slice(0, text.lastIndexOf(cell)).split("\n");
  const found = await client.hover(uri, before.length - 1, before.at(-1)!.length);
  return (found?.contents as MarkupContent | undefined)?.value;
}

test.each([
  ["NOUN", /^\[\*\*NOUN\*\*\]\(https:\S+\/u\/pos\/NOUN\.html\) noun: a common noun/],
  ["RD", /definite article/],
  ["Gender", /feat\/Gender\.html\) gender: masculine\n.*feat\/Number\.html\) number: singular/],
  ["obl\t", /dep\/obl\.html\) oblique/],
  ["1:obl", /from \*\*Dorme\*\* \(1\), .* oblique/],
  ["SpaceAfter", /misc\.html#spaceafter\) space after/],
  ["dormire", /LEMMA.*dictionary form/],
  ["1\tpunct", /HEAD.*depends on/],
  ["2-3", /multiword token/],
  ["2.1", /empty node/],
])("the cell %j is explained", async (cell, explanation) => {
  expect(await hover(SOFA, cell)).toMatch(explanation);
});

test("ISDT's XPOS is not read into another language", async () => {
  expect(await hover(SOFA, "RD", "en")).toMatch(/^\[\*\*XPOS/);
});

test("a word's hover names its head and dependents, and draws the tree in text", async () => {
  const value = await hover(SOFA, "divano");
  expect(value).toContain(
    "**divano** (4) is the *obl* of **Dorme** (1). Dependents: **su** (2) *case*, **il** (3) *det*.",
  );
  expect(value).toMatch(/```text\n[^`]*╰▸┴─┴─ 4 +divano/);
});

test("a comment has no hover", async () => {
  expect(await hover(SOFA, "sent_id")).toBeUndefined();
});

test("with a theme there is a picture, and the user's text stays text", async () => {
  await client.connection.sendNotification("albero/theme", { theme: "dark" });
  const value = (await hover(conlluOf("[a](command:x)<b>/0/root"), "root"))!;
  expect(value).toContain("**\\[a\\]\\(command\\:x\\)\\<b\\>** (1) is the root");
  const picture = Buffer.from(/base64,([^)]+)/.exec(value)![1], "base64").toString();
  expect(picture).toContain(">[a](command:x)&#60;b&#62;<");
});

test("the hover of a word with 3,000 dependents is small enough to be shown", async () => {
  const value = (await hover(
    conlluOf(`capo/0/root ${"parola/1/dep ".repeat(3000).trim()}`),
    "capo",
  ))!;
  expect(value).toContain("is the root");
  expect(value.length).toBeLessThan(20_000);
});
