import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const ALBERO = resolve("dist/albero.js");

/** Runs the built command to its end. */
export function albero(args: string[], options: SpawnSyncOptions = {}) {
  const settings = { maxBuffer: Infinity, ...options, encoding: "utf8" as const };
  return spawnSync(process.execPath, [ALBERO, ...args], settings);
}

/** A folder with the given files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "albero-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
