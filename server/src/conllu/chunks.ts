/** Bytes as text, piece by piece. Bytes that do not fit the encoding are an error, never a guess. */

/** Pieces are small, so that their rows die before the garbage collector has to copy them. */
const PIECE_BYTES = 1 << 14;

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
