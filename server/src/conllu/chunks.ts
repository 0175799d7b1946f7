/** Bytes as text, piece by piece. Bytes that do not fit the encoding are an error, never a guess. */
import { open } from "node:fs/promises";

/** Each read costs a switch of threads, so reads are large. */
const READ_BYTES = 1 << 19;
/** Pieces are small, so that their rows die before the garbage collector has to copy them. */
const PIECE_BYTES = 1 << 14;

/** Every chunk lies in the same buffer, and is good until the next is asked for. */
export async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, READ_BYTES);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** A byte order mark is kept. */
export async function* decoded(
  bytes: AsyncIterable<Uint8Array>,
  encoding = "utf-8",
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES)
      yield decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true });
  }
  yield decoder.decode();
}

export function isUndecodable(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
}
