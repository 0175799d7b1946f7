import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";

/** The links in a package's Markdown pages that lead to no file of the package. */
export function brokenLinks(folder: string): string[] {
  return globSync("**/*.md", { cwd: folder }).flatMap((page) => {
    const links = readFileSync(join(folder, page), "utf8").match(/(?<=\]\()[\w./-]+(?=[#)])/g);
    return (links ?? [])
      .filter((link) => !existsSync(join(folder, dirname(page), link)))
      .map((link) => `${page}: ${link}`);
  });
}
