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
