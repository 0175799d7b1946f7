import type { Severity } from "../../lint/problem";
import { ruleOf } from "../../lint/rules";
import { UNIVERSAL_LEVEL } from "../../lint/settings";
import { counted, listed } from "../../lint/wording";
import { RULES_PAGE_PATH } from "../../lsp/rules-page";
import { UTF_8 } from "../encoding-option";
import { printable } from "../failure";
import { displayName } from "../input";
import type { TreebankFile } from "./selection";

const SEVERITIES: readonly Severity[] = ["error", "warning", "information"];

function severityOf(code: string): Severity {
  return ruleOf(code).severity ?? "error";
}

export function total(counts: ReadonlyMap<string, number>, severity: Severity): number {
  return [...counts].reduce(
    (sum, [code, count]) => (severityOf(code) === severity ? sum + count : sum),
    0,
  );
}

/** `most` is how many findings of each rule were printed. */
export function summary(
  counts: ReadonlyMap<string, number>,
  files: readonly TreebankFile[],
  most: number,
  encoding: string,
): string {
  const rank = (code: string): number => SEVERITIES.indexOf(severityOf(code));
  const lines = [...counts]
    .sort(([a, many], [b, more]) => rank(a) - rank(b) || more - many)
    .map(
      ([code, count]) => `${String(count).padStart(6)}  ${severityOf(code).padEnd(11)}  ${code}`,
    );
  if (lines.length > 0) lines.push("", `Each rule is explained in ${RULES_PAGE_PATH}`);
  if ([...counts.values()].some((count) => count > most)) {
    lines.push(`Only the first ${most} of each rule are shown. --max-err 0 shows all.`);
  }
  const unnamed = files
    .filter(({ lacksLanguage }) => lacksLanguage)
    .map(({ path }) => displayName(path));
  if (unnamed.length > 0) {
    lines.push(
      `No language is known for ${listed(unnamed, "and")}, so only levels 1 to ${UNIVERSAL_LEVEL} ran. Give one with --lang.`,
    );
  }
  if (encoding !== UTF_8) {
    lines.push(`UD takes only UTF-8, which albero fix --encoding ${encoding} prints.`);
  }
  const errors = total(counts, "error");
  const found = `${counted(errors, "error")} and ${counted(total(counts, "warning"), "warning")}`;
  lines.push(`${errors > 0 ? "Failed" : "Passed"}: ${found} in ${counted(files.length, "file")}.`);
  return `${counts.size > 0 ? "\n" : ""}${lines.map(printable).join("\n")}\n`;
}
