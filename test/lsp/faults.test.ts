import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  CancellationTokenSource,
  LSPErrorCodes,
  Range,
  type InlayHint,
  type MarkupContent,
} from "vscode-languageserver";
import { refusal } from "../../server/src/draw/diagram";
import type { Figure, Parse } from "../../server/src/protocol";
import { childrenOf, expectToEnd } from "../processes";
import { conlluOf } from "../unit/drawn";
import { TestClient } from "./client";

const START = { line: 0, character: 0 };

describe.runIf(process.platform === "linux")("in the middle of a parse", () => {
  async function parsing() {
    const albero = { parser: { model: "fast", device: "cpu" } };
    const client = await TestClient.start({ initializationOptions: { albero } });
    onTestFinished(() => void client.process.kill());
    const parse = (text: string) =>
      client.connection.sendRequest<Parse>("albero/parse", { text, start: START, job: 1 });
    const outcome = parse("Il gatto dorme.\n\n".repeat(100_000)).catch((error: Error) => error);
    await client.notification("albero/progress");
    return { client, parse, outcome, workers: childrenOf(client.process) };
  }

  test("an editor that goes away leaves no process", async () => {
    const { client, workers } = await parsing();
    client.process.stdin.destroy();
    client.process.stdout.destroy();
    await once(client.process, "exit");
    await expectToEnd(workers);
  });

  test("a killed model is named, and the next parse works", async () => {
    const { parse, outcome, workers } = await parsing();
    // Held first, so that it dies with a job in hand.
    process.kill(workers[0], "SIGSTOP");
    await setTimeout(500);
    process.kill(workers[0], "SIGKILL");
    expect(await outcome).toMatchObject({ message: expect.stringContaining("(SIGKILL)") });
    expect((await parse("Piove.")).sentences[0].conllu).toContain("# text = Piove.");
  });
});

describe("an open treebank", () => {
  let client: TestClient;
  let opened = 0;
  beforeAll(async () => void (client = await TestClient.start()));
  afterAll(() => client.stop());

  async function open(text: string, language = "it") {
    const uri = `untitled:/${language}_t${++opened}-ud-dev.conllu`;
    await client.open(uri, text);
    const place = { position: { line: 1, character: 2 }, range: Range.create(0, 0, 9, 0) };
    const source = { uri, version: 1, line: 1 };
    const ask = <T>(method: string, params = {}) =>
      client.connection.sendRequest<T>(method, {
        textDocument: { uri },
        ...place,
        ...source,
        ...params,
      });
    const hover = async () =>
      (await ask<{ contents: MarkupContent }>("textDocument/hover")).contents.value;
    return { uri, ask, hover };
  }

  test("with a chain 100,000 deep is checked and explained, and the rest is refused", async () => {
    const chain = conlluOf(Array.from({ length: 100_000 }, (_, at) => `a/${at}/dep`).join(" "));
    const { uri, ask, hover } = await open(chain);
    expect(await client.diagnostics(uri)).toHaveLength(1000);
    expect(await hover()).toContain("**a** (2) is the *dep* of **a** (1)");
    const figure = await ask<Figure>("albero/figure");
    expect(refusal(figure.diagram)).toMatch(/has 100000 words/);
    expect(JSON.stringify(figure).length).toBeLessThan(20_000);
    for (const method of ["codeAction", "inlayHint", "documentHighlight"]) {
      expect(await ask(`textDocument/${method}`, { context: { diagnostics: [] } })).toEqual([]);
    }
    expect(await ask("albero/change", { change: { kind: "attach", id: "3", head: "1" } })).toEqual({
      refusal: expect.stringContaining("over 4000 lines"),
    });
    await ask("albero/compare", { other: { name: "b", text: chain.replaceAll("dep", "obj") } });
    expect(await client.notification("albero/suggestions")).toMatchObject({ summary: { left: 1 } });
    await client.close(uri);
  });

  test.each([
    ["albero/search", { request: "pattern { X [upos] }", most: 1 }],
    ["albero/changeMatches", { request: "pattern { X [upos] }", assignments: "X.lemma=b" }],
    ["albero/statistics", {}],
  ])("gives up %s when it is cancelled", async (method, params) => {
    const { uri } = await open(conlluOf("a/0/root/X").repeat(10_000));
    const cancellation = new CancellationTokenSource();
    const files = [{ uri, name: "a" }];
    const answer = client.connection.sendRequest(method, { files, ...params }, cancellation.token);
    cancellation.cancel();
    await expect(answer).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  });

  test("whose first word has the id 0 still gets its fixes", async () => {
    const { ask } = await open(conlluOf("a/0/root").replace("1", "0"));
    const range = Range.create(0, 0, 0, 0);
    expect(
      await ask("textDocument/codeAction", { range, context: { diagnostics: [] } }),
    ).toContainEqual(expect.objectContaining({ kind: "quickfix" }));
  });

  test("with a word of a megabyte has a small hover", async () => {
    const { hover } = await open(conlluOf(`a/0/root ${"b".repeat(1e6)}/1/dep`));
    expect((await hover()).length).toBeLessThan(1000);
  });

  test("that is asked for the hints of all its lines gives those around the last edit", async () => {
    const { uri, ask } = await open(conlluOf("a/0/root b/1/dep").repeat(3000));
    await client.change(uri, "c", Range.create(6000, 2, 6000, 3));
    const range = Range.create(0, 0, 9000, 0);
    const lines = (await ask<InlayHint[]>("textDocument/inlayHint", { range })).map(
      ({ position }) => position.line,
    );
    expect([Math.min(...lines), Math.max(...lines)]).toEqual([4000, 7999]);
  });

  test("cannot close the fence around a hover's tree", async () => {
    const rows = conlluOf("x/_/_ [a](command:x)/_/_").replace("1\tx", "```\t ");
    const { hover } = await open(rows);
    const [, fenced] = (await hover()).split("```text\n");
    expect(fenced).toContain("[a](command:x)");
    expect(fenced.search(/^ *```+ *$/m)).toBe(fenced.length - 3);
  });

  test("cannot put a link in a notification", async () => {
    const uri = "untitled:/[a](command:x).conllu";
    await client.open(uri, conlluOf("a/0/root"));
    await client.connection.sendNotification("albero/setLanguage", { uri, language: "en" });
    const review = { command: "albero.switchReview", arguments: [uri, true] };
    await client.connection.sendRequest("workspace/executeCommand", review);
    const { message } = await client.notification<{ message: string }>("window/showMessage");
    expect(message).toContain("[a]\u200b(command:x)");
  });
});
