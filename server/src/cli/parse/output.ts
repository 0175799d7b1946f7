import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { Failure } from "../failure";
import { statsOf } from "../input";

async function writeWhole(path: string, chunks: AsyncIterable<string>): Promise<void> {
  const stats = statsOf(path);
  // A device or a pipe cannot be replaced.
  if (stats && !stats.isFile()) return pipeline(chunks, createWriteStream(path));
  const target = stats ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  mkdirSync(dirname(target), { recursive: true });
  process.once("exit", discard);
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: stats?.mode, flush: true }));
    renameSync(partial, target);
  } finally {
    process.off("exit", discard);
    discard();
  }
}

/** Writes to standard output as the text comes, or to a file that appears whole or not at all. */
export async function writeOutput(
  path: string | undefined,
  chunks: AsyncIterable<string>,
): Promise<void> {
  if (path === undefined) {
    for await (const chunk of chunks) {
      if (!process.stdout.write(chunk))
        await new Promise((drained) => process.stdout.once("drain", drained));
    }
    return;
  }
  await writeWhole(path, chunks).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    throw new Failure(`${path} cannot be written (${error.message}). Choose another --output.`);
  });
}
