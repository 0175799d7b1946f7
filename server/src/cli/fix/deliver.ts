/** What becomes of a changed file: it is printed whole or as a diff, or replaced. */
import { access, constants } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import type { Repair } from "../../lint/repair";
import { counted } from "../../lint/wording";
import { Failure, printable } from "../failure";
import { STANDARD_INPUT } from "../input";
import { note, print } from "../print";
import { applyRepairs, unifiedDiff } from "./patch";

export interface Delivery {
  readonly write?: boolean;
  readonly diff?: boolean;
}

export interface ChangedFile {
  readonly path: string;
  /** As it was read. */
  readonly text: string;
  readonly repairs: readonly Repair[];
}

/** Replaces the file in one step, through any link and with its permissions. */
async function replace(path: string, text: string): Promise<void> {
  try {
    // A rename would get past the permissions of a read-only file.
    await access(path, constants.W_OK);
    await writeFileAtomic(path, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `${path}: it cannot be replaced (${code}), and is unchanged. Check its permissions and its folder's, or leave out --write.`,
    );
  }
}

export function checkDelivery(paths: readonly string[], { write }: Delivery): void {
  if (!write || !paths.includes(STANDARD_INPUT)) return;
  throw new Failure(
    "standard input: --write has no file to replace. Name one, or leave out --write.",
  );
}

export async function deliver(
  { path, text, repairs }: ChangedFile,
  { write, diff }: Delivery,
  verb: string,
): Promise<void> {
  if (diff) await print(unifiedDiff(printable(path), text, repairs));
  else if (!write) await print(applyRepairs(text, repairs));
  if (!write || repairs.length === 0) return;
  await replace(path, applyRepairs(text, repairs));
  note(`${path}: ${verb} ${counted(repairs.length, "sentence")}.`);
}
