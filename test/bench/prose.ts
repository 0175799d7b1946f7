/** How quickly a hover is answered in a text, while the parser is still going through it. */
import { readFileSync } from "node:fs";
import { TextDocument } from "vscode-languageserver-textdocument";
import { TestClient } from "../lsp/client";
import type { Input } from "./inputs";
import { spread } from "./session";
import type { Table } from "./table";
import { observe, repeat } from "./timing";

const TURNS = 40;

export async function benchProse(table: Table, input: Input, languageId: string): Promise<void> {
  const client = await TestClient.start();
  const uri = "untitled:text";
  const text = readFileSync(input.text, "utf8");
  const document = TextDocument.create(uri, languageId, 1, text);
  const words = [...text.matchAll(/\p{L}{4,}/gu)];
  await client.open(uri, text, languageId);
  await client.notification<{ state: string }>("albero/status", ({ state }) => state === "ready");
  for (const typed of ["", "x"]) {
    const name = `\`textDocument/hover\` in ${languageId}${typed && ", just after an edit"}`;
    await table.fill(name, input.size, () =>
      repeat(TURNS, async (turn) => {
        const start = document.positionAt(spread(words, turn).index);
        const end = { ...start, character: start.character + 1 };
        // A letter is replaced, so that the other words stay where they are.
        if (typed) await client.change(uri, typed, { start, end });
        return observe(client.process.pid!, async () => {
          const hover = await client.hover(uri, end.line, end.character);
          if (!hover) throw new Error("No hover came.");
        });
      }),
    );
  }
  await client.stop();
}
