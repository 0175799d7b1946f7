import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { PACKAGE_FOLDER } from "../../inference/folder";
import { Failure } from "../failure";

/** Runs a program to its end. What it prints is returned, or with `isLog` goes to standard error. */
export function runProgram(program: string, args: readonly string[], isLog = false): string {
  const { error, status, signal, stdout } = spawnSync(program, args, {
    stdio: ["ignore", isLog ? 2 : "pipe", "inherit"],
    encoding: "utf8",
  });
  if (error) {
    throw new Failure(
      `${program} does not start (${error.message}). Install models/training/requirements.txt.`,
    );
  }
  if (status !== 0) {
    throw new Failure(
      `${basename(program)} ${basename(args[0])} ended with ${signal ?? `status ${status}`}.`,
    );
  }
  return stdout ?? "";
}

export function runPython(script: string, ...args: string[]): void {
  runProgram("python", [join(PACKAGE_FOLDER, "models/training", script), ...args], true);
}

export function runAlbero(...args: string[]): string {
  return runProgram(process.execPath, [join(PACKAGE_FOLDER, "dist/albero.js"), ...args]);
}
