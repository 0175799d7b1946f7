import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type BuildOptions, type Plugin } from "esbuild";

const shared: BuildOptions = { bundle: true, sourcemap: true, logLevel: "warning", outdir: "dist" };

/** `albero lsp` and `albero search` load bundles of their own, so the others start without them. */
const APART: Record<string, string> = {
  "../lsp/main": "./server.js",
  "./search/run": "./search.js",
};

const bundlesApart: Plugin = {
  name: "bundles-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(\.\.\/lsp\/main|\.\/search\/run)$/ }, ({ path }) => ({
      path: APART[path],
      external: true,
    })),
};

/** The runtime's loader looks for its binaries in `../bin`, relative to the file that holds it. */
function copyRuntime(): void {
  const binaries = `bin/napi-v6/${process.platform}/${process.arch}`;
  const source = `node_modules/onnxruntime-node/${binaries}`;
  if (existsSync(source)) cpSync(source, `dist/${binaries}`, { recursive: true, force: false });
}

/** The bundles hold other people's code, whose licences have to travel with them. */
function writeNotices(sources: readonly string[]): void {
  const folders = sources.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (file: string): string => readFileSync(`${folder}/${file}`, "utf8");
    const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string>;
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  writeFileSync("dist/THIRD-PARTY.txt", notices.join(`\n\n${"-".repeat(80)}\n\n`));
}

async function buildAll(): Promise<void> {
  const [{ metafile }] = await Promise.all([
    build({
      ...shared,
      platform: "node",
      target: "node20",
      entryPoints: {
        albero: "server/src/cli/main.ts",
        search: "server/src/cli/search/run.ts",
        server: "server/src/lsp/main.ts",
        extension: "client/src/extension.ts",
        "worker/main": "server/src/inference/worker.ts",
      },
      // The runtime's loader keeps a plain `require` of the binary for each platform.
      external: ["vscode", "*.node"],
      // Bundled ES modules pass this to `createRequire`, which also takes a path.
      define: { "import.meta.url": "__filename" },
      plugins: [bundlesApart],
      metafile: true,
    }),
    build({ ...shared, target: "chrome122", entryPoints: { webview: "client/webview/main.ts" } }),
  ]);
  chmodSync("dist/albero.js", 0o755);
  copyRuntime();
  writeNotices(Object.keys(metafile.inputs));
}

void buildAll();
