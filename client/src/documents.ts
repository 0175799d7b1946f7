/** Which documents are Albero's business. The entry point imports this, so it must stay small. */
import * as vscode from "vscode";

export const PROSE_LANGUAGES = ["plaintext", "markdown"];
/** Other schemes hold old versions of a file, whose every `sent_id` would seem repeated. */
const SCHEMES = ["file", "untitled"];

export function selectorOf(languages: readonly string[]): { language: string; scheme: string }[] {
  return languages.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
}

export function isTreebank(document: vscode.TextDocument): boolean {
  return vscode.languages.match(selectorOf(["conllu"]), document) > 0;
}

export function isProse(document: vscode.TextDocument): boolean {
  return vscode.languages.match(selectorOf(PROSE_LANGUAGES), document) > 0;
}

/** A pattern is matched against the whole path, and against the path in its workspace folder. */
export function matchesPatterns(document: vscode.TextDocument): boolean {
  if (!isProse(document)) return false;
  const setting = vscode.workspace.getConfiguration("albero", document).get("text.patterns");
  const globs = [setting].flat().filter((glob) => typeof glob === "string");
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const patterns = globs.flatMap((glob) =>
    folder ? [glob, new vscode.RelativePattern(folder, glob)] : glob,
  );
  const selector = patterns.filter(Boolean).map((pattern) => ({ pattern }));
  return vscode.languages.match(selector, document) > 0;
}
