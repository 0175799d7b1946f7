/** LSP's own requests about a treebank, each passed to its feature. */
import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { Connection, ServerCapabilities, TextDocumentIdentifier } from "vscode-languageserver";
import type { Treebank } from "../document/treebank";
import { unlinked } from "../draw/markdown";
import { attempt, Refusal } from "../edit/refusal";
import { FIX_ALL, QUICK_FIX, versioned } from "../features/code-actions";
import { completions } from "../features/completion";
import { hints } from "../features/hints";
import { dependentsAt, headsAt, subtreeAt } from "../features/navigation";
import { findIds, folds, idsOfTreebank, outline } from "../features/outline";
import { formAt, renameForm } from "../features/rename";
import { REVIEW, SWITCH_REVIEW } from "../features/review";
import { FILL_DEPS, REPARSE, REWRITE } from "../features/rewrites";
import type { Keepable, Source } from "../protocol";
import { outcomeOf, reviewing } from "./changes";
import { codeActions } from "./code-actions";
import { IdsOnDisk } from "./treebank-files";
import type { Workspace } from "./workspace";

export const TREEBANK_CAPABILITIES: ServerCapabilities = {
  codeActionProvider: { codeActionKinds: [QUICK_FIX, REWRITE, FIX_ALL, FILL_DEPS, REVIEW] },
  executeCommandProvider: { commands: [REPARSE, SWITCH_REVIEW] },
  completionProvider: { triggerCharacters: ["|"] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  workspaceSymbolProvider: true,
  inlayHintProvider: true,
  renameProvider: { prepareProvider: true },
};

async function reparse(
  connection: Connection,
  workspace: Workspace,
  source: Source,
  keep: Keepable[],
): Promise<void> {
  const outcome = await outcomeOf(workspace, { ...source, change: { kind: "reparse", keep } });
  if ("edits" in outcome) {
    await connection.workspace.applyEdit({
      label: "Reparse",
      edit: versioned(source, [...outcome.edits]),
    });
  } else {
    workspace.warn(outcome.refusal);
  }
}

async function switchReview(workspace: Workspace, uri: string, on: boolean): Promise<void> {
  if (!on) return workspace.secondOpinions.stop(uri);
  const refused = await reviewing(workspace, uri);
  if (refused) workspace.warn(refused.refusal);
}

export function answerAboutTreebanks(connection: Connection, workspace: Workspace): void {
  const { treebanks } = workspace;
  const onDisk = new IdsOnDisk();
  const about =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      feature: (treebank: Treebank, params: Params) => Result,
    ) =>
    (params: Params): Result | null => {
      const treebank = treebanks.get(params.textDocument.uri);
      const result = treebank ? attempt(() => feature(treebank, params)) : null;
      if (result instanceof Refusal)
        throw new ResponseError(LSPErrorCodes.RequestFailed, unlinked(result.message));
      return result;
    };

  connection.onCodeAction((params) => codeActions(workspace, params));
  connection.onCompletion(
    about((treebank, { position }) =>
      completions(treebank, position, workspace.advice.advisorFor(treebank)),
    ),
  );
  connection.onDefinition(about((treebank, { position }) => headsAt(treebank, position)));
  connection.onReferences(about((treebank, { position }) => dependentsAt(treebank, position)));
  connection.onDocumentHighlight(about((treebank, { position }) => subtreeAt(treebank, position)));
  connection.onDocumentSymbol(about(outline));
  connection.onFoldingRanges(about(folds));
  connection.onPrepareRename(about((treebank, { position }) => formAt(treebank, position)));
  connection.onRenameRequest(
    about((treebank, { position, newName }) => renameForm(treebank, position, newName)),
  );
  connection.languages.inlayHint.on(
    about((treebank, { range }) => hints(treebank, range, workspace.settings.hints)),
  );
  connection.onWorkspaceSymbol(async ({ query }) => {
    const open = treebanks.all();
    const closed = await onDisk.below(
      await workspace.folders(),
      open.map(({ uri }) => uri),
    );
    return findIds(
      new Map([...open.map((each) => [each.uri, idsOfTreebank(each)] as const), ...closed]),
      query,
    );
  });
  connection.onExecuteCommand(({ command, arguments: [subject, option] = [] }) =>
    command === SWITCH_REVIEW
      ? switchReview(workspace, subject as string, option as boolean)
      : reparse(connection, workspace, subject as Source, option as Keepable[]),
  );
}
