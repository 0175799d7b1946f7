/** The requests by which an annotator changes a treebank. Each holds for one version of its text. */
import { advance } from "../decode/transitions";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import type { TextEdit } from "../edit/changes";
import { Refusal } from "../edit/refusal";
import { appendEdits } from "../features/append";
import { editsForFix, requireEditable, resultOf } from "../features/change";
import { answerTo, menuFor } from "../features/menu";
import { blocksToReparse, reparseEdits, requireSuited } from "../features/reparse";
import { Mistyped } from "../features/search";
import { findSpot, type Spot } from "../features/spot";
import type { Annotation } from "../parse/annotation";
import { givenWords, type Keepable } from "../parse/reannotate";
import type {
  Derivation,
  Edits,
  Menu,
  Mistake,
  Outcome,
  Question,
  Refused,
  Requests,
  Source,
} from "../protocol";
import { derivationOf } from "../query/derivation";
import type { Workspace } from "./workspace";

const STALE = "The text has changed meanwhile, so nothing was done. Try again.";

function treebankOf(
  { treebanks }: Workspace,
  { uri, version }: Pick<Source, "uri"> & Partial<Source>,
): Treebank {
  const treebank = treebanks.get(uri);
  if (!treebank) throw new Refusal("The file is not open as CoNLL-U.");
  if (version !== undefined && treebank.version !== version) throw new Refusal(STALE);
  return treebank;
}

function blockOf(treebank: Treebank, { line }: Source): StoredBlock {
  const block = treebank.blockAt(line);
  if (!block) throw new Refusal("There is no sentence here.");
  requireEditable(block);
  return block;
}

function spotOf(treebank: Treebank, source: Source, { id }: Question): Spot {
  const spot = findSpot(treebank, blockOf(treebank, source), (row) => row.id === id);
  if (!spot) throw new Refusal(`The sentence has no word ${id}.`);
  return spot;
}

export async function refusing<T>(work: () => T | Promise<T>): Promise<T | Refused | Mistake> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Mistyped) return { refusal: error.message, at: error.at };
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

async function reparse(
  workspace: Workspace,
  source: Source,
  { keep, through = source.line }: { keep: readonly Keepable[]; through?: number },
  signal?: AbortSignal,
): Promise<TextEdit[]> {
  const treebank = treebankOf(workspace, source);
  requireSuited(treebank, workspace.parserLanguage);
  const blocks = blocksToReparse(treebank, source.line, through);
  const parsed: [StoredBlock, Annotation[]][] = [];
  try {
    const wordsOf = ({ sentence }: StoredBlock): ReturnType<typeof givenWords> =>
      givenWords(sentence, keep);
    for await (const each of workspace.parser.annotate([blocks], wordsOf, signal))
      parsed.push(each);
  } catch (error) {
    throw new Refusal(signal?.aborted ? "Parsing was cancelled." : (error as Error).message);
  }
  return reparseEdits(treebankOf(workspace, source), parsed, keep);
}

export function outcomeOf(
  workspace: Workspace,
  { change, ...source }: Requests["albero/change"][0],
  signal?: AbortSignal,
): Promise<Outcome> {
  const { version } = source;
  return refusing(async () => {
    if (change.kind === "reparse")
      return { version, edits: await reparse(workspace, source, change, signal) };
    const treebank = treebankOf(workspace, source);
    const block = blockOf(treebank, source);
    const advisor = workspace.advice.advisorFor(treebank);
    if (change.kind === "fix")
      return { version, edits: editsForFix(treebank, block, change, advisor) };
    const operation =
      change.kind === "answer"
        ? answerTo(spotOf(treebank, source, change.question), change.question, change.text)
        : change;
    return { version, ...resultOf(treebank, block, operation, advisor) };
  });
}

export function menuOf(
  workspace: Workspace,
  { question, ...source }: Requests["albero/menu"][0],
): Promise<Menu | Refused> {
  return refusing(() => {
    const treebank = treebankOf(workspace, source);
    const advisor = workspace.advice.advisorFor(treebank);
    return menuFor(spotOf(treebank, source, question), question, advisor);
  });
}

export function appending(
  workspace: Workspace,
  { uri, conllu, opensDocument }: Requests["albero/append"][0],
): Promise<Outcome> {
  return refusing(() => {
    const treebank = treebankOf(workspace, { uri });
    requireSuited(treebank, workspace.parserLanguage);
    return { version: treebank.version, edits: appendEdits(treebank, conllu, opensDocument) };
  });
}

export function reviewing(workspace: Workspace, uri: string): Promise<Refused | null> {
  return refusing(async () => {
    await workspace.secondOpinions.review(treebankOf(workspace, { uri }));
    return null;
  });
}

export function comparing(
  workspace: Workspace,
  { uri, other }: Requests["albero/compare"][0],
): Promise<Refused | null> {
  return refusing(() => {
    workspace.secondOpinions.compare(treebankOf(workspace, { uri }), other);
    return null;
  });
}

export function deciding(
  workspace: Workspace,
  { key, decision, ...source }: Requests["albero/decide"][0],
): Promise<Edits | Refused> {
  return refusing(() => {
    const { secondOpinions, treebanks } = workspace;
    const suggestions = secondOpinions.on(treebankOf(workspace, source).uri);
    if (!suggestions) throw new Refusal("No review or comparison is on.");
    const edits = suggestions.decide(source.line, key, decision);
    if (decision === "skip") secondOpinions.noteSkip(source.uri);
    else treebanks.expectEdit(edits.uri);
    return edits;
  });
}

export function deriving(
  workspace: Workspace,
  { system, ...source }: Requests["albero/derivation"][0],
): Promise<Derivation | Refused> {
  return refusing(() => {
    const { sentence } = blockOf(treebankOf(workspace, source), source);
    const derivation = derivationOf(sentence, system);
    if ("reason" in derivation) throw new Refusal(derivation.reason);
    const { steps } = derivation;
    const last = steps.at(-1)!;
    const { stack, next } = advance(system, last, last.transition);
    return { steps, end: { stack, next } };
  });
}
