import { chmodSync, cpSync, existsSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";

const shared: BuildOptions = { bundle: true, sourcemap: true, logLevel: "warning", outdir: "dist" };

/** The runtime's loader looks for its binaries in `../bin`, relative to the file that holds it. */
function copyRuntime(): void {
  const binaries = `bin/napi-v6/${process.platform}/${process.arch}`;
  const source = `node_modules/onnxruntime-node/${binaries}`;
  if (existsSync(source)) cpSync(source, `dist/${binaries}`, { recursive: true, force: false });
}

async function buildAll(): Promise<void> {
  await build({
    ...shared,
    platform: "node",
    target: "node20",
    entryPoints: {
      albero: "server/src/cli/main.ts",
      "worker/main": "server/src/inference/worker.ts",
    },
    external: ["vscode", "*.node"],
  });
  chmodSync("dist/albero.js", 0o755);
  copyRuntime();
}

void buildAll();
