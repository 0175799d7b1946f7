/** The speed of checking, beside the official validator in the same run. */
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dataPath } from "../corpus/data";
import { TestClient } from "../lsp/client";
import { median, medianTime, milliseconds, run } from "./timing";

const KEYSTROKES = 200;

function timeCheck(path: string, runs: number): Promise<number> {
  const args = ["dist/albero.js", "check", "--lang", "it", path];
  return medianTime(runs, () => run(process.execPath, args));
}

/** A module to preload, which writes the process's peak memory in megabytes to `path` as it ends. */
function memoryProbe(path: string): string {
  const write = `require("fs").writeFileSync(${JSON.stringify(path)}, String(process.resourceUsage().maxRSS / 1024))`;
  writeFileSync(`${path}.cjs`, `process.on("exit", () => ${write});`);
  return `${path}.cjs`;
}

/** Types a letter into a form and deletes it again, all over the file. */
async function timeKeystrokes(client: TestClient, uri: string, text: string): Promise<number> {
  const words = text.split("\n").flatMap((line, at) => (line.startsWith("1\t") ? [at] : []));
  const times: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    const line = words[Math.floor(((stroke >> 1) * 2 * words.length) / KEYSTROKES)];
    const range = { start: { line, character: 2 }, end: { line, character: 2 + (stroke % 2) } };
    client.notifications.length = 0;
    times.push(
      await milliseconds(() =>
        Promise.all([client.change(uri, stroke % 2 ? "" : "x", range), client.diagnostics(uri)]),
      ),
    );
  }
  return median(times);
}

async function timeServer(
  path: string,
  probe: string,
): Promise<{ open: number; keystroke: number }> {
  const text = readFileSync(path, "utf8");
  const uri = pathToFileURL(path).href;
  const { NODE_OPTIONS = "" } = process.env;
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --require ${JSON.stringify(probe)}`;
  const client = await TestClient.start();
  process.env.NODE_OPTIONS = NODE_OPTIONS;
  const open = await milliseconds(() =>
    Promise.all([client.open(uri, text), client.diagnostics(uri)]),
  );
  const keystroke = await timeKeystrokes(client, uri, text);
  await client.stop();
  return { open, keystroke };
}

export async function benchCheck(): Promise<void> {
  const train = dataPath("treebanks/isdt-2.6/it_isdt-ud-train.conllu");
  const folder = mkdtempSync(join(tmpdir(), "albero-"));
  try {
    const peak = join(folder, "peak");
    const probe = memoryProbe(peak);
    const lastPeak = (): string => `${Number(readFileSync(peak, "utf8")).toFixed(0)} MB`;
    const official = await milliseconds(() => {
      const report = run("udvalidate", ["--lang", "it", "--max-err", "0", train]);
      if (!/\*\*\* (PASSED|FAILED)/.test(report)) throw new Error("udvalidate did not finish.");
    });
    const check = await timeCheck(train, 5);
    const small = await timeCheck("test/fixtures/conllu/clean.conllu", 9);
    const { open, keystroke } = await timeServer(train, probe);
    const serverPeak = lastPeak();

    const large = join(folder, "large.conllu");
    const text = readFileSync(train, "utf8");
    for (let copy = 0; copy < 10; copy++)
      appendFileSync(large, text.replaceAll("# sent_id = ", `$&${copy}-`));
    const tenfold = await milliseconds(() =>
      run(process.execPath, ["--require", probe, "dist/albero.js", "check", "--lang", "it", large]),
    );

    const time = (ms: number): string => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
    const share = (ms: number): string => `1/${(official / ms).toFixed(0)}`;
    const row = (measured: string, ratio = "", must = "", aim = "") => ({
      measured,
      ratio,
      must,
      aim,
    });
    console.table({
      "udvalidate on ISDT 2.6 train": row(time(official)),
      "albero check, whole process": row(time(check), share(check), "1/20", "1/50"),
      "keystroke to diagnostics, median": row(time(keystroke), share(keystroke), "1/1000", "5 ms"),
      "opening to diagnostics": row(time(open), share(open), "1/10", "1/25"),
      "peak memory of the server": row(serverPeak, "", "500 MB", "250 MB"),
      "check on ten times the file": row(
        time(tenfold),
        `${(tenfold / check).toFixed(1)} times`,
        "10 times",
      ),
      "its peak memory": row(lastPeak(), "", "300 MB"),
      "check on a small file": row(time(small), "", "150 ms"),
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
