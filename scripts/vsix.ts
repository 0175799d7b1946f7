/** What the extension's package holds on each platform. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { name, version } from "../package.json";
import { copyRuntime, PLATFORMS, THIS_PLATFORM } from "./runtime";

/** Holds no runtime and no models, so it installs anywhere. */
export const UNIVERSAL = "universal";
export const TARGETS = [...PLATFORMS, UNIVERSAL];
export const THIS_TARGET = THIS_PLATFORM ?? UNIVERSAL;

export function vsixOf(target: string): string {
  return `${name}-${target}-${version}.vsix`;
}

function belongs(file: string, target: string): boolean {
  if (file.startsWith("dist/bin/")) return false;
  // The manual links to the models' cards.
  return target !== UNIVERSAL || !file.startsWith("models/") || file.endsWith("/README.md");
}

/** Lays out in `folder` the package for `target`, from the files that `.vscodeignore` lets through. */
export function layOut(files: readonly string[], target: string, folder: string): void {
  for (const file of files) if (belongs(file, target)) cpSync(file, join(folder, file));
  // The README is for a clone, and an extension's page shows no picture or link within a package.
  cpSync("media/listing.md", join(folder, "README.md"));
  if (target !== UNIVERSAL) copyRuntime(target, join(folder, "dist"));
}
