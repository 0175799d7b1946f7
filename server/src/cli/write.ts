import {
  accessSync,
  chmodSync,
  constants,
  createWriteStream,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { chown } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { cleaningUp } from "./ending";
import { Failure } from "./failure";
import { statsOf } from "./input";

type Chunks = Iterable<string> | AsyncIterable<string>;

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/** The next file would not fit either. */
export class NoRoom extends Failure {}

/** Not write-file-atomic: on a full disk it takes a short write for a whole one, and renames that. */
async function replace(path: string, chunks: Chunks): Promise<void> {
  const old = statsOf(path);
  // A device or a pipe cannot be replaced.
  if (old && !old.isFile()) return pipeline(chunks, createWriteStream(path));
  // A rename would get past the permissions of a read-only file.
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  await cleaningUp(
    async () => {
      // Opened at once, or it could appear after it has been removed.
      const fd = openSync(partial, "w", old?.mode);
      await pipeline(chunks, createWriteStream(partial, { fd, flush: true }));
      if (old) {
        // Only root may give a file to another user.
        await chown(partial, old.uid, old.gid).catch(() => undefined);
        chmodSync(partial, old.mode);
      }
      renameSync(partial, target);
    },
    () => rmSync(partial, { force: true }),
  );
}

/**
 * Writes a file whole or not at all, through any link and with the permissions that it had.
 * `otherwise` is the command's own way out.
 */
export async function writeWhole(path: string, chunks: Chunks, otherwise: string): Promise<void> {
  await replace(path, chunks).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    const failed = `${path} cannot be written (${error.message.split(",")[0]}), and is left as it was.`;
    throw NO_ROOM.includes(error.code!)
      ? new NoRoom(`${failed} Make room on the disk, or ${otherwise}.`)
      : new Failure(`${failed} Check its path and permissions, or ${otherwise}.`);
  });
}
