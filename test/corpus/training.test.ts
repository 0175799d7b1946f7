/** Trains on the example treebank over tiny random encoders, so it needs Python but no download. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readWords, writeRun } from "../../server/src/cli/training/files";
import { loadModel } from "../../server/src/inference/runtime";
import { OUTPUTS, type Output } from "../../server/src/parse/network";
import { scoreSentences, scoresOf, type ScoredWord } from "../../server/src/parse/score";
import { albero } from "../cli/run-albero";

const TREEBANK = "examples/it_esempi-ud-dev.conllu";
const sentences = readWords(TREEBANK);
const forms = sentences.map((words) => words.map(({ form }) => form));
const letters = [...new Set(forms.flat().join(""))];

const top = mkdtempSync(join(tmpdir(), "albero-"));
afterAll(() => rmSync(top, { recursive: true }));

const BLANK = { normalizer: null, post_processor: null, decoder: null, added_tokens: [] };
const UNIGRAMS = ["<s>", "<pad>", "</s>", "<unk>", "▁", "▁Il", "▁Это", ...letters];
const WORD_PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", ...letters.flatMap((c) => [c, `##${c}`])];
const FAMILIES = {
  roberta: {
    config: { pad_token_id: 1, max_position_embeddings: 514, vocab_size: UNIGRAMS.length },
    pre_tokenizer: { type: "Metaspace", replacement: "▁", add_prefix_space: true },
    model: { type: "Unigram", unk_id: 3, vocab: UNIGRAMS.map((piece) => [piece, -1]) },
  },
  bert: {
    config: { pad_token_id: 0, max_position_embeddings: 512, vocab_size: WORD_PIECES.length },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(WORD_PIECES.map((piece, id) => [piece, id])),
    },
  },
};
type Family = keyof typeof FAMILIES;

const encoderOf = (family: Family) => join(top, family);
const runOf = (family: Family) => join(top, `${family}-run`);

function python(...args: string[]) {
  const env = { ...process.env, PYTHONPATH: "models/training" };
  return execFileSync("python", args, { env, encoding: "utf8", maxBuffer: Infinity });
}

beforeAll(() => {
  const size = { hidden_size: 32, intermediate_size: 64, num_attention_heads: 2 };
  for (const [family, { config, ...tokenizer }] of Object.entries(FAMILIES)) {
    writeRun(join(top, family), {
      "config.json": [
        { ...config, ...size, num_hidden_layers: 2, hidden_act: "gelu", model_type: family },
      ],
      "tokenizer.json": [{ ...BLANK, ...tokenizer }],
    });
    python("test/corpus/tiny_encoder.py", join(top, family));
  }
});

function experiment(preset: string, family: Family, ...more: string[]) {
  const command = ["--import=tsx", "server/src/cli/training/main.ts", "experiment"];
  const given = ["--train", TREEBANK, "--dev", TREEBANK, "--encoder", encoderOf(family), ...more];
  const args = [...command, preset, runOf(family), ...given];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

/** For each output, the largest gap between TypeScript and PyTorch, as a share of the largest score. */
async function gaps(preset: string, family: Family, seedFolder: string) {
  const args = [preset, encoderOf(family), runOf(family), seedFolder];
  const wanted: Record<Output, number[]> = JSON.parse(
    python("test/corpus/pytorch_scores.py", ...args),
  );
  const model = await loadModel({ folder: join(seedFolder, "model"), device: "cpu", threads: 1 });
  const scored: ScoredWord[][] = [];
  for await (const finished of scoreSentences(model, forms, sentences)) {
    finished.forEach((words, index) => (scored[index] = words));
  }
  const largest = (values: number[]) => values.reduce((a, b) => Math.max(a, Math.abs(b)), 0);
  return OUTPUTS.map((name) => {
    const ours = scored
      .flat()
      .flatMap((word) => [
        ...scoresOf(word, name).slice(0, name === "arcs" ? word.end : undefined),
      ]);
    expect(ours).toHaveLength(wanted[name].length);
    return largest(ours.map((score, at) => score - wanted[name][at])) / largest(wanted[name]);
  });
}

describe("the tiny preset", () => {
  const seed = (number: number) => join(runOf("roberta"), `tiny-40-epochs/seed-${number}`);
  const run = () => experiment("tiny", "roberta", "--seeds=2", "--epochs=40");
  const parse = (input: string, ...args: string[]) =>
    albero(["parse", "--model", join(seed(1), "model"), ...args], { input });
  let first: ReturnType<typeof run>;
  beforeAll(() => {
    first = run();
    expect(first.status, first.stderr).toBe(0);
  });

  test("learns, and the table has the mean and deviation of its seeds", () => {
    const [a, b] = [1, 2].map((number): number => {
      const file = join(seed(number), "it_esempi-ud-dev-greedy.json");
      return JSON.parse(readFileSync(file, "utf8")).LAS;
    });
    expect(Math.min(a, b)).toBeGreaterThan(15);
    const [mean, deviation] = [(a + b) / 2, Math.abs(a - b) / Math.SQRT2];
    expect(first.stdout).toContain(`2  ${mean.toFixed(2)} ± ${deviation.toFixed(2)}`);
  });

  test("stops five epochs after its best, and runs the frozen encoder once", () => {
    const [, last, best] = /epoch (\d+) dev .*\n.*stopped early: epoch (\d+)/.exec(first.stderr)!;
    expect(Number(last) - Number(best)).toBe(5);
    expect(first.stderr.match(/encoding \d+ sentences/g)).toHaveLength(1);
  });

  test("scores in TypeScript as in PyTorch", async () => {
    expect(Math.max(...(await gaps("tiny", "roberta", seed(1))))).toBeLessThan(1e-4);
  });

  test("takes shortcuts in training that change no output and no gradient", () => {
    const found = JSON.parse(python("test/corpus/training_shortcuts.py", runOf("roberta")));
    expect(Math.max(found.lstm, found.spelling)).toBeLessThan(1e-4);
  });

  test("resumes where it was, and does nothing twice", () => {
    const [model, best] = [join(seed(2), "model"), join(seed(2), "best.pt")];
    const saved = statSync(best).mtimeMs;
    renameSync(model, `${model}.partial`);
    const again = run();
    expect(again.stdout).toBe(first.stdout);
    expect(again.stderr).not.toMatch(/step|encoding/);
    expect([statSync(model).isDirectory(), statSync(best).mtimeMs]).toEqual([true, saved]);
  });

  test("refuses a run's folder that was made for another language", () => {
    const { status, stderr } = experiment("tiny", "roberta", "--lang=en");
    expect([status, stderr]).toEqual([2, expect.stringContaining("Choose a new folder")]);
  });

  test("keeps the UPOS that it reads", () => {
    const { stdout } = parse("1\tIl\t_\tINTJ\t_\t_\t_\t_\t_\t_\n\n", "--input=conllu");
    expect(stdout.split("\t")[3]).toBe("INTJ");
  });

  test.each([
    ["Piove.", "text", /reads each word's UPOS.*--input conllu/],
    [
      "# sent_id = 1\n1\tPiove\t_\t_\t_\t_\t_\t_\t_\t_\n\n",
      "conllu",
      /input:2: this word has no UPOS/,
    ],
  ])("says that %j has no UPOS", (input, kind, message) => {
    const { status, stdout, stderr } = parse(input, "--input", kind);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  });
});

// The large matrices of `accurate` are rounded to seven bits. The tagger has none that large.
test.each([
  ["tagger-finetuned", "bert", 1e-4],
  ["accurate", "roberta", 0.05],
] as const)("%s over %s scores as in PyTorch, and parses text", async (preset, family, allowed) => {
  const { status, stderr } = experiment(preset, family, "--epochs=2");
  expect(status, stderr).toBe(0);
  const folder = join(runOf(family), `${preset}-2-epochs/seed-1`);
  expect(Math.max(...(await gaps(preset, family, folder)))).toBeLessThan(allowed);
  const { stdout } = albero(["parse", "--model", join(folder, "model")], { input: "Il gatto." });
  expect(stdout.match(/^\d\t/gm)).toHaveLength(3);
});
