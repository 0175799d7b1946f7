/** How quickly a hover is answered in a novel, while the parser is still going through it. */
import { readFileSync } from "node:fs";
import { TextDocument } from "vscode-languageserver-textdocument";
import { dataPath } from "../corpus/data";
import { TestClient } from "../lsp/client";
import { row } from "./annotating";
import { milliseconds } from "./timing";

/** Together they have 103,000 words. */
const NOVELS = ["collodi-pinocchio.txt", "salgari-i-pirati-della-malesia.txt"];
const PLACES = 40;
const TARGET = 150;

/** From the end backwards, so that no place has been parsed before. */
async function timeHovers(text: string, languageId: string): Promise<Record<string, object>> {
  const client = await TestClient.start();
  const uri = "untitled:novel";
  const document = TextDocument.create(uri, languageId, 1, text);
  await client.open(uri, text, languageId);
  await client.notification<{ state: string }>("albero/status", ({ state }) => state === "ready");
  const words = [...text.matchAll(/\p{L}{4,}/gu)];
  const [reading, typing]: number[][] = [[], []];
  for (let place = PLACES; place > 0; place--) {
    const { index } = words[Math.floor(((words.length - 1) * (PLACES + place)) / (2 * PLACES))];
    const at = document.positionAt(index);
    const hover = async () => {
      if (!(await client.hover(uri, at.line, at.character))) throw new Error("No hover came.");
    };
    reading.push(await milliseconds(hover));
    await client.change(uri, "molto ", { start: at, end: at });
    typing.push(await milliseconds(hover));
  }
  await client.stop();
  return {
    [`hover in a novel, ${languageId}`]: row(reading, TARGET),
    [`just after an edit, ${languageId}`]: row(typing, TARGET),
  };
}

export async function benchProse(): Promise<void> {
  const text = NOVELS.map((name) => readFileSync(dataPath("novels", name), "utf8")).join("\n\n");
  console.table({
    ...(await timeHovers(text, "plaintext")),
    ...(await timeHovers(text, "markdown")),
  });
}
