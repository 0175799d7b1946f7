import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { name, version } from "../../package.json";
import { folderWith } from "../cli/run-albero";
import { brokenLinks } from "./links";

test("the tarball installs offline into an empty folder, and then parses and checks", () => {
  const [packed, folder] = [folderWith(), folderWith()];
  execFileSync("npm", ["pack", "--silent", "--pack-destination", packed]);
  const tarball = join(packed, `${name}-${version}.tgz`);
  const alone = ["--prefix", folder, "--offline", "--cache", join(packed, "cache")];
  execFileSync("npm", ["install", "--silent", ...alone, tarball], { cwd: folder });
  const installed = join(folder, "node_modules", name);
  const albero = (args: string[], input = "") =>
    spawnSync(join(folder, "node_modules/.bin/albero"), args, {
      cwd: folder,
      input,
      encoding: "utf8",
    });

  for (const model of ["accurate", "fast"]) {
    const { stdout } = albero(["parse", "--model", model], "Il gatto dorme sul divano.");
    expect(stdout).toMatch(/^2\tgatto\tgatto\tNOUN\t.*\t3\tnsubj\t/m);
    expect(albero(["check", "--lang", "it"], stdout).status).toBe(0);
  }
  expect(albero(["check", join(installed, "examples/it_broken-ud-dev.conllu")])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("multiple-roots"),
  });

  const bundles = readFileSync(join(installed, "dist/albero.js"), "utf8").match(
    /(?<=require\("\.\/)[\w-]+\.js/g,
  );
  expect(readdirSync(join(installed, "dist"))).toEqual(expect.arrayContaining(bundles!));
  expect(brokenLinks(installed)).toEqual([]);
});
