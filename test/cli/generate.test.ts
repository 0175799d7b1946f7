import { expect, test } from "vitest";
import { albero, folderWith } from "./run-albero";

test.each([
  [["--length", "0"], /whole number from 1/],
  [["--temperature", "-1"], /number from 0/],
  [["--top-k", "1.5"], /whole number from 1/],
  [["--top-p", "1.1"], /up to 1/],
  [["--seed", "x"], /whole number from 0/],
  [["--perplexity", "a.txt", "--seed", "1"], /cannot be used with/],
  [["--perplexity", "a.txt"], /a.txt: there is no such file/],
  [["--prompt", "Era", "--model", "nowhere"], /nowhere is not a generator/],
  [["--model", "newer"], /format 99.*Update Albero/],
  [["--model", "broken"], /cpu.onnx cannot be loaded/],
])("generate %j fails in one line", (args, message) => {
  const cwd = folderWith({
    "newer/generator.json": '{ "format": 99 }',
    "broken/generator.json": '{ "format": 1, "alphabet": ["a"], "state": [1] }',
  });
  const { status, stdout, stderr } = albero(["generate", ...args], { cwd });
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});

test("a text too long to score is refused before any of it is read", () => {
  const { status, stderr } = albero(["generate", "--perplexity", "-"], {
    input: "a".repeat(5e6 + 1),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("over 5000000 characters")]);
});

const generate = (...args: string[]) => albero(["generate", ...args]).stdout;

test("the shipped model continues any prompt, and a seed repeats its text", () => {
  const prompt = "Era una notte 🌙 di 月";
  const [first, again, other] = ["7", "7", "8"].map((seed) =>
    generate("--prompt", prompt, "--length", "150", "--seed", seed),
  );
  expect(first).toMatch(new RegExp(`^${prompt}[^]{150}\n$`));
  expect([again === first, other === first]).toEqual([true, false]);
});

test("it finds Italian likelier than the same letters backwards", () => {
  const text = "La ragazza aprì la finestra e guardò a lungo la strada deserta.";
  const [ahead, back] = [text, [...text].reverse().join("")].map((input) => {
    const { stdout } = albero(["generate", "--perplexity", "-"], { input });
    return Number(/Bits per character +([\d.]+)/.exec(stdout)![1]);
  });
  expect(ahead).toBeLessThan(2);
  expect(back).toBeGreaterThan(4);
});
