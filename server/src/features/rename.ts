/** Renaming a word changes its FORM, and `# text` with it. */
import type { Position, Range, WorkspaceEdit } from "vscode-languageserver";
import type { Treebank } from "../document/treebank";
import { editsFor } from "./change";
import { versioned } from "./code-actions";
import { cellRange, spotAt } from "./spot";

export function formAt(treebank: Treebank, position: Position): Range | null {
  const spot = spotAt(treebank, position);
  return spot?.field === "form" ? cellRange(spot.block, spot.row, "form") : null;
}

export function renameForm(
  treebank: Treebank,
  position: Position,
  form: string,
): WorkspaceEdit | null {
  const spot = spotAt(treebank, position);
  if (!spot) return null;
  const operation = { kind: "set", id: spot.row.id, cells: { form } } as const;
  return versioned(treebank, editsFor(treebank, spot.block, operation));
}
