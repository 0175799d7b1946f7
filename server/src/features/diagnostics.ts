import type { Diagnostic, DiagnosticSeverity, Range } from "vscode-languageserver";
import type { Treebank } from "../document/treebank";
import type { Problem, Severity } from "../lint/problem";
import { counted } from "../lint/wording";

/** VS Code shows no more than this for a file, and drops the rest without a word. */
const MOST_SHOWN = 1000;

/** However many problems there are, so many of the parser's hints still get through. */
const LEAST_HINTS = 200;

const SEVERITIES: Record<Severity, DiagnosticSeverity> = { error: 1, warning: 2, information: 3 };

const HIDDEN_MARK: Problem = {
  code: "invalid-line",
  severity: "error",
  message:
    "The file is saved with a byte order mark, which the editor hides. Save it with the encoding UTF-8, without BOM.",
  line: 0,
  start: 0,
  end: 1,
};

interface Located {
  readonly problem: Problem;
  readonly line: number;
}

function rangeOf({ problem, line }: Located): Range {
  return { start: { line, character: problem.start }, end: { line, character: problem.end } };
}

/** `rulesPage` is the URI of docs/rules.md. */
export function diagnosticOf(problem: Problem, blockStart: number, rulesPage: string): Diagnostic {
  const { code, severity, message } = problem;
  return {
    range: rangeOf({ problem, line: blockStart + problem.line }),
    severity: SEVERITIES[severity],
    code,
    codeDescription: { href: `${rulesPage}#${code}` },
    source: "albero",
    message,
  };
}

function leftOutNote(leftOut: readonly Located[]): Diagnostic {
  const errors = leftOut.filter(({ problem }) => problem.severity === "error").length;
  return {
    range: rangeOf(leftOut[0]),
    severity: SEVERITIES.information,
    source: "albero",
    message: `${counted(leftOut.length, "more problem")} (${counted(errors, "error")}) left out, far from the last edit. "albero check" lists them all.`,
  };
}

/** Errors first. Of too many, those in the sentence being edited and the nearest others are kept. */
export function treebankDiagnostics(
  treebank: Treebank,
  rulesPage: string,
  hidesMark = false,
  hints: readonly Diagnostic[] = [],
): Diagnostic[] {
  const room = MOST_SHOWN - Math.min(hints.length, LEAST_HINTS);
  const marked = hidesMark && treebank.settings.reports(HIDDEN_MARK.code);
  const all: Located[] = marked ? [{ problem: HIDDEN_MARK, line: 0 }] : [];
  for (const block of treebank.blocks()) {
    for (const problem of block.problems) all.push({ problem, line: block.start + problem.line });
  }
  const bySeverity = (a: Located, b: Located): number =>
    SEVERITIES[a.problem.severity] - SEVERITIES[b.problem.severity];
  let leftOut: Located[] = [];
  if (all.length > room) {
    const edited = treebank.blockAt(treebank.editedLine)?.start;
    const elsewhere = ({ problem, line }: Located): number =>
      line - problem.line === edited ? 0 : 1;
    const distance = ({ line }: Located): number => Math.abs(line - treebank.editedLine);
    all.sort(
      (a, b) => elsewhere(a) - elsewhere(b) || bySeverity(a, b) || distance(a) - distance(b),
    );
    leftOut = all.splice(room - 1);
  }
  const shown = all
    .sort((a, b) => bySeverity(a, b) || a.line - b.line)
    .map(({ problem, line }) => diagnosticOf(problem, line - problem.line, rulesPage));
  if (leftOut.length > 0) shown.push(leftOutNote(leftOut));
  return [...shown, ...hints].slice(0, MOST_SHOWN);
}
