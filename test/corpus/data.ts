import { resolve } from "node:path";

/** A path below the folder of public data that `ALBERO_DATA` names. */
export function dataPath(...parts: string[]): string {
  const folder = process.env.ALBERO_DATA;
  if (!folder) throw new Error("Set ALBERO_DATA to the data folder: see docs/development.md.");
  return resolve(folder, ...parts);
}
