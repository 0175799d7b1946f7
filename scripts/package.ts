/** `npm run package [-- all | TARGET...]`: builds a VSIX for each target, or for this machine. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createVSIX, listFiles, PackageManager } from "@vscode/vsce";
import { layOut, TARGETS, THIS_TARGET, UNIVERSAL, vsixOf } from "./vsix";

function targetsOf(args: string[]): string[] {
  const unknown = args.find((arg) => arg !== "all" && !TARGETS.includes(arg));
  if (unknown) throw new Error(`There is no target "${unknown}". Name all, ${TARGETS.join(", ")}.`);
  if (args.includes("all")) return TARGETS;
  return args.length > 0 ? args : [THIS_TARGET];
}

async function packageAll(): Promise<void> {
  const targets = targetsOf(process.argv.slice(2));
  const files = await listFiles({ packageManager: PackageManager.None });
  for (const target of targets) {
    const folder = mkdtempSync(join(tmpdir(), "albero-"));
    try {
      layOut(files, target, folder);
      await createVSIX({
        cwd: folder,
        ignoreFile: resolve(".vscodeignore"),
        target: target === UNIVERSAL ? undefined : target,
        packagePath: resolve(vsixOf(target)),
        // Everything is bundled.
        dependencies: false,
        allowMissingRepository: true,
        rewriteRelativeLinks: false,
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

packageAll().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
