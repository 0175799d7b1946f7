import { writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { runTests } from "../suite";
import { activationTests } from "./activation";
import { proseTests } from "./prose";
import { treebankTests } from "./treebank";

async function closeEditors(): Promise<void> {
  while (vscode.window.visibleTextEditors.length > 0) {
    await vscode.window.showTextDocument(
      vscode.window.visibleTextEditors[0].document,
      vscode.window.visibleTextEditors[0].viewColumn,
    );
    await vscode.commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
  }
  await vscode.commands.executeCommand("workbench.action.closeAllEditors");
}

/** The entry point that VS Code calls. */
export async function run(): Promise<void> {
  const { ALBERO_TEST_REPORT: report = "", ALBERO_TEST_ONLY: only = "" } = process.env;
  writeFileSync(report, "");
  const tests = { ...activationTests, ...treebankTests, ...proseTests };
  const results = await runTests<void>(tests, only, (test) => test().finally(closeEditors));
  writeFileSync(report, JSON.stringify(results));
}
