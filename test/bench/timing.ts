/** Measuring time and memory. The memory comes from Linux's /proc. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";

export interface Sample {
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** No further sample is begun after this long. */
const ENOUGH_MILLISECONDS = 1000;
/** A process's peak is gone once it has ended, so it is read this often. */
const WATCH_MILLISECONDS = 10;

/** Gives nothing for a process that has just ended. */
function ofProcess<T>(pid: number, use: (folder: string) => T[]): T[] {
  try {
    return use(`/proc/${pid}`);
  } catch (error) {
    if (!["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code!)) throw error;
    return [];
  }
}

function wordsOf(pid: number, file: string): string[] {
  return ofProcess(pid, (folder) => readFileSync(`${folder}/${file}`, "utf8").match(/\S+/g) ?? []);
}

function family(pid: number): number[] {
  return [pid, ...wordsOf(pid, `task/${pid}/children`).map(Number).flatMap(family)];
}

/** The one among this process's descendants that has this text in its command line. */
export function descendantWith(argument: string): number {
  const pid = family(process.pid).find((pid) => wordsOf(pid, "cmdline").join().includes(argument));
  if (!pid) throw new Error(`No process has the argument ${argument}.`);
  return pid;
}

/** The peaks of a process and its descendants, added up. */
export function peakMegabytes(root: number): number {
  const peaks = family(root).map((pid) => {
    const status = wordsOf(pid, "status");
    return status.includes("VmHWM:") ? Number(status[status.indexOf("VmHWM:") + 1]) : 0;
  });
  return peaks.reduce((sum, kilobytes) => sum + kilobytes) / 1024;
}

/** How long `work` takes, and the peak memory meanwhile of a process and its descendants. */
export async function observe(root: number, work: () => Promise<unknown>): Promise<Sample> {
  // Writing 5 makes the kernel forget the peak so far.
  for (const pid of family(root))
    ofProcess(pid, (folder) => [writeFileSync(`${folder}/clear_refs`, "5")]);
  let megabytes = 0;
  const look = () => (megabytes = Math.max(megabytes, peakMegabytes(root)));
  const watch = setInterval(look, WATCH_MILLISECONDS);
  const start = performance.now();
  await work().finally(() => clearInterval(watch));
  return { milliseconds: performance.now() - start, megabytes: look() };
}

/** A whole process. A status of 1 with `verdict` on standard error is a finished check. */
export async function observeProgram(
  [program, ...args]: readonly string[],
  verdict?: RegExp,
): Promise<Sample> {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  const [exit, messages] = [once(child, "exit"), text(child.stderr)];
  const { megabytes } = await observe(child.pid!, () => exit);
  const milliseconds = performance.now() - start;
  if (child.exitCode !== 0 && !(child.exitCode === 1 && verdict?.test(await messages)))
    throw new Error(`${args.join(" ")} ended with ${await exit}. ${await messages}`);
  return { milliseconds, megabytes };
}

/** At least `least` samples, and at most `most`. */
export async function repeat(
  most: number,
  take: (turn: number) => Promise<Sample>,
  least = 1,
): Promise<Sample[]> {
  const samples: Sample[] = [];
  const end = performance.now() + ENOUGH_MILLISECONDS;
  do samples.push(await take(samples.length));
  while (samples.length < least || (samples.length < most && performance.now() < end));
  return samples;
}

export function median(samples: readonly Sample[]): number {
  const sorted = samples.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  return sorted[sorted.length >> 1];
}
