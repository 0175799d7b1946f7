/** Choosing what a treebank is compared with. */
import { execFile } from "node:child_process";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import type { OtherVersion, Refused } from "../../server/src/protocol";
import { knownTreebanks, treebankFinders } from "./treebanks";

type Found = Promise<OtherVersion | Refused | undefined>;

async function lastCommit({ fsPath }: vscode.Uri): Found {
  // A repository's configuration can make Git run programs.
  if (!vscode.workspace.isTrusted) return { refusal: "Trust this workspace to read its commits." };
  const name = basename(fsPath);
  const options = { cwd: dirname(fsPath), maxBuffer: Infinity };
  try {
    const git = promisify(execFile);
    const { stdout } = await git("git", ["cat-file", "--filters", `HEAD:./${name}`], options);
    return { name: "the last commit", text: stdout.replace(/^\ufeff/, "") };
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    return { refusal: `Git has no last commit of ${name}: ${(stderr || message).split("\n")[0]}` };
  }
}

async function opened(uri: vscode.Uri): Found {
  const document = await vscode.workspace.openTextDocument(uri);
  const name = vscode.workspace.asRelativePath(uri);
  return document.languageId === "conllu"
    ? { name, uri: uri.toString() }
    : { name, text: document.getText() };
}

export async function chooseOtherVersion({ uri }: vscode.TextDocument): Found {
  const others = (await knownTreebanks()).filter((other) => other.toString() !== uri.toString());
  const choice = await vscode.window.showQuickPick(
    [
      ...(uri.scheme === "file" ? [{ label: "The last commit", find: () => lastCommit(uri) }] : []),
      ...treebankFinders(others, opened),
    ],
    { placeHolder: `Compare ${basename(uri.path)} with which other version?` },
  );
  return choice?.find();
}
