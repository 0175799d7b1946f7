/** A flipped bit in the weights loads without complaint, and only gives worse trees. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { damaged } from "./folder";

/** As `sha256sum` writes it. */
const SUMS = "SHA256SUMS";
const ENTRY = /^([\da-f]{64}) [ *]([\w.-]+)$/gm;
const READ_BYTES = 1 << 22;

/** Reads into one buffer, where a stream would leave the whole file behind as garbage. */
async function digestOf(path: string): Promise<string> {
  const [hash, buffer] = [createHash("sha256"), Buffer.allocUnsafe(READ_BYTES)];
  const file = await open(path);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, READ_BYTES);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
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
