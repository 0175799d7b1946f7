import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { applyPatch } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { repairedPieces, unifiedDiff } from "../../server/src/cli/fix/patch";
import { readSentences } from "../../server/src/conllu/read";
import { permitting, Repairer } from "../../server/src/lint/repair";
import { AGAIN, CAT, RAIN } from "../../server/src/lint/samples";
import { ITALIAN } from "../unit/lint/support";
import { spoiledText } from "../unit/lint/texts";
import { albero, folderWith } from "./run-albero";

const UNSORTED = CAT.replace("Gender=Masc|Number=Sing", "Number=Sing|Gender=Masc");

test("it prints the fixed file and leaves the original alone", () => {
  const cwd = folderWith({ "a.conllu": RAIN + UNSORTED });
  expect(albero(["fix", "a.conllu"], { cwd })).toMatchObject({ status: 0, stdout: RAIN + CAT });
  expect(readFileSync(join(cwd, "a.conllu"), "utf8")).toBe(RAIN + UNSORTED);
});

test("--unsafe applies the fixes of the rule that it names", () => {
  const input = AGAIN.replace("ExtPos=ADV", "_");
  expect(albero(["fix"], { input }).stdout).toBe(input);
  expect(albero(["fix", "--unsafe", "fixed-without-extpos"], { input }).stdout).toBe(AGAIN);
});

test.each([
  [["--unsafe", "non-projective"], /never fixed in bulk/],
  [["--unsafe", "parser-disagrees"], /never fixed in bulk/],
  [["--unsafe", "everything"], /"everything" is no rule/],
  [["--write"], /no file to replace/],
])("%j is refused", (args, message) => {
  expect(albero(["fix", ...args], { input: CAT })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test.skipIf(process.platform === "win32")(
  "--write replaces what it changes, through a link and with its permissions",
  () => {
    const cwd = folderWith({ "real.txt": UNSORTED, "b.conllu": RAIN });
    chmodSync(join(cwd, "real.txt"), 0o640);
    symlinkSync("real.txt", join(cwd, "a.conllu"));
    const [spoiled, sound] = ["real.txt", "b.conllu"].map((name) => statSync(join(cwd, name)).ino);
    expect(albero(["fix", "--write", "a.conllu", "b.conllu"], { cwd })).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(readFileSync(join(cwd, "real.txt"), "utf8")).toBe(CAT);
    expect(statSync(join(cwd, "real.txt")).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(cwd, "a.conllu")).isSymbolicLink()).toBe(true);
    // A new inode shows that it was swapped in whole, and the old one that it was not touched.
    expect(statSync(join(cwd, "real.txt")).ino).not.toBe(spoiled);
    expect(statSync(join(cwd, "b.conllu")).ino).toBe(sound);
    expect(readdirSync(cwd).sort()).toEqual(["a.conllu", "b.conllu", "real.txt"]);
  },
);

test("a file that is not UTF-8 is not rewritten", () => {
  const bytes = Buffer.from(UNSORTED.replaceAll("gatto", "gàtto"), "latin1");
  const cwd = folderWith({ "a.conllu": bytes });
  expect(albero(["fix", "--write", "a.conllu"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "a.conllu"))).toEqual(bytes);
});

test("new ids are unique across the files of a treebank", () => {
  const cwd = folderWith({
    "a.conllu": RAIN.replace("# sent_id = s3\n", ""),
    "b.conllu": CAT.replace("s1", "a-1"),
  });
  albero(["fix", "--write", "."], { cwd });
  expect(albero(["check", "."], { cwd }).status).toBe(0);
});

test("--diff prints a patch", () => {
  const { stdout } = albero(["fix", "--diff", "a.conllu"], {
    cwd: folderWith({ "a.conllu": UNSORTED }),
  });
  expect(stdout).toMatch(/^--- a\.conllu\n\+\+\+ a\.conllu\n@@ -1,7 \+1,7 @@\n/);
  expect(applyPatch(UNSORTED, stdout)).toBe(CAT);
});

test("every patch gives the fixed file, wherever its text was cut", async () => {
  const property = fc.property(spoiledText, spoiledText, (first, second) => {
    const text = first + second;
    const repairs = [
      ...new Repairer(permitting([]), new Set()).file("a", readSentences(text), ITALIAN),
    ];
    const patched = applyPatch(text, unifiedDiff("a", text, repairs), {
      autoConvertLineEndings: false,
    });
    expect(patched).toBe([...repairedPieces(text.match(/.{1,70}/gs) ?? [], repairs)].join(""));
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
