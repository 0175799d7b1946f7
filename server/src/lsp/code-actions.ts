import {
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
} from "vscode-languageserver";
import { FIX_ALL, fixAll, QUICK_FIX, quickFixes, troubledBlocks } from "../features/code-actions";
import { suitsParser } from "../features/reparse";
import { REVIEW, reviewSwitch } from "../features/review";
import { FILL_DEPS, fillDeps, REWRITE, rewrites } from "../features/rewrites";
import { RULES_PAGE } from "./rules-page";
import type { Workspace } from "./workspace";

/** Gathers the kinds of action that the editor has asked for. */
export async function codeActions(
  workspace: Workspace,
  { textDocument: { uri }, range, context: { only, triggerKind } }: CodeActionParams,
): Promise<CodeAction[]> {
  const { treebanks, advice, secondOpinions } = workspace;
  const treebank = treebanks.get(uri);
  if (!treebank) return [];
  const wants = (kind: string): boolean | undefined =>
    only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
  // Fixing a whole file is too much work for the request that follows every move of the cursor.
  const all = wants(FIX_ALL) ? fixAll(treebank) : [];
  // Unasked, the one would run on saving, and the other put a light bulb on every line.
  const asked = triggerKind !== CodeActionTriggerKind.Automatic;
  if (asked && wants(FILL_DEPS)) all.push(...fillDeps(treebank));
  const canParse = (): boolean => suitsParser(treebank, workspace.parserLanguage);
  if (asked && wants(REVIEW) && canParse())
    all.push(...reviewSwitch(treebank, secondOpinions.on(uri)));
  if (wants(REWRITE) ?? asked) all.push(...rewrites(treebank, range.start, canParse()));
  if (wants(QUICK_FIX) === false) return all;
  const { version } = treebank;
  await advice.prefetchBriefly(treebank, troubledBlocks(treebank, range));
  if (treebank.version !== version) return [];
  return [
    ...quickFixes(treebank, range, advice.advisorFor(treebank), RULES_PAGE),
    ...(secondOpinions.on(uri)?.quickFixes(range) ?? []),
    ...all,
  ];
}
