import childProcess from "node:child_process";
import { once } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { readSentences } from "../../server/src/conllu/read";
import { SHIPPED } from "../../server/src/inference/folder";
import { createParser, type ParserOptions } from "../../server/src/inference/parser";
import type { Parser } from "../../server/src/parse/parser";
import cases from "../fixtures/text.json";

const fork = vi.spyOn(childProcess, "fork");
syncBuiltinESMExports();
const lastWorker = () => fork.mock.results.at(-1)!.value as childProcess.ChildProcess;

const parsers: Parser[] = [];
function parser(options: Partial<ParserOptions> = {}) {
  parsers.push(createParser({ model: "accurate", device: "cpu", threads: 1, ...options }));
  return parsers[parsers.length - 1];
}
afterEach(() => {
  for (const each of parsers.splice(0)) each.close();
  fork.mockClear();
});

async function parse(using: Parser, text: string, signal?: AbortSignal) {
  let conllu = "";
  for await (const sentence of using.parseText([text], { signal })) conllu += sentence.conllu;
  return readSentences(conllu);
}

const LONG_TEXT = "Il gatto della vicina dorme sul divano. ".repeat(3000);

test.each(SHIPPED)("to %s an inflected verb is no lemma", async (model) => {
  const [{ words }] = await parse(parser({ model }), "VIENI QUI!");
  expect(words[0].lemma).toBe("venire");
});

test.each(SHIPPED)("%s annotates alike whatever the threads and the text around", async (model) => {
  const texts = cases.map(({ text }) => text);
  const rows = async (using: Parser, text: string) =>
    (await parse(using, text)).map(({ words }) => words.map((word) => word.text));
  const alone = parser({ model });
  const apart = [];
  for (const text of texts) apart.push(...(await rows(alone, text)));
  expect(await rows(parser({ model, threads: 3, processes: 2 }), texts.join("\n\n"))).toEqual(
    apart,
  );
});

test.each(SHIPPED)("%s parses a sentence longer than its window whole", async (model) => {
  const [sentence, ...more] = await parse(
    parser({ model }),
    `Vedo ${"il cane nero, la casa e ".repeat(130)}il mare.`,
  );
  expect(more).toEqual([]);
  expect(sentence.words).toHaveLength(914);
  expect(sentence.words.filter(({ head }) => head === "0")).toHaveLength(1);
  const articles = sentence.words.filter(({ form }) => form === "il" || form === "la");
  expect(articles.filter(({ id, head }) => Number(head) !== Number(id) + 1)).toEqual([]);
});

test("each word's likeliest heads come first, with their relations", async () => {
  const choices = await parser().headChoices(["Il", "gatto", "dorme"]);
  expect(choices.map(([{ head, relation }]) => `${head} ${relation}`)).toEqual([
    "2 det",
    "3 nsubj",
    "0 root",
  ]);
  for (const heads of choices)
    expect(heads.reduce((sum, each) => sum + each.probability, 0)).toBeCloseTo(1);
});

test("the model loads on first use, ends when idle, and comes back", async () => {
  const states: string[] = [];
  const using = parser({ idleSeconds: 0.2, onStatus: ({ state }) => states.push(state) });
  expect(fork).not.toHaveBeenCalled();
  await parse(using, "Piove.");
  await once(lastWorker(), "exit");
  expect(await parse(using, "Piove.")).toHaveLength(1);
  expect(states).toEqual(["loading", "ready", "idle", "loading", "ready"]);
});

test("a crash fails the parse in hand with its cause, and the next one starts anew", async () => {
  const using = parser();
  await parse(using, "Piove.");
  const parsing = parse(using, LONG_TEXT);
  lastWorker().kill("SIGKILL");
  await expect(parsing).rejects.toThrow(/ended unexpectedly \(SIGKILL\)/);
  expect(await parse(using, "Piove.")).toHaveLength(1);
});

test("a cancelled parse stops, and the same process serves the next", async () => {
  const using = parser();
  await parse(using, "Piove.");
  await expect(parse(using, LONG_TEXT, AbortSignal.timeout(100))).rejects.toThrow(/abort/i);
  expect(await parse(using, "Piove.")).toHaveLength(1);
  expect(fork).toHaveBeenCalledOnce();
});

test("a long job looks for a GPU before it starts the CPU's processes, once", async () => {
  vi.stubEnv("VK_DRIVER_FILES", "none.json");
  onTestFinished(() => void vi.unstubAllEnvs());
  const options = { model: "fast", threads: 2, processes: 2, expectedWords: 1e7 };
  expect(await parse(parser({ ...options, device: "auto" }), "Piove.")).toHaveLength(1);
  expect(fork).toHaveBeenCalledTimes(1 + options.processes);
});

test("a model that cannot load says why, in the status too", async () => {
  const using = parser({ model: "test/fixtures" });
  await expect(parse(using, "Piove.")).rejects.toThrow(/has no model.json/);
  expect(using.status).toMatchObject({
    state: "failed",
    reason: expect.stringContaining("model.json"),
  });
});

test("the output follows guidelines that are newer than its training data", async () => {
  const [{ words }] = await parse(parser(), "È partito, anche se i conti verrebbero pagati.");
  const word = (form: string) => words.find((each) => each.form === form);
  expect(word("verrebbero")).toMatchObject({ upos: "AUX", lemma: "venire" });
  expect([word("anche")?.feats, word("se")?.deprel]).toEqual(["ExtPos=SCONJ", "fixed"]);
});

test.each(SHIPPED)("to %s emoji are symbols", async (model) => {
  const [{ words }] = await parse(parser({ model }), "Che bella giornata 😀 a Roma 🎉");
  expect(words.filter(({ upos }) => upos === "SYM").map(({ form }) => form)).toEqual(["😀", "🎉"]);
});

test.each(SHIPPED)("%s reads an apostrophe typed for an accent", async (model) => {
  const lemmas = async (text: string) =>
    (await parse(parser({ model }), text))[0].words.map(({ lemma }) => lemma);
  expect(await lemmas("La citta' e' cosi' grande perche' puo' crescere un po' di piu'.")).toEqual(
    await lemmas("La città è così grande perché può crescere un po' di più."),
  );
});

test("short imperatives and addresses get sensible lemmas", async () => {
  const sentences = await parse(
    parser(),
    "Dammi il pane. Dimmelo subito. Vedi https://example.org/a oggi.",
  );
  const lemmas = sentences.flatMap(({ words }) => words.map(({ lemma }) => lemma));
  expect(lemmas).toEqual(expect.arrayContaining(["dare", "dire", "https://example.org/a"]));
});
