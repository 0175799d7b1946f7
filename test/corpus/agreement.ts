import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { readSentences } from "../../server/src/conllu/read";
import { Audit } from "../../server/src/lint/audit";
import { RULES } from "../../server/src/lint/rules";
import { settingsFor, type Settings } from "../../server/src/lint/settings";

export interface Case {
  readonly path: string;
  readonly language: string;
  readonly level?: number;
  readonly coref?: boolean;
}

export interface Incident {
  readonly file: string;
  readonly line: number;
  readonly code: string;
  readonly severity: string;
}

export interface Official {
  readonly incidents: Incident[];
  /** The first line of the sentence on which it crashed. */
  readonly crashedAt: number | null;
}

/** These are about a file, and the official validator puts them on whatever line it read last. */
const FILE_WIDE = ["non-unix-newline", "edeps-identical-to-basic-trees"];
/** After these it gives up on the sentence, or on a word's coreference. */
const FATAL = [
  ...RULES.filter(({ fatal }) => fatal).map(({ code }) => code),
  "spurious-entity-statement",
];

/** The knock-on errors of docs/checking.md: what a sentence shows, and the ids that we then leave out. */
const KNOCK_ON = [
  {
    cause: (lines: string[]) => lines.some((line) => line.startsWith("\ufeff")),
    hides: /^(misplaced-comment|empty-sentence)$/,
  },
  {
    cause: (_: string[], ours: string[]) =>
      ours.includes("missing-empty-line") &&
      ours.some((id) => /^(invalid-line|misplaced-comment)$/.test(id)),
    hides:
      /^(number-of-columns|invalid-word-id|word-id-sequence|mis.*-(interval|node)|.*word-interval.*|.*whitespace)$/,
  },
  {
    cause: (lines: string[], ours: string[]) =>
      ours.includes("trailing-whitespace") && lines.some((line) => /\t.*[\s\p{Cc}]$/su.test(line)),
    hides: /^(misc-extra-space|spaceafter-value|missing-spaceafter)$/,
  },
  {
    cause: (_: string[], ours: string[]) => ours.includes("invalid-sent-id"),
    hides: /^missing-sent-id$/,
  },
  {
    cause: (lines: string[], ours: string[]) =>
      ours.includes("invalid-line") && /^[\s\p{C}]*$/u.test(lines.join("")),
    hides: /^missing-empty-line$/,
  },
];

export async function official(cases: readonly Case[]): Promise<Official[]> {
  const run = promisify(execFile)("python3", ["test/corpus/official_validator.py"], {
    maxBuffer: Infinity,
  });
  for (const { path, language, level = 5, coref } of cases) {
    const options = ["--lang", language, "--level", String(level), ...(coref ? ["--coref"] : [])];
    run.child.stdin!.write(`${JSON.stringify([...options, path])}\n`);
  }
  run.child.stdin!.end();
  return (await run).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const settings = new Map<string, Settings>();

export async function ours({ path, language, level, coref }: Case): Promise<Incident[]> {
  const key = `${language} ${level} ${coref}`;
  if (!settings.has(key)) settings.set(key, settingsFor(language, { level, coref }));
  const found: Incident[] = [];
  const audit = new Audit((finding) => found.push(finding));
  await audit.file(basename(path), [readSentences(readFileSync(path, "utf8"))], settings.get(key)!);
  audit.end();
  return found;
}

/** Where we break the promise of docs/checking.md on one file. Empty if we keep it. */
export function disagreements(path: string, theirs: Official, found: Incident[]): string[] {
  const lines = readFileSync(path, "utf8").split(/\r\n|\n|\r/);
  // A sentence goes by its first line. To the official validator, every blank line ends one.
  const starts = [0, 1];
  for (const [at, line] of lines.entries())
    starts.push(/^\p{White_Space}*$/u.test(line) ? at + 2 : starts[at + 1]);
  const bySentence = (incidents: Incident[]): Map<number, Incident[]> => {
    const groups = new Map<number, Incident[]>();
    for (const incident of incidents.filter(({ severity }) => severity !== "information")) {
      const start = FILE_WIDE.includes(incident.code) ? Infinity : starts[incident.line];
      if (!groups.get(start)?.push(incident)) groups.set(start, [incident]);
    }
    return groups;
  };
  const [expected, actual] = [bySentence(theirs.incidents), bySentence(found)];
  const wrong: string[] = [];
  for (const start of new Set([...expected.keys(), ...actual.keys()])) {
    if (theirs.crashedAt !== null && start > theirs.crashedAt) continue;
    const [due, given] = [expected.get(start) ?? [], actual.get(start) ?? []];
    const lacking = (from: Incident[], other: Incident[]): string[] =>
      from
        .filter((a) => !other.some((b) => a.code === b.code && a.severity === b.severity))
        .map(({ code }) => code);
    const own = lines.slice(start - 1, starts.lastIndexOf(start));
    const knockOns = KNOCK_ON.filter(({ cause }) =>
      cause(
        own,
        given.map(({ code }) => code),
      ),
    );
    const missed = lacking(due, given).filter(
      (code) => !knockOns.some(({ hides }) => hides.test(code)),
    );
    const gaveUp = start === theirs.crashedAt || due.some(({ code }) => FATAL.includes(code));
    const extra = gaveUp ? [] : lacking(given, due);
    if (missed.length > 0) wrong.push(`${path}:${start} misses ${[...new Set(missed)]}`);
    if (extra.length > 0) wrong.push(`${path}:${start} adds ${[...new Set(extra)]}`);
  }
  const fails = (incidents: Incident[]): boolean =>
    incidents.some(({ severity }) => severity === "error");
  if (fails(found) !== (theirs.crashedAt !== null || fails(theirs.incidents))) {
    wrong.push(`${path} ${fails(found) ? "fails" : "passes"} only for us`);
  }
  return wrong;
}

export async function compare(
  cases: readonly Case[],
): Promise<{ wrong: string[]; seen: Set<string> }> {
  const verdicts = await official(cases);
  const wrong: string[] = [];
  for (const [at, each] of cases.entries())
    wrong.push(...disagreements(each.path, verdicts[at], await ours(each)));
  return {
    wrong,
    seen: new Set(verdicts.flatMap(({ incidents }) => incidents.map(({ code }) => code))),
  };
}
