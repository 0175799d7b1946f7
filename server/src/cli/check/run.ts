import { streamSentences } from "../../conllu/read";
import { Audit, type Finding } from "../../lint/audit";
import { ruleOf } from "../../lint/rules";
import type { CheckOptions } from "../check";
import { reportFailure } from "../failure";
import { print } from "../print";
import { treebankChunks } from "../treebank-text";
import { FORMAT_BY_NAME } from "./formats";
import { languageRefusal, rulesAndPaths, selectTreebanks } from "./selection";
import { summary, total } from "./summary";

export async function check(named: readonly string[], options: CheckOptions): Promise<void> {
  const excluded = rulesAndPaths(options.exclude);
  const included = rulesAndPaths(options.includeOnly);
  const reports = (code: string): boolean =>
    !excluded.rules.includes(code) &&
    (!options.includeOnly || included.rules.includes(code)) &&
    (options.warnings || (ruleOf(code).severity ?? "error") === "error");
  const paths = [...named, ...excluded.paths, ...included.paths];
  const treebanks = await selectTreebanks(paths, options, { coref: options.coref, reports });
  const refusal = languageRefusal(treebanks);

  const format = FORMAT_BY_NAME[options.format];
  const most = format.complete || options.maxErr === 0 ? Infinity : options.maxErr;
  const counts = new Map<string, number>();
  let output = "";
  const emit = (finding: Finding): void => {
    // An unknown language has no relations, so every word would fail for the one reason.
    if (refusal && finding.code === "unknown-deprel") throw refusal;
    const separator = counts.size > 0 ? format.separator : format.opening;
    const count = (counts.get(finding.code) ?? 0) + 1;
    counts.set(finding.code, count);
    // Set at once, since a reader such as `head` may end us before we are through.
    if (finding.severity === "error") process.exitCode ??= 1;
    if (count <= most && !options.quiet) output += separator + format.entry(finding);
  };
  const flush = async (): Promise<void> => {
    if (!options.quiet) await print(output);
    output = "";
  };
  /** Reads on only once the findings so far are out, so a slow reader does not fill our memory. */
  async function* paced(chunks: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      yield chunk;
      await flush();
    }
  }

  let unread = 0;
  for (const files of treebanks) {
    const audit = new Audit(emit);
    for (const { path, settings } of files) {
      const chunks = paced(treebankChunks(path, options.encoding));
      await audit.file(path, streamSentences(chunks), settings).catch((error) => {
        if (error === refusal) throw error;
        reportFailure(error);
        unread++;
      });
    }
    audit.end();
  }
  // A verdict on files that could not be read would mislead.
  if (unread > 0 && counts.size === 0) return;
  if (counts.size === 0) output += format.opening;
  output += format.closing([...counts.keys()]);
  await flush();
  if (options.quiet || (unread > 0 && total(counts, "error") === 0)) return;
  const verdict = summary(counts, treebanks.flat(), most, options.encoding);
  if (options.format === "text") await print(verdict);
  else process.stderr.write(verdict);
}
