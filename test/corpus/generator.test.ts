/** Trains a tiny generator on a made-up text, so it needs Python but no data. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readJson } from "../../server/src/cli/training/files";
import { textOf } from "../../server/src/dataset/characters";
import { draws } from "../../server/src/generate/sample";
import { continueText } from "../../server/src/inference/generator";
import { albero } from "../cli/run-albero";

const SLOTS = [
  ["il gatto", "un cane", "la volpe"],
  ["dorme", "corre", "salta"],
  ["qui", "laggiù", "fuori"],
];

const top = mkdtempSync(join(tmpdir(), "albero-"));
const [text, unseen, lexicon, run] = ["text", "unseen", "lexicon", "run"].map((name) =>
  join(top, name),
);
const model = join(run, "model");
afterAll(() => rmSync(top, { recursive: true }));

function train(scored: string) {
  const command = ["--import=tsx", "server/src/cli/training/main.ts", "generator", "tiny", run];
  const files = ["--text", text, "--unseen", scored, "--lexicon", lexicon];
  return spawnSync(process.execPath, [...command, ...files], { encoding: "utf8" });
}

const generate = (...args: string[]) => albero(["generate", "--model", model, ...args]).stdout;
const figure = (report: string, name: string) =>
  parseFloat(report.slice(report.indexOf(name) + name.length));

let trained: ReturnType<typeof train>;
beforeAll(() => {
  const random = draws(1);
  const sentence = () => SLOTS.map((slot) => slot[Math.floor(3 * random())]).join(" ");
  const lines = (length: number) => Array.from({ length }, sentence).join(".\n");
  const words = SLOTS.flat().flatMap((phrase) => phrase.split(" "));
  writeFileSync(text, lines(200));
  writeFileSync(unseen, lines(20));
  writeFileSync(lexicon, words.map((word) => `${word}\t${word}\tX\n`).join(""));
  trained = train(unseen);
  expect(trained.status, trained.stderr).toBe(0);
});

test("it learns the words of its text, and the report says so", () => {
  expect(figure(trained.stdout, "In the lexicon (%)")).toBeGreaterThan(95);
  expect(figure(trained.stdout, "Bits per character")).toBeLessThan(0.5);
  expect(readFileSync(join(run, "sample.txt"), "utf8")).toHaveLength(10_000);
});

test("TypeScript finds as many bits in the held-out text as PyTorch did", () => {
  const wanted = Number([...trained.stderr.matchAll(/"bits": ([\d.]+)/g)].at(-1)![1]);
  const dev = textOf(readFileSync(join(run, "dev.bin")), readJson(join(run, "alphabet.json")));
  const { stdout } = albero(["generate", "--model", model, "--perplexity", "-"], { input: dev });
  expect(figure(stdout, "Characters")).toBe(dev.length - 1);
  expect(figure(stdout, "Bits per character")).toBeCloseTo(wanted, 1);
});

test("a text that is trained on is not scored as unseen", () => {
  expect(train(text).stderr).toMatch(/also a training text/);
});

test("a seed repeats the output, whatever its length, and another does not", () => {
  const long = generate("--seed=0", "--length=350");
  expect(long).toHaveLength(351);
  expect(generate("--seed=0", "--length=150")).toBe(`${long.slice(0, 150)}\n`);
  expect(generate("--seed=1", "--length=350")).not.toBe(long);
});

test.each(["--temperature=0", "--top-k=1", "--top-p=0.001"])(
  "%s leaves nothing to chance",
  (option) => {
    expect(generate(option, "--length=100")).toBe(generate("--temperature=0", "--length=100"));
  },
);

test("a prompt is continued, even after characters that the model never saw", () => {
  const prompt = "Ж 猫 🐈\nil gatto corre qui.\nla vol";
  expect(generate("--prompt", prompt, "--length=3", "--top-k=1")).toBe(`${prompt}pe \n`);
});

test("text comes in pieces, and a cancelled one stops", async () => {
  const controller = new AbortController();
  const options = { model, length: 1e9, temperature: 1, signal: controller.signal };
  const pieces = continueText("", options);
  expect((await pieces.next()).value).toHaveLength(100);
  controller.abort();
  await expect(pieces.next()).rejects.toThrow(/abort/);
});
