import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";

const shared: BuildOptions = { bundle: true, sourcemap: true, logLevel: "warning", outdir: "dist" };

/** What `albero` loads only on demand and from a bundle of its own, so that it starts without it. */
const APART: Record<string, string> = {
  server: "server/src/lsp/main.ts",
  check: "server/src/cli/check/run.ts",
  fix: "server/src/cli/fix/run.ts",
  generate: "server/src/cli/generate/run.ts",
  parse: "server/src/cli/parse/run.ts",
  review: "server/src/cli/review/run.ts",
  search: "server/src/cli/search/run.ts",
};

const bundlesApart: Plugin = {
  name: "bundles-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const source = resolve(resolveDir, `${path}.ts`);
      const name = Object.keys(APART).find((name) => resolve(APART[name]) === source);
      return name ? { path: `./${name}.js`, external: true } : undefined;
    }),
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
        ...APART,
        extension: "client/src/extension.ts",
        "worker/main": "server/src/inference/worker.ts",
      },
      // The runtime's loader keeps a plain `require` of the binary for each platform.
      external: ["vscode", "*.node"],
      // A plain `require` of a bundle that is apart spares the start of the ES module loader.
      supported: { "dynamic-import": false },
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
