/** ONNX Runtime's binaries. A platform is named as Node and VS Code both do, such as `linux-x64`. */
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const BINARIES = "bin/napi-v6";
const INSTALLED = join("node_modules/onnxruntime-node", BINARIES);

export const PLATFORMS = readdirSync(INSTALLED).flatMap((system) =>
  readdirSync(join(INSTALLED, system)).map((processor) => `${system}-${processor}`),
);

function thisPlatform(): string | undefined {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const system =
    process.platform === "linux" && !header.glibcVersionRuntime ? "alpine" : process.platform;
  return PLATFORMS.find((platform) => platform === `${system}-${process.arch}`);
}

/** Undefined where the runtime does not run. */
export const THIS_PLATFORM = thisPlatform();

/** An earlier build's binaries may be in use, so only an update of the runtime replaces them. */
function isNewer(source: string, copy: string): boolean {
  const [original, copied] = [statSync(source), statSync(copy, { throwIfNoEntry: false })];
  return !copied || original.isDirectory() || original.mtimeMs > copied.mtimeMs;
}

/** The runtime's loader looks for its binaries in `../bin`, relative to the worker's bundle. */
export function copyRuntime(platform: string, dist: string): void {
  const folder = platform.replace("-", "/");
  cpSync(join(INSTALLED, folder), join(dist, BINARIES, folder), {
    recursive: true,
    filter: isNewer,
  });
}
