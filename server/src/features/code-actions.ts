import type { CodeAction, Range, WorkspaceEdit } from "vscode-languageserver";
import type { Sentence } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import { textEdits, type TextEdit } from "../edit/changes";
import { checkSentence } from "../lint/lint";
import { offersFor, type Examine, type Offer } from "../lint/offers";
import type { FixContext, Problem } from "../lint/problem";
import { idPrefixFor, Repairer, sentIdsIn, type Permission } from "../lint/repair";
import { ruleOf } from "../lint/rules";
import type { HeadChoice } from "../parse/parser";
import { diagnosticOf } from "./diagnostics";

export const QUICK_FIX = "quickfix";
export const FIX_ALL = "source.fixAll.albero";

const MOST_OFFERS = 4;
/** A selection may hold the whole file. */
const MOST_PROBLEMS = 12;

/** The parser's likeliest heads for a sentence's words, if they are at hand. */
export type Advisor = (sentence: Sentence) => HeadChoice[][] | undefined;

export function versioned(
  { uri, version }: Pick<Treebank, "uri" | "version">,
  edits: TextEdit[],
): WorkspaceEdit {
  return { documentChanges: [{ textDocument: { uri, version }, edits }] };
}

export function takenIds(treebank: Treebank): Set<string> {
  return new Set([...sentIdsIn(treebank.text), ...treebank.siblingIds]);
}

function bulkEdits(treebank: Treebank, permits: Permission): TextEdit[] {
  function* sentences(): Generator<Sentence> {
    for (const block of treebank.blocks()) yield block.sentence;
  }
  const repairer = new Repairer(permits, takenIds(treebank));
  const repairs = [...repairer.file(treebank.name, sentences(), treebank.settings)];
  return repairs.flatMap(({ line, before, after }) => textEdits(before, after, line));
}

/** Applies every safe fix, as `albero fix` does. */
export function fixAll(treebank: Treebank): CodeAction[] {
  const edits = bulkEdits(treebank, ({ safe }) => safe);
  if (edits.length === 0) return [];
  return [{ title: "Apply all safe fixes", kind: FIX_ALL, edit: versioned(treebank, edits) }];
}

/** The blocks that have a problem on one of the range's lines. */
export function troubledBlocks(treebank: Treebank, { start, end }: Range): StoredBlock[] {
  const isInRange = (line: number): boolean => start.line <= line && line <= end.line;
  return treebank
    .blocksIn(start.line, end.line)
    .filter(
      (block) =>
        !block.isOverlong && block.problems.some(({ line }) => isInRange(block.start + line)),
    )
    .slice(0, MOST_PROBLEMS);
}

/** The problems on the range's lines, those that it touches first. */
function problemsNear(problems: Problem[], firstLine: number, { start, end }: Range): Problem[] {
  const misses = (problem: Problem): number =>
    start.line === end.line && (problem.end < start.character || problem.start > end.character)
      ? 1
      : 0;
  return problems
    .filter(({ line }) => start.line <= firstLine + line && firstLine + line <= end.line)
    .sort((a, b) => misses(a) - misses(b));
}

/** A problem with its best fixes. Their `edits` wait to be asked for, since some span the file. */
export interface Mendable {
  readonly problem: Problem;
  readonly offers: readonly (Offer & { readonly edits: () => TextEdit[] })[];
}

/** The fixes of those of a block's problems that `choose` picks. */
export function offersIn(
  treebank: Treebank,
  block: StoredBlock,
  advisor: Advisor,
  choose: (problems: Problem[]) => Problem[],
): Mendable[] {
  const checked = block.withFixes();
  let taken: Set<string> | undefined;
  const context: FixContext = {
    idPrefix: idPrefixFor(treebank.name),
    ordinal: treebank.blocks().indexOf(block) + 1,
    isTaken: (id) => (taken ??= takenIds(treebank)).has(id),
    advice: advisor(checked.analysis.sentence),
  };
  const examine: Examine = (sentence) => checkSentence(sentence, treebank.settings);
  return choose(checked.problems).map((problem) => ({
    problem,
    offers: offersFor(checked, problem, context, examine)
      .slice(0, MOST_OFFERS)
      .map((offer) => ({
        ...offer,
        edits: () =>
          ruleOf(problem.code).oncePerFile
            ? bulkEdits(treebank, (_, code) => code === problem.code)
            : textEdits(block.text, offer.text, block.start),
      })),
  }));
}

export function quickFixes(
  treebank: Treebank,
  range: Range,
  advisor: Advisor,
  rulesPage: string,
): CodeAction[] {
  const actions = new Map<string, CodeAction>();
  let room = MOST_PROBLEMS;
  for (const block of troubledBlocks(treebank, range)) {
    const mendable = offersIn(treebank, block, advisor, (problems) =>
      problemsNear(problems, block.start, range).slice(0, room),
    );
    for (const { problem, offers } of mendable) {
      for (const { title, text, safe, edits } of offers) {
        // Two rules may see one fault, and offer the same fix.
        const action = actions.get(text) ?? {
          title,
          kind: QUICK_FIX,
          diagnostics: [],
          isPreferred: safe,
          edit: versioned(treebank, edits()),
        };
        action.diagnostics!.push(diagnosticOf(problem, block.start, rulesPage));
        actions.set(text, action);
      }
    }
    room -= mendable.length;
    if (room === 0) break;
  }
  return [...actions.values()];
}
