import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../../../package.json";
import { terminalWidth } from "../../draw/measure";
import type { Finding } from "../../lint/audit";
import type { Severity } from "../../lint/problem";
import { ruleOf } from "../../lint/rules";
import { RULES_PAGE } from "../../lsp/rules-page";
import type { CheckOptions } from "../check";
import { printable } from "../failure";

/** A way to print findings as they come. */
export interface Format {
  /** It is for programs, so `--max-err` leaves nothing out. */
  readonly complete: boolean;
  readonly opening: string;
  readonly separator: string;
  entry(finding: Finding): string;
  closing(codes: readonly string[]): string;
}

/** How much of a long line is shown on each side of where the problem starts. */
const REACH = 120;

function shown(text: string): string {
  return printable(text).replaceAll("\t", "  ").replaceAll("\ufeff", "\\ufeff");
}

function excerpt({ source, line, column, endColumn }: Finding): string {
  const start = column - 1;
  const [from, to] = [Math.max(0, start - REACH), start + REACH];
  const lead = (from > 0 ? "…" : "") + shown(source.slice(from, start));
  const rest = shown(source.slice(start, to)) + (source.length > to ? "…" : "");
  const marks = "^".repeat(
    Math.max(1, terminalWidth(shown(source.slice(start, Math.min(to, endColumn - 1))))),
  );
  const number = String(line).padStart(6);
  return `${number} | ${lead}${rest}\n${" ".repeat(number.length)} | ${" ".repeat(terminalWidth(lead))}${marks}`;
}

const LINES = { complete: false, opening: "", separator: "", closing: () => "" };

const text: Format = {
  ...LINES,
  entry(finding) {
    const { file, line, column, severity, code, message } = finding;
    return `${printable(`${file}:${line}:${column}: ${severity} ${code}: ${message}`)}\n${excerpt(finding)}\n`;
  },
};

const GITHUB_LEVELS: Record<Severity, string> = {
  error: "error",
  warning: "warning",
  information: "notice",
};

const github: Format = {
  ...LINES,
  entry({ file, line, column, endColumn, severity, code, message }) {
    const path = printable(file.replace(/[%:,\r\n]/g, encodeURIComponent));
    const place = `file=${path},line=${line},col=${column},endColumn=${endColumn}`;
    const said = printable(message).replaceAll("%", "%25");
    return `::${GITHUB_LEVELS[severity]} ${place},title=${code}::${said}\n`;
  },
};

const json: Format = {
  complete: true,
  opening: "[",
  separator: ",",
  entry: ({ file, line, column, endColumn, code, severity, message }) =>
    `\n${JSON.stringify({ file, line, column, endColumn, code, severity, message })}`,
  closing: (codes) => (codes.length > 0 ? "\n]\n" : "]\n"),
};

const SARIF_LEVELS: Record<Severity, string> = {
  error: "error",
  warning: "warning",
  information: "note",
};

function uriOf(file: string): string {
  return isAbsolute(file)
    ? pathToFileURL(file).href
    : file.split(sep).map(encodeURIComponent).join("/");
}

const sarif: Format = {
  complete: true,
  opening: `{"version":"2.1.0","$schema":"https://json.schemastore.org/sarif-2.1.0.json","runs":[{"results":[`,
  separator: ",",
  entry({ file, line, column, endColumn, severity, code, message }) {
    const region = { startLine: line, startColumn: column, endColumn };
    // SARIF reads `[text](target)` in a plain message as a link.
    const text = message.replace(/[[\]]/g, "\\$&");
    const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }];
    return `\n${JSON.stringify({ ruleId: code, level: SARIF_LEVELS[severity], message: { text }, locations })}`;
  },
  closing(codes) {
    const rules = codes.map(ruleOf).map(({ code, why, severity = "error" }) => ({
      id: code,
      shortDescription: { text: why },
      helpUri: `${RULES_PAGE}#${code}`,
      defaultConfiguration: { level: SARIF_LEVELS[severity] },
    }));
    const tool = { driver: { name: "albero", version, rules } };
    return `\n],"columnKind":"utf16CodeUnits","tool":${JSON.stringify(tool)}}]}\n`;
  },
};

export const FORMAT_BY_NAME: Record<CheckOptions["format"], Format> = { text, json, sarif, github };
