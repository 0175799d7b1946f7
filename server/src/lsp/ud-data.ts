import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { OFFICIAL_FILES, tablesFromOfficial } from "../ud/official";
import type { Tables } from "../ud/tables";

/** Reads the official validator's `data` folder. An error names the folder, the cause and the way out. */
export async function readUdData(folder: string): Promise<Tables> {
  const unusable = (cause: string): Error =>
    new Error(`${folder}: ${cause}. Name the "data" folder of the official UD tools.`);
  const contents: Record<string, unknown> = {};
  for (const name of OFFICIAL_FILES) {
    try {
      contents[name] = JSON.parse(await readFile(join(folder, name), "utf8"));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw unusable(code === "ENOENT" ? `there is no ${name}` : `${name}: ${message}`);
    }
  }
  try {
    return tablesFromOfficial(contents);
  } catch (error) {
    throw unusable((error as Error).message);
  }
}
