import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { rowsOf, withLook } from "../../server/src/draw/look";
import { drawSvg } from "../../server/src/draw/svg";
import type { Figure, Position } from "../../server/src/protocol";
import { TestClient } from "./client";

/** ALBERO_EDITS=10000 makes the long run. */
const EDITS = Number(process.env.ALBERO_EDITS ?? 400);
const COMPARE_EVERY = 20;
/** Left to itself, the text would soon have no whole sentence. */
const UNDO_EVERY = 200;

const TEXT = ["examples/it_broken-ud-dev.conllu", "test/fixtures/workbench.conllu"]
  .map((path) => readFileSync(path, "utf8"))
  .join("");
const [TYPED, FRESH] = ["typed", "fresh"].map((at) => `untitled:/${at}/it_a-ud-dev.conllu`);
const KEYS = [..."0123459-._|:=# \t\t\n\naè😀", "", "", "", "\n\n", "\r\n"];
const OTHER_REQUESTS = ["hover", "completion", "codeAction", "inlayHint", "documentHighlight"];

const TOPICS = ["lemma", "upos", "feats", "head", "deprel", "deps", "actions", "split", "expand"];

const edit = fc.record({
  place: fc.nat(),
  /** Most real mistakes are at the start of a cell or a line. */
  after: fc.constantFrom("", "\t", "\t", "\n"),
  removed: fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 5, 60),
  typed: fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...KEYS) },
    { weight: 1, arbitrary: fc.constantFrom(...TEXT.split(/(?<=\n)/)) },
  ),
  request: fc.constantFrom(...OTHER_REQUESTS),
  topic: fc.constantFrom(...TOPICS),
  look: fc.record({ topDown: fc.boolean(), enhanced: fc.boolean(), features: fc.boolean() }),
});

test(
  `${EDITS} random edits under a preview give the diagnostics and trees of a fresh open`,
  async () => {
    const client = await TestClient.start();
    onTestFinished(() => client.stop());
    const figureAt = (uri: string, position: Position) =>
      client.connection.sendRequest<Figure | null>("albero/figure", { uri, position });
    let text = TEXT;
    const failures = new Map<string, object>();
    const ask = (method: string, params: object) =>
      client.connection
        .sendRequest(method, params)
        .catch(({ message }: Error) => failures.set(message, { params, text }));
    await client.open(TYPED, text);

    const edits = await fc.sample(fc.noBias(edit), { seed: 1, numRuns: EDITS });
    for (const [index, { place, after, removed, typed, request, topic, look }] of edits.entries()) {
      if (index % UNDO_EVERY === 0) await client.change(TYPED, (text = TEXT));
      const document = TextDocument.create(TYPED, "conllu", 0, text);
      const offset = text.lastIndexOf(after, place % text.length) + after.length;
      const [start, end] = [offset, offset + removed].map((at) => document.positionAt(at));
      const range = { start, end };
      text = TextDocument.applyEdits(document, [{ range, newText: typed }]);
      await client.change(TYPED, typed, range);

      const figure = await figureAt(TYPED, start);
      if (figure) {
        const svg = drawSvg(rowsOf(withLook(figure.diagram, look), look, 600));
        expect(svg).not.toMatch(/NaN|undefined|Infinity/);
        const word = figure.diagram.words.find(
          ({ line }) => figure.source!.line + line === start.line,
        );
        if (word) await ask("albero/menu", { ...figure.source, question: { id: word.id, topic } });
      }
      const context = { diagnostics: [] };
      const params = { textDocument: { uri: TYPED }, position: start, range, context };
      await ask(`textDocument/${request}`, params);

      if ((index + 1) % COMPARE_EVERY !== 0) continue;
      await client.open(FRESH, text);
      expect(await client.diagnostics(TYPED)).toEqual(await client.diagnostics(FRESH));
      const fresh = await figureAt(FRESH, start);
      expect({ ...figure, source: undefined }).toEqual({ ...fresh, source: undefined });
      await client.close(FRESH);
      client.notifications.length = 0;
    }
    expect(failures).toEqual(new Map());
  },
  EDITS * 300,
);
