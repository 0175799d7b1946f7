import { visible } from "./measure";
import type { Row } from "./row";
import type { Theme } from "./style";
import { drawSvg } from "./svg";

/** Every ASCII sign may be escaped in Markdown, which also keeps addresses from becoming links. */
export function escapeMarkdown(text: string): string {
  return visible(text).replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

/** A notification makes a link of `[text](command:x)`, which a word may spell. */
export function unlinked(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}

export function markdownPicture(rows: readonly Row[], theme: Theme, active?: number): string {
  const base64 = Buffer.from(drawSvg(rows, { theme, active })).toString("base64");
  return `![Dependency tree](data:image/svg+xml;base64,${base64})`;
}
