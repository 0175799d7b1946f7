/** What becomes of a changed file: it is printed whole or as a diff, or replaced. */
import type { Repair } from "../../lint/repair";
import { counted } from "../../lint/wording";
import { Failure, printable } from "../failure";
import { STANDARD_INPUT } from "../input";
import { note, print } from "../print";
import { writeWhole } from "../write";
import { repairedPieces, unifiedDiff } from "./patch";

export interface Delivery {
  readonly write?: boolean;
  readonly diff?: boolean;
}

export interface ChangedFile {
  readonly path: string;
  /** Its text as it was read. Joined, it would take more memory. */
  readonly pieces: readonly string[];
  readonly repairs: readonly Repair[];
}

export function checkDelivery(paths: readonly string[], { write }: Delivery): void {
  if (!write || !paths.includes(STANDARD_INPUT)) return;
  throw new Failure(
    "standard input: --write has no file to replace. Name one, or leave out --write.",
  );
}

export async function deliver(
  { path, pieces, repairs }: ChangedFile,
  { write, diff }: Delivery,
  verb: string,
): Promise<void> {
  if (diff) await print(unifiedDiff(printable(path), pieces.join(""), repairs));
  else if (!write) for (const text of repairedPieces(pieces, repairs)) await print(text);
  if (!write || repairs.length === 0) return;
  await writeWhole(path, repairedPieces(pieces, repairs), "leave out --write");
  note(`${path}: ${verb} ${counted(repairs.length, "sentence")}.`);
}
