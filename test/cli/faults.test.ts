import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SHIPPED } from "../../server/src/inference/folder";
import { CAT } from "../../server/src/lint/samples";
import { childrenOf, expectToEnd, PATIENTLY } from "../processes";
import { conlluOf } from "../unit/drawn";
import { ALBERO, albero, folderWith } from "./run-albero";

const PARSE = ["parse", "--model", "fast", "--device", "cpu", "--threads", "2"];
const PARAGRAPH = "Il gatto della vicina dorme sul divano.\n\n";

function contentsOf(folder: string) {
  const read = (name: string) => [name, readFileSync(join(folder, name), "utf8")];
  return Object.fromEntries(readdirSync(folder).map(read));
}

describe.runIf(process.platform === "linux")("in the middle of a parse", () => {
  const BEFORE = { "out.conllu": "an earlier result" };

  async function parsingForEver() {
    const cwd = folderWith(BEFORE);
    const command = spawn(process.execPath, [ALBERO, ...PARSE, "-o", "out.conllu"], { cwd });
    onTestFinished(() => void command.kill());
    const endless = new Readable({ read: () => endless.push(PARAGRAPH.repeat(100)) });
    // The pipe breaks when the command ends.
    endless.pipe(command.stdin).on("error", () => endless.destroy());
    const partial = join(cwd, `out.conllu.${command.pid}.partial`);
    await vi.waitFor(() => expect(statSync(partial).size).toBeGreaterThan(0), PATIENTLY);
    return { cwd, command, workers: childrenOf(command), ended: once(command, "exit") };
  }

  test("a killed model is named, and leaves the old output and no process", async () => {
    const { cwd, command, workers, ended } = await parsingForEver();
    // Held first, so that it dies with a job in hand: an idle one would just be started again.
    process.kill(workers[0], "SIGSTOP");
    await setTimeout(500);
    process.kill(workers[0], "SIGKILL");
    expect(await text(command.stderr)).toMatch(/^albero: .*process ended.*SIGKILL.*\n$/);
    expect(await ended).toEqual([2, null]);
    expect(contentsOf(cwd)).toEqual(BEFORE);
    await expectToEnd(workers);
  });

  test("Ctrl-C leaves the old output and no process", async () => {
    const { cwd, command, workers, ended } = await parsingForEver();
    // A terminal sends it to the workers too.
    for (const pid of [command.pid!, ...workers]) process.kill(pid, "SIGINT");
    expect(await text(command.stderr)).toBe("");
    expect(await ended).toEqual([130, null]);
    expect(contentsOf(cwd)).toEqual(BEFORE);
    await expectToEnd(workers);
  });

  test("a killed command leaves the old output and no process", async () => {
    const { cwd, command, workers } = await parsingForEver();
    command.kill("SIGKILL");
    await expectToEnd(workers);
    expect(contentsOf(cwd)).toMatchObject(BEFORE);
  });
});

describe.skipIf(process.platform === "win32")("when the disk fills up", () => {
  const FILES = {
    "a.conllu": Array.from({ length: 20 }, (_, at) => CAT.replace(/s\d/, `n${at}`))
      .join("")
      .replaceAll("\n", "\r\n"),
    "a.txt": PARAGRAPH.repeat(20),
    "b.txt": PARAGRAPH.repeat(20),
  };

  /** As on a disk with a little room, the first write is cut short and only the next one fails. */
  function withLittleRoom(args: readonly string[], redirection = "") {
    const cwd = folderWith(FILES);
    const script = `ulimit -f 1; exec "$@" ${redirection}`;
    const shell = ["-c", script, "sh", process.execPath, ALBERO, ...args];
    return { cwd, ...spawnSync("sh", shell, { cwd, encoding: "utf8" }) };
  }

  test.each([[["fix", "--write", "a.conllu"]], [[...PARSE, "a.txt", "b.txt", "--output", "."]]])(
    "%j says so once, and changes nothing",
    (args) => {
      const { cwd, status, stderr } = withLittleRoom(args);
      expect(stderr).toMatch(/^albero: a\.conllu cannot be written .*Make room on the disk.*\n$/);
      expect(status).toBe(2);
      expect(contentsOf(cwd)).toEqual(FILES);
    },
  );

  test.each([[["fix", "a.conllu"]], [[...PARSE, "a.txt"]]])("%j > file fails", (args) => {
    const { status, stderr } = withLittleRoom(args, "> out");
    expect(stderr).toMatch(/^albero: standard output cannot be written \(EFBIG.*\n$/);
    expect(status).toBe(2);
  });
});

test.each([["render"], ["stats"]])(
  "no word makes a line of %s a command to a CI job",
  (command) => {
    const word = "::error::x";
    const input = `# text = ${word}\n${conlluOf(`${word}/0/${word}/${word}`)}`;
    const { stdout } = albero([command], { input });
    expect(stdout).toContain(":error::x");
    expect(stdout).not.toMatch(/^\s*::/m);
  },
);

describe("a model's checksums", () => {
  test.each(SHIPPED)("cover every weight and graph of %s", (model) => {
    const listed = readFileSync(`models/${model}/SHA256SUMS`, "utf8").match(/\S+$/gm)!;
    const binaries = readdirSync(`models/${model}`).filter((name) => /\.(bin|onnx)$/.test(name));
    expect(listed.sort()).toEqual(binaries.sort());
  });

  test("find one flipped bit, and a folder without them still opens", () => {
    const model = folderWith();
    cpSync("models/fast", model, { recursive: true });
    const weights = readFileSync(join(model, "weights-1.bin"));
    weights[weights.length >> 1] ^= 1;
    writeFileSync(join(model, "weights-1.bin"), weights);
    const parse = () => albero(["parse", "--model", model], { input: "Piove." });
    expect(parse()).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^albero: .*weights-1\.bin .*damaged.*Restore.*\n$/),
    });
    rmSync(join(model, "SHA256SUMS"));
    expect(parse()).toMatchObject({ status: 0, stdout: expect.stringContaining("Piove") });
  });

  test("are checked for a generator too", () => {
    const model = folderWith({
      "generator.json": '{ "format": 1, "alphabet": ["a"], "state": [1] }',
      "weights-1.bin": "other bytes",
      SHA256SUMS: `${"0".repeat(64)}  weights-1.bin\n`,
    });
    expect(albero(["generate", "--model", model]).stderr).toMatch(/weights-1\.bin .*damaged/);
  });
});
