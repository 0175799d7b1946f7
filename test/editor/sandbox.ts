import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folders of one run of an editor. */
export interface Sandbox {
  readonly root: string;
  /** A copy of the examples. */
  readonly workspace: string;
  readonly userData: string;
  readonly extensions: string;
}

/** Only what would get in the way of a test is set: the extension runs on its defaults. */
const SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.editor.enablePreview": false,
  "workbench.reduceMotion": "on",
  "workbench.colorTheme": "Default Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.editorLargeFileConfirmation": 50,
  "workbench.editor.restoreViewState": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.cursorBlinking": "solid",
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "files.hotExit": "off",
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "git.enabled": false,
};

export async function inSandbox<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const root = mkdtempSync(join(tmpdir(), "albero-"));
  const [workspace, userData, extensions] = ["examples", "user", "extensions"].map((name) =>
    join(root, name),
  );
  cpSync("examples", workspace, { recursive: true });
  mkdirSync(join(workspace, ".vscode"));
  writeFileSync(join(workspace, ".vscode/settings.json"), "{}");
  mkdirSync(extensions);
  mkdirSync(join(userData, "User"), { recursive: true });
  writeFileSync(join(userData, "User/settings.json"), JSON.stringify(SETTINGS));
  try {
    return await work({ root, workspace, userData, extensions });
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  }
}
