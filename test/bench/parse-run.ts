import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dataPath } from "../corpus/data";

/** The first paragraphs of some novels, without every fifth, which `fast` was taught on. */
export function untunedText(characters: number) {
  const novels = execFileSync("xzcat", [dataPath("text/novels-eltec.txt.xz")], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const text = novels
    .split("\n")
    .filter((_, index) => (index + 1) % 5 !== 0)
    .join("\n\n");
  return text.slice(0, text.lastIndexOf("\n\n", characters));
}

export function pinned(cores: number, ...command: string[]) {
  return ["taskset", ["-c", `0-${cores - 1}`, ...command]] as const;
}

/** The peak memory, in MB, of a process and its children added up. */
function peakMemory(pid: number): number {
  const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const own = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1] ?? 0) / 1024;
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + peakMemory(Number(child)), own);
}

/** Runs `albero parse` from a file to a file, on some cores or on all. */
async function parse(text: string, options: string[], cores?: number) {
  const folder = mkdtempSync(join(tmpdir(), "albero-"));
  const [input, output] = [join(folder, "in.txt"), join(folder, "out.conllu")];
  writeFileSync(input, text);
  const command = ["dist/albero.js", "parse", input, "--output", output, ...options];
  const [program, args] = cores
    ? pinned(cores, process.execPath, ...command)
    : [process.execPath, command];
  const started = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] });
  let megabytes = 0;
  const watch = setInterval(() => {
    try {
      megabytes = Math.max(megabytes, peakMemory(child.pid!));
    } catch {
      // A process ended while it was being read, or this is not Linux.
    }
  }, 200);
  const [status] = await once(child, "exit");
  const seconds = (performance.now() - started) / 1000;
  clearInterval(watch);
  try {
    if (status !== 0) throw new Error("albero parse failed.");
    return { conllu: readFileSync(output, "utf8"), seconds, megabytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Raw text in and CoNLL-U out. The time leaves out the start-up, which is that for one word. */
export async function timeParse(text: string, options: string[], cores?: number) {
  const startUp = (await parse("Piove.", options, cores)).seconds;
  const { conllu, seconds, megabytes } = await parse(text, options, cores);
  const words = conllu.match(/^\d+\t/gm)!.length;
  const columns = {
    "words a second": Math.round(words / (seconds - startUp)),
    "start-up, s": Number(startUp.toFixed(2)),
    "peak MB": Math.round(megabytes),
  };
  return { conllu, words, seconds: seconds - startUp, columns };
}
