import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "playwright-core";
import { program } from "./program";
import type { Sandbox } from "./sandbox";
import { PATIENCE_MILLISECONDS } from "./suite";

export interface Launch {
  /** The package to install. Without one, the extension runs from this checkout. */
  readonly vsix?: string;
  /** A suite for the editor's API, as `@vscode/test-electron` takes it. */
  readonly testsPath?: string;
  readonly environment?: Record<string, string>;
  /** Opens the workspace in Restricted Mode. */
  readonly untrusted?: boolean;
}

async function addressIn(log: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /listening on http:\/\/([^/]+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("code-server ended before it was ready.");
}

/** Opens the sandbox in code-server, in a headless Chromium, for as long as `work` takes. */
export async function inCodeServer<T>(
  sandbox: Sandbox,
  { vsix, testsPath, environment, untrusted }: Launch,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const codeServer = program("code-server", "ALBERO_CODE_SERVER");
  const executablePath = program("chromium", "ALBERO_CHROMIUM");
  const folders = [
    ...["--config", join(sandbox.root, "config.yaml")],
    ...["--user-data-dir", sandbox.userData, "--extensions-dir", sandbox.extensions],
  ];
  const env = {
    ...process.env,
    ...environment,
    // conda's launcher runs the first `node` on PATH, and needs the newer one that lies beside it.
    PATH: dirname(codeServer) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: "{}",
    XDG_DATA_HOME: sandbox.root,
  };
  if (vsix) execFileSync(codeServer, [...folders, "--install-extension", vsix], { env });

  const options = "--auth none --bind-addr 127.0.0.1:0 --disable-telemetry --disable-update-check";
  const trust = untrusted ? [] : ["--disable-workspace-trust"];
  // In a group of its own, so that its extension host and language server end with it.
  const server = spawn(codeServer, [...folders, ...options.split(" "), ...trust], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  const stop = () => process.kill(-server.pid!, "SIGKILL");
  process.once("exit", stop);
  try {
    const address = await addressIn(server.stdout);
    server.stdout.resume();
    const remote = (path: string) => `vscode-remote://${address}${path}`;
    const payload = [
      ...(vsix ? [] : [["extensionDevelopmentPath", remote(process.cwd())]]),
      ...(testsPath ? [["extensionTestsPath", remote(testsPath)]] : []),
    ];
    const query = new URLSearchParams({
      folder: sandbox.workspace,
      payload: JSON.stringify(payload),
    });
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    try {
      const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      await page.goto(`http://${address}/?${query}`);
      return await work(page);
    } finally {
      await browser.close();
    }
  } finally {
    process.off("exit", stop);
    stop();
    await exited;
  }
}
