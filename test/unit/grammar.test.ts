import { readFileSync } from "node:fs";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry, type IGrammar } from "vscode-textmate";
import { beforeAll, expect, test } from "vitest";

const FILE = "syntaxes/conllu.tmLanguage.json";
let grammar: IGrammar;

beforeAll(async () => {
  await loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
  const registry = new Registry({
    onigLib: Promise.resolve({ createOnigScanner, createOnigString }),
    loadGrammar: async () => parseRawGrammar(readFileSync(FILE, "utf8"), FILE),
  });
  grammar = (await registry.loadGrammar("source.conllu"))!;
});

/** The pieces of the last line that have a scope, as "text: scopes". */
function scopes(...lines: string[]): string[] {
  let state = INITIAL;
  let pieces: string[] = [];
  for (const line of lines) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    pieces = tokens
      .filter((token) => token.scopes.length > 1)
      .map(({ startIndex, endIndex, scopes }) => {
        const names = scopes.slice(1).map((scope) => scope.replace(/\.conllu$/, ""));
        return `${line.slice(startIndex, endIndex)}: ${names.join(" ")}`;
      });
  }
  return pieces;
}

test("each of the ten columns has a scope of its own", () => {
  expect(scopes("2\tNew York\t#\tPROPN\tSP\t_\t3\tnsubj\t3:nsubj\t_")).toEqual([
    "2: constant.numeric.id",
    "New York: markup.bold.form",
    "#: string.unquoted.lemma",
    "PROPN: entity.name.type.upos",
    "SP: entity.name.function.xpos",
    "_: meta.feats",
    "3: constant.numeric.head",
    "nsubj: keyword.control.deprel",
    "3:nsubj: storage.type.deps",
    "_: meta.misc",
  ]);
});

test("features are names and values", () => {
  expect(scopes("1\ta\ta\tX\t_\tGender=Fem|Number=Sing").slice(5)).toEqual([
    "Gender: meta.feats variable.other.key",
    "=: meta.feats",
    "Fem: meta.feats variable.other.constant.value",
    "|: meta.feats",
    "Number: meta.feats variable.other.key",
    "=: meta.feats",
    "Sing: meta.feats variable.other.constant.value",
  ]);
});

test.each(["2-3", "2.1"])("%s is an id, on a line that is only half typed", (id) => {
  expect(scopes(`${id}\tsul`)).toEqual([`${id}: constant.numeric.id`, "sul: markup.bold.form"]);
});

test("an eleventh column is marked", () => {
  expect(scopes(`1${"\t_".repeat(9)}\tmore`).at(-1)).toBe("\tmore: invalid.illegal.extra-column");
});

test("the sentence's text stands out among the comments", () => {
  expect(scopes("# text = 1 = 1").at(-1)).toBe(
    " 1 = 1: comment.line.number-sign string.unquoted.text",
  );
  expect(scopes("# a remark")).toEqual(["# a remark: comment.line.number-sign"]);
});

test("CoNLL-U Plus is not coloured by the usual order of columns", () => {
  expect(scopes("# global.columns = ID FORM UPOS HEAD", "", "1\tIl\tDET\t2")).toEqual([
    "1: constant.numeric",
    "DET: entity.name.type",
    "2: constant.numeric",
  ]);
});
