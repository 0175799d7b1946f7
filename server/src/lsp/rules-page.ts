import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The shipped docs/rules.md, as seen from a bundle in `dist`. */
export const RULES_PAGE_PATH = join(__dirname, "..", "docs", "rules.md");
export const RULES_PAGE = pathToFileURL(RULES_PAGE_PATH).href;
