import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles, PackageManager } from "@vscode/vsce";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { contributes, icon } from "../../package.json";
import { layOut } from "../../scripts/vsix";
import { folderWith } from "../cli/run-albero";
import { brokenLinks } from "./links";

let shipped: string[];
beforeAll(async () => {
  shipped = await listFiles({ packageManager: PackageManager.None });
});

function packageFor(target: string) {
  const folder = folderWith();
  layOut(shipped, target, folder);
  return { folder, files: (pattern: string) => globSync(pattern, { cwd: folder }) };
}

test.each(["linux-x64", "linux-arm64", "win32-x64", "win32-arm64", "darwin-arm64"])(
  "the package for %s holds the models, and that platform's runtime alone",
  (target) => {
    const { files } = packageFor(target);
    const binaries = `dist/bin/napi-v6/${target.replace("-", "/")}`;
    expect(files("dist/bin/**")).toEqual(files(`${binaries}/*`));
    expect(files("**/*.node")).toEqual([`${binaries}/onnxruntime_binding.node`]);
    expect(files("models/**/*.{bin,onnx}").sort()).toEqual(
      globSync("models/**/*.{bin,onnx}").sort(),
    );
  },
);

test("the universal package holds no runtime and no model", () => {
  expect(packageFor("universal").files("{dist/bin/**,models/**/*.{bin,onnx,json}}")).toEqual([]);
});

test("in the universal package, checking works and each model says why it does not", () => {
  const { folder } = packageFor("universal");
  // The command line reaches the same code as the editor does.
  for (const bundle of globSync("dist/*.js")) cpSync(bundle, join(folder, bundle));
  const albero = (...args: string[]) =>
    spawnSync(process.execPath, ["dist/albero.js", ...args], { cwd: folder, encoding: "utf8" });
  const treebank = "examples/it_esempi-ud-dev.conllu";
  expect(albero("check", treebank).status).toBe(0);
  for (const args of [["parse", "examples/testo.txt"], ["review", treebank], ["generate"]]) {
    expect(albero(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*cannot run models: it has no ONNX Runtime.*\n$/),
    });
  }
});

test("even the smallest package has its pictures, its manual and its licences", () => {
  const { folder, files } = packageFor("universal");
  const pictures = contributes.walkthroughs[0].steps.map(({ media }) => media.image);
  const wanted = [icon, ...pictures, "README.md", "CHANGELOG.md", "LICENSE", "docs/editor.md"];
  expect(files("**")).toEqual(expect.arrayContaining(wanted));
  expect(brokenLinks(folder)).toEqual([]);

  const notices = readFileSync(join(folder, "dist/THIRD-PARTY.txt"), "utf8");
  const [, runtime] = /^onnxruntime-node (\S+)/m.exec(notices)!;
  // After an update of the runtime, its texts in `licences` are to be updated too.
  expect(notices).toContain(`the same release, ${runtime},`);
});
