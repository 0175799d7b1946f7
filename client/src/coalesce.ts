/**
 * Returns a function that asks for `task` to run soon. Runs never overlap, and all the requests
 * made before a run starts share it, so fast typing cannot queue up stale work.
 */
export function coalesce(task: () => Promise<void>, milliseconds: number): () => void {
  let waiting = false;
  let last = Promise.resolve();
  return () => {
    if (waiting) return;
    waiting = true;
    last = last
      .then(() => new Promise((resolve) => setTimeout(resolve, milliseconds)))
      .then(() => {
        waiting = false;
        return task();
      })
      .catch(console.error);
  };
}
