/** `npm run test:editor`. docs/development.md lists its arguments. */
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runTests as runInDesktop } from "@vscode/test-electron";
import { build } from "esbuild";
import { THIS_TARGET, vsixOf } from "../../scripts/vsix";
import { dataPath } from "../corpus/data";
import { inCodeServer } from "./code-server";
import { inSandbox, type Sandbox } from "./sandbox";
import { eventually, runTests, type Result } from "./suite";
import { annotatingTests } from "./ui/annotating";
import { findingTests } from "./ui/finding";
import { largeFileTests, TRAIN } from "./ui/large-file";
import { previewTests } from "./ui/preview";
import { proseTests } from "./ui/prose";
import { treebankTests } from "./ui/treebank";
import { welcomeTests } from "./ui/welcome";
import { Workbench } from "./workbench";

const START_MILLISECONDS = 60_000;
const API_SUITE_MILLISECONDS = 300_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, checkout: { type: "boolean" } },
});

/** The suite runs inside the editor, so it reports through a file, which is empty until it ends. */
async function apiSuite(
  sandbox: Sandbox,
  launch: (
    testsPath: string,
    environment: Record<string, string>,
    report: string,
  ) => Promise<unknown>,
): Promise<Result[]> {
  const outfile = resolve(".vscode-test/api.js");
  const report = join(sandbox.root, "report.json");
  await build({
    entryPoints: ["test/editor/api/index.ts"],
    outfile,
    bundle: true,
    platform: "node",
    external: ["vscode"],
  });
  await launch(outfile, { ALBERO_TEST_REPORT: report, ALBERO_TEST_ONLY: values.only }, report);
  return JSON.parse(readFileSync(report, "utf8")) as Result[];
}

const SUITES: Record<string, (sandbox: Sandbox) => Promise<Result[]>> = {
  api: (sandbox) =>
    apiSuite(sandbox, (testsPath, environment, report) =>
      inCodeServer(sandbox, { testsPath, environment }, async () => {
        await eventually(
          () => assert.ok(existsSync(report), "The editor did not start the suite."),
          START_MILLISECONDS,
        );
        await eventually(() => JSON.parse(readFileSync(report, "utf8")), API_SUITE_MILLISECONDS);
      }),
    ),

  desktop: (sandbox) =>
    apiSuite(sandbox, (extensionTestsPath, extensionTestsEnv) =>
      runInDesktop({
        extensionDevelopmentPath: process.cwd(),
        extensionTestsPath,
        extensionTestsEnv,
        launchArgs: [
          sandbox.workspace,
          `--user-data-dir=${sandbox.userData}`,
          `--extensions-dir=${sandbox.extensions}`,
        ],
      }),
    ),

  ui: (sandbox) => {
    copyFileSync(dataPath("treebanks/isdt-2.6", TRAIN), join(sandbox.workspace, TRAIN));
    return inCodeServer(
      sandbox,
      { vsix: values.checkout ? undefined : resolve(vsixOf(THIS_TARGET)), untrusted: true },
      async (page) => {
        const workbench = new Workbench(page, sandbox.workspace);
        await workbench.ready();
        const tests = {
          ...treebankTests,
          ...previewTests,
          ...annotatingTests,
          ...findingTests,
          ...proseTests,
          ...welcomeTests,
          ...largeFileTests,
        };
        return runTests(tests, values.only, async (test, name) => {
          await workbench.reset();
          await test(workbench).finally(() => workbench.screenshot(name));
        });
      },
    );
  },
};

async function main(): Promise<void> {
  const all: Result[] = [];
  for (const suite of positionals.length > 0 ? positionals : ["api", "ui"]) {
    if (!(suite in SUITES))
      throw new Error(`There is no suite "${suite}". Name api, ui or desktop.`);
    const results = await inSandbox(SUITES[suite]);
    for (const { name, seconds, failure } of results) {
      console.log(`${failure ? "FAIL" : "ok  "} ${suite}: ${name} (${seconds.toFixed(1)} s)`);
      if (failure) console.log(failure);
    }
    all.push(...results);
  }
  const failed = all.filter(({ failure }) => failure).length;
  console.log(`${all.length - failed} passed, ${failed} failed`);
  if (failed > 0 || all.length === 0) process.exitCode = 1;
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
