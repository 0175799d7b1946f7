import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { copyRuntime, THIS_PLATFORM } from "./runtime";

const shared = {
  bundle: true,
  sourcemap: true,
  // Less text loads sooner. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  logLevel: "warning",
  outdir: "dist",
} satisfies BuildOptions;

/** What `albero` and the extension load on demand, each from its own bundle, to start without it. */
const APART: Record<string, string> = {
  client: "client/src/client.ts",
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

function licencesIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files
    .filter((file) => /^licen[cs]e|notice/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
}

/** The bundles hold other people's code, whose licences have to travel with them. */
function writeNotices(sources: readonly string[]): void {
  const folders = sources.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const manifest = readFileSync(`${folder}/package.json`, "utf8");
    const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
    // `licences` holds the texts that a package leaves out.
    const texts = [folder, `licences/${name}`].flatMap(licencesIn);
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  writeFileSync("dist/THIRD-PARTY.txt", notices.join(`\n\n${"-".repeat(80)}\n\n`));
}

async function buildAll(): Promise<void> {
  const builds = await Promise.all([
    build({
      ...shared,
      platform: "node",
      // The editor runs these bundles on a Node of its own, which is older than the command line's.
      target: "node22",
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
    }),
    build({ ...shared, target: "chrome122", entryPoints: { webview: "client/webview/main.ts" } }),
  ]);
  chmodSync("dist/albero.js", 0o755);
  if (THIS_PLATFORM) copyRuntime(THIS_PLATFORM, "dist");
  writeNotices(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
}

void buildAll();
