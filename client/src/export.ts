import * as vscode from "vscode";
import { refusal } from "../../server/src/draw/diagram";
import { renderAll } from "../../server/src/draw/formats";
import { succeeded } from "./edits";
import type { Panel } from "./panel";

const FORMATS = [
  { label: "SVG", description: "a picture that scales", format: "svg", extension: "svg" },
  { label: "PNG", description: "a picture in pixels", format: "svg", extension: "png" },
  { label: "TikZ", description: "for LaTeX's tikz-dependency", format: "tikz", extension: "tex" },
  {
    label: "HTML",
    description: "one page that needs no other file",
    format: "html",
    extension: "html",
  },
  { label: "Text", description: "one word a line", format: "text", extension: "txt" },
] as const;

/** Export Tree: saves a panel's trees, with the look that they have there. */
export async function exportTrees(panel: Panel): Promise<void> {
  const figures = panel.figures();
  const diagrams = figures.map(({ diagram }) => diagram);
  const reason =
    diagrams.length === 0
      ? "Put the cursor in a sentence first."
      : diagrams.map(refusal).find(Boolean);
  if (reason) return void succeeded({ refusal: reason });
  const choice = await vscode.window.showQuickPick(FORMATS, {
    placeHolder: "Export in which format?",
  });
  if (!choice) return;

  const { label, format, extension } = choice;
  const name = diagrams[0].id.replace(/[^\p{L}\p{N}_.-]+/gu, "_") || "tree";
  const source = figures[0].source && vscode.Uri.parse(figures[0].source.uri);
  const folder =
    source?.scheme === "file"
      ? vscode.Uri.joinPath(source, "..")
      : vscode.workspace.workspaceFolders?.[0]?.uri;
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, `${name}.${extension}`),
    filters: { [label]: [extension] },
  });
  if (!target) return;

  let text = "";
  for await (const piece of renderAll(diagrams, { ...panel.look, format }, name)) text += piece;
  const bytes = extension === "png" ? await panel.rasterise(text) : Buffer.from(text);
  if (bytes.length > 0) await vscode.workspace.fs.writeFile(target, bytes);
  else succeeded({ refusal: "The picture is too large for a PNG. Export it as SVG." });
}
