import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Charts, Edits, SearchResult } from "../../server/src/protocol";
import { TestClient } from "./client";

const TEXT = readFileSync("examples/it_esempi-ud-dev.conllu", "utf8");
const SUBJECTS = "pattern { V -[nsubj]-> S }";
const folder = mkdtempSync(join(tmpdir(), "albero-"));
const [open, closed, gone] = ["open", "closed", "gone"].map((name) => ({
  name,
  uri: pathToFileURL(join(folder, `${name}.conllu`)).href,
}));
let client: TestClient;

const send = <T>(method: string, params: object) =>
  client.connection.sendRequest<T>(`albero/${method}`, params);
const search = (params: object) =>
  send<SearchResult>("search", { files: [open], request: SUBJECTS, most: 10, ...params });

beforeAll(async () => {
  writeFileSync(join(folder, "open.conllu"), "");
  writeFileSync(join(folder, "closed.conllu"), TEXT.replace("\tgatto\tgatto", " gatto gatto"));
  client = await TestClient.start();
  await client.open(open.uri, TEXT);
});
afterAll(async () => {
  await client.stop();
  rmSync(folder, { recursive: true });
});

test("a search reads open files as they are in the editor, and leaves out broken sentences", async () => {
  expect(await search({ files: [open, closed], most: 1 })).toMatchObject({
    matches: 7,
    sentences: 5,
    hits: [
      {
        file: open,
        line: 6,
        before: "Il vecchio ",
        match: "[S albero] [V cresce] ",
        nodes: [7, 6],
      },
    ],
    warning: "Left out 1 broken sentence. closed, line 36: this is not a line of CoNLL-U.",
  });
  expect(await search({ files: [gone] })).toEqual({ refusal: "gone cannot be read (ENOENT)." });
});

test.each(["latin1", "utf16le"] as const)("a closed file in %s is refused", async (encoding) => {
  const path = join(folder, "old.conllu");
  writeFileSync(
    path,
    (encoding === "latin1" ? "" : "\ufeff") + TEXT.replace("gatto", "città"),
    encoding,
  );
  const files = [open, { name: "old", uri: pathToFileURL(path).href }];
  const refused = { refusal: "old is not UTF-8 text. Open it, and save it as UTF-8." };
  expect(await search({ files })).toEqual(refused);
  expect(await send("statistics", { files })).toEqual(refused);
});

test("matches are counted by a key, and narrowed to one of its values", async () => {
  expect(await search({ key: "S.upos", value: "PRON" })).toMatchObject({
    counts: [
      ["NOUN", 3],
      ["PRON", 1],
    ],
    matches: 1,
    hits: [{ match: "[S che] [V parla] " }],
  });
});

test("a mistake is refused with its input and its place", async () => {
  expect(await search({ request: "pattern { V -> }" })).toMatchObject({
    at: { input: "request", offset: 15 },
  });
  expect(await search({ key: "X.upos" })).toMatchObject({ at: { input: "key", offset: 0 } });
});

test("a change of every match is made for one version, or refused as a whole", async () => {
  const change = (assignments: string, files = [open]) =>
    send<Edits[]>("changeMatches", { files, request: SUBJECTS, assignments });
  const [{ version, edits }] = await change("S.deprel = csubj");
  expect(version).toBe(1);
  expect(TextDocument.applyEdits(TextDocument.create("", "", 1, TEXT), [...edits])).toBe(
    TEXT.replaceAll("\tnsubj\t", "\tcsubj\t"),
  );
  expect(await change("V.head = S")).toEqual({
    refusal: expect.stringMatching(/^open, line 1: .*cycle/),
  });
  expect(await change("S.upos = X", [open, closed])).toEqual({
    refusal: expect.stringContaining("closed cannot be opened"),
  });
});

test("each bar of the statistics has the search that finds what it counts", async () => {
  const files = [open, closed];
  const { charts, shared, sizes } = await send<Charts>("statistics", { files });
  expect(sizes.map(({ sentences }) => sentences)).toEqual([4, 3]);
  expect(shared.count).toBe(3);
  for (const { pattern, count } of charts.flatMap(({ bars }) => bars)) {
    expect((await search({ files, request: pattern })).matches, pattern).toBe(count);
  }
});

test("a sentence's derivation ends with its last configuration", async () => {
  const source = { uri: open.uri, version: 1, line: 0 };
  expect(await send("derivation", { ...source, system: "arc-standard" })).toMatchObject({
    steps: { length: 16 },
    end: { stack: [0], next: 9 },
  });
});
