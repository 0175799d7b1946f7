/** A copy to keep. A substring is a view of its source, and would hold a whole chunk in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
