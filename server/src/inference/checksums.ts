/** A flipped bit in the weights loads without complaint, and only gives worse trees. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { bytesOf } from "./bytes";
import { damaged } from "./folder";

/** As `sha256sum` writes it. */
const SUMS = "SHA256SUMS";
const ENTRY = /^([\da-f]{64}) [ *]([\w.-]+)$/gm;
const READ_BYTES = 1 << 22;

/** Reads into one buffer, where a stream would leave the whole file behind as garbage. */
async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const bytes of bytesOf(path, READ_BYTES)) hash.update(bytes);
  return hash.digest("hex");
}

/** Checks the files that a model's folder has sums for, if any. */
export async function verifyFolder(folder: string): Promise<void> {
  if (!existsSync(join(folder, SUMS))) return;
  for (const [, sum, name] of (await readFile(join(folder, SUMS), "utf8")).matchAll(ENTRY)) {
    const file = join(folder, name);
    try {
      if ((await digestOf(file)) !== sum) throw new Error(`it is damaged: ${SUMS} does not match`);
    } catch (error) {
      throw damaged(file, error);
    }
  }
}
