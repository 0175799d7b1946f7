import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const FORMAT = ["conllu", "ud", "decode"];
const SENTENCES = [...FORMAT, "draw", "edit"];
const ANALYSES = ["lint", "parse", "query", "evaluate", "review", "generate"];
const CORE = [...SENTENCES, ...ANALYSES, "document"];

/** What each folder of `server/src` may import. docs/architecture.md explains the order. */
const LAYERS = {
  conllu: [],
  ud: [],
  decode: [],
  draw: FORMAT,
  edit: FORMAT,
  evaluate: [...FORMAT, "edit"],
  lint: [...FORMAT, "edit"],
  parse: [...FORMAT, "edit"],
  query: [...FORMAT, "edit", "lint"],
  review: [...FORMAT, "edit", "lint", "parse"],
  generate: ["parse"],
  dataset: [...FORMAT, "parse", "generate"],
  document: [...SENTENCES, ...ANALYSES],
  inference: [...FORMAT, "parse", "generate"],
  features: CORE,
  lsp: [...CORE, "features", "inference"],
  cli: [...CORE, "features", "inference", "dataset", "lsp"],
};
const TOUCH_THE_SYSTEM = ["inference", "lsp", "cli"];

function restrict(files, patterns) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function layer([name, allowed]) {
  const barred = Object.keys(LAYERS).filter((other) => other !== name && !allowed.includes(other));
  const patterns = [];
  const bar = (regex, message) => patterns.push({ regex, message });
  if (barred.length > 0) bar(`^(\\.\\./)+(${barred.join("|")})/`, "Imports point one way.");
  if (name !== "inference") bar("^onnxruntime", "Only inference/ runs a model.");
  if (!TOUCH_THE_SYSTEM.includes(name)) {
    bar("^node:|^vscode-languageserver/node", "Only lsp/, cli/ and inference/ touch the system.");
  }
  return restrict([`server/src/${name}/**`], patterns);
}

export default defineConfig(
  { ignores: ["dist", ".vscode-test", ".tools"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["server/**/*.ts", "client/**/*.ts", "scripts/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // An assertion that is not awaited cannot fail its test.
    files: ["test/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
  Object.entries(LAYERS).map(layer),
  restrict(
    ["client/**"],
    [
      {
        regex: "server/src/(?!protocol$|draw/|conllu/|ud/)",
        message: "The client only shows things: it imports protocol.ts and pure modules.",
      },
    ],
  ),
);
