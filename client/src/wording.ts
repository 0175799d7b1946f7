import type { Summary } from "../../server/src/protocol";

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function describeSummary({ left, unread, other }: Summary): string {
  if (other) return `${counted(left, "difference")} from ${other.name}`;
  const rest = unread > 0 ? `, ${counted(unread, "sentence")} to read` : "";
  return `${counted(left, "suggestion")} from the parser${rest}`;
}
