import * as vscode from "vscode";
import type { Diagram } from "../../server/src/draw/diagram";
import type {
  Change,
  Decision,
  Keepable,
  PageRequests,
  Position,
  Refused,
  Source,
  Step,
} from "../../server/src/protocol";
import { applyOutcome, succeeded } from "./edits";
import { editorOf, moveCursor, plainPosition } from "./places";
import type { Server } from "./server";

const HELD_KEY = "heldColumns";
const COLUMNS: readonly Keepable[] = ["lemma", "upos", "xpos", "feats", "head", "deprel", "deps"];
const NOWHERE: Record<Step, string> = {
  next: "This is the last sentence.",
  previous: "This is the first sentence.",
  nextProblem: "The file has no problems.",
  previousProblem: "The file has no problems.",
  unchecked: "Every sentence is checked.",
};

const MOVED_ON = { refusal: "That sentence is no longer shown." };

interface ChangeOptions {
  readonly token?: vscode.CancellationToken;
  /** Is given the tree that will result, if the server sends it, before the text changes. */
  readonly drawAhead?: (diagram: Diagram) => void;
}

function sourceOf({ document: { uri, version }, selection }: vscode.TextEditor): Source {
  return { uri: uri.toString(), version, line: selection.start.line };
}

/** Moves the cursor to where a step has led, if the text is in view. */
function arrive(
  document: vscode.TextDocument,
  to: Position | null,
  refusal: string,
): Position | Refused {
  const editor = editorOf(document);
  if (to && editor) moveCursor(editor, to);
  return to ?? { refusal };
}

/** What an annotator does to a treebank, from the text or from a preview. */
export class Annotator {
  /** A key that is pressed again acts on what the last press has left. */
  private marking = Promise.resolve();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {}

  async change(
    document: vscode.TextDocument,
    source: Source,
    change: Change,
    { token, drawAhead }: ChangeOptions = {},
  ): Promise<Refused | undefined> {
    // A preview may have moved on to another file since its page asked.
    if (document.uri.toString() !== source.uri) return MOVED_ON;
    const outcome = await this.server.request("albero/change", { ...source, change }, token);
    if ("edits" in outcome && outcome.diagram) drawAhead?.(outcome.diagram);
    return applyOutcome(
      document,
      outcome,
      change.kind === "fix" && change.code === "non-unix-newline",
    );
  }

  async step(
    document: vscode.TextDocument,
    from: Position,
    step: Step,
  ): Promise<Position | Refused> {
    const uri = document.uri.toString();
    const to = await this.server.request("albero/step", { uri, position: from, step });
    return arrive(document, to, NOWHERE[step]);
  }

  async decide(
    document: vscode.TextDocument,
    source: Source,
    key: string,
    decision: Decision,
  ): Promise<Refused | undefined> {
    if (document.uri.toString() !== source.uri) return MOVED_ON;
    const other = decision === "overrule" && this.server.summaries.get(source.uri)?.other?.uri;
    const changed = other
      ? await vscode.workspace.openTextDocument(vscode.Uri.parse(other))
      : document;
    const outcome = await this.server.request("albero/decide", { ...source, key, decision });
    if ("uri" in outcome && outcome.uri !== changed.uri.toString()) return MOVED_ON;
    return applyOutcome(changed, outcome);
  }

  async stepToSuggestion(
    document: vscode.TextDocument,
    step: PageRequests["stepToSuggestion"][0],
  ): Promise<Position | Refused> {
    const uri = document.uri.toString();
    const to = await this.server.request("albero/stepToSuggestion", { uri, ...step });
    return arrive(document, to, "None is left.");
  }

  /** Asks which columns to hold. `through` is the last line of a selection. */
  async reparse(
    document: vscode.TextDocument,
    source: Source,
    through?: number,
  ): Promise<Refused | undefined> {
    const held = this.context.workspaceState.get<Keepable[]>(HELD_KEY, []);
    const picked = await vscode.window.showQuickPick(
      COLUMNS.map((column) => ({
        column,
        label: column.toUpperCase(),
        picked: held.includes(column),
      })),
      {
        canPickMany: true,
        placeHolder: "Hold which columns as they are? The parser fills the others anew.",
      },
    );
    if (!picked) return undefined;
    const keep = picked.map(({ column }) => column);
    void this.context.workspaceState.update(HELD_KEY, keep);
    const location = vscode.ProgressLocation.Notification;
    return vscode.window.withProgress(
      { location, title: "Parsing", cancellable: true },
      (_, token) => this.change(document, source, { kind: "reparse", keep, through }, { token }),
    );
  }

  async reparseSelection(editor: vscode.TextEditor): Promise<void> {
    const { start, end } = editor.selection;
    const through = end.character === 0 ? Math.max(start.line, end.line - 1) : end.line;
    succeeded(await this.reparse(editor.document, sourceOf(editor), through));
  }

  markAndGoOn(editor: vscode.TextEditor): Promise<void> {
    const mark = async (): Promise<void> => {
      const refused = await this.change(editor.document, sourceOf(editor), {
        kind: "check",
        checked: true,
      });
      if (succeeded(refused)) await this.goToUnchecked(editor);
    };
    return (this.marking = this.marking.then(mark, mark));
  }

  async goToUnchecked({ document, selection }: vscode.TextEditor): Promise<void> {
    const to = await this.step(document, plainPosition(selection.active), "unchecked");
    if ("refusal" in to) void vscode.window.showInformationMessage(to.refusal);
  }
}
