import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import type { Figure, ParserStatus } from "../../server/src/protocol";
import { TestClient } from "./client";

const URI = "untitled:/it_server-ud-dev.conllu";
const BROKEN = readFileSync("examples/it_broken-ud-dev.conllu", "utf8");

async function start(initialize?: object): Promise<TestClient> {
  const client = await TestClient.start(initialize);
  onTestFinished(() => client.stop());
  return client;
}

test("the clean example has no problems, and checking it loads no model", async () => {
  const client = await start();
  await client.open(URI, readFileSync("examples/it_esempi-ud-dev.conllu", "utf8"));
  expect(await client.diagnostics(URI)).toEqual([]);
  expect(await client.hover(URI, 4, 0)).not.toBeNull();
  expect(await client.notification<ParserStatus>("albero/status")).toEqual({
    state: "idle",
    model: "accurate",
  });
});

test("the figure at a position has its sentence's words, places and problems", async () => {
  const client = await start();
  await client.open(URI, BROKEN);
  const line = BROKEN.split("\n").findIndex((text) => text.includes("\tgatto\t"));
  const position = { line, character: 0 };
  const figure = await client.connection.sendRequest<Figure>("albero/figure", {
    uri: URI,
    position,
  });
  expect(figure.diagram).toMatchObject({ id: "cycle", text: "Il gatto dorme sul divano." });
  expect(figure.wordRanges[1].start).toEqual(position);
  expect(figure.problems.map(({ code, range }) => [code, range.start.line])).toEqual([
    ["non-tree", line - 1],
    ["non-tree", line],
  ]);
});

test("sentence starts are given for the lines asked, even past the end", async () => {
  const client = await start();
  await client.open(URI, "1\ta\n\n1\tb\n2\tc\n\n1\td\n\n");
  const starts = (from: number, to: number) =>
    client.connection.sendRequest("albero/sentenceStarts", { uri: URI, from, to });
  expect(await starts(0, 1)).toEqual([0]);
  expect(await starts(3, 500)).toEqual([2, 5]);
});

test("a wrong setting is named and ignored, and the others hold", async () => {
  const albero = { validation: { level: "high", ignore: ["non-tree"] } };
  const client = await start({ initializationOptions: { albero } });
  const { message } = await client.notification<{ message: string }>("window/showMessage");
  expect(message).toMatch(/^The setting albero\.validation\.level is ignored\./);
  await client.open(URI, BROKEN);
  const codes = (await client.diagnostics(URI)).map(({ code }) => code);
  expect(codes).toContain("multiple-roots");
  expect(codes).not.toContain("non-tree");
});

test("a document of another language is left alone", async () => {
  const client = await start();
  await client.open("untitled:a.py", "print(1)", "python");
  await client.change("untitled:a.py", "print(2)");
  expect(await client.hover("untitled:a.py", 0, 1)).toBeNull();
  expect(
    await client.codeActions("untitled:a.py", {
      start: { line: 0, character: 0 },
      end: { line: 0, character: 1 },
    }),
  ).toEqual([]);
  expect(client.notifications.map(({ method }) => method)).toEqual(["albero/status"]);
});
