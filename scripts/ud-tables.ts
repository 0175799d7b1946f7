/** Refreshes our tables from the `udtools` package that `python3` finds. See docs/checking.md. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { readUdData } from "../server/src/lsp/ud-data";

const LOCATE = `
from importlib.metadata import distribution
package = distribution("udtools")
print(package.version, package.locate_file("udtools"), sep="\\n")`;

async function writeJson(filepath: string, value: unknown): Promise<void> {
  const style = await resolveConfig(filepath);
  writeFileSync(filepath, await format(JSON.stringify(value), { ...style, filepath }));
}

async function refresh(): Promise<void> {
  const found = execFileSync("python3", ["-c", LOCATE], { encoding: "utf8" });
  const [udtools, folder] = found.split(/\r?\n/);
  const tables = await readUdData(join(folder, "data"));
  await writeJson("server/src/ud/registered.json", tables);
  await writeJson("server/src/ud/release.json", { udtools });
  console.log(`Read ${Object.keys(tables.languages).length} languages from udtools ${udtools}.`);
}

void refresh();
