/** What is sent to a closed port is freed at once. */
const { port1: NOWHERE } = new MessageChannel();
NOWHERE.close();

/** Below this, freeing costs more than it saves. */
const WORTH_FREEING = 1 << 16;

/**
 * Frees arrays that are done with, which leaves them empty. Left to the collector, scores pile up
 * and set off a full collection every few thousand words.
 */
export function free(...arrays: readonly (Float32Array | Int32Array)[]): void {
  const large = arrays.filter(({ byteLength }) => byteLength >= WORTH_FREEING);
  if (large.length > 0)
    NOWHERE.postMessage(
      null,
      large.map(({ buffer }) => buffer as ArrayBuffer),
    );
}
