/** What the page shows: the panel's view, the reader's display, and the word in hand. */
import type { Diagram, Word } from "../../server/src/draw/diagram";
import { withLook } from "../../server/src/draw/look";
import type { Figure, PanelView, Range, Source } from "../../server/src/protocol";
import { DEFAULT_DISPLAY, type Display } from "./display";
import { ask, remember, remembered } from "./host";
import type { Replay } from "./replay";

/** A treebank's sentence as it is drawn. Its `source` ties each edit to the text that was seen. */
export interface Editable {
  readonly figure: Figure;
  readonly source: Source;
  readonly diagram: Diagram;
}

export class Page extends EventTarget {
  view: PanelView = { figures: [] };
  display: Display = remembered().display ?? DEFAULT_DISPLAY;
  /** The first figure, as it is drawn. */
  diagram?: Diagram;
  /** The line of the sentence that the cursor was last on, which may hold no word. */
  cursorLine = 0;
  replay?: Replay;
  /** Kept by its id, which an edit above it in the file does not change. */
  private selectedId?: string;

  get editable(): Editable | undefined {
    const [figure] = this.view.figures;
    return figure?.source && { figure, source: figure.source, diagram: this.diagram! };
  }

  /** The index of the word in hand, or of the last before it if it is gone. */
  get selected(): number | undefined {
    const { diagram, selectedId } = this;
    if (!diagram || selectedId === undefined) return undefined;
    const exact = diagram.words.findIndex(({ id }) => id === selectedId);
    if (exact >= 0) return exact;
    return Math.max(
      0,
      diagram.words.findLastIndex(({ id }) => parseInt(id) <= parseInt(selectedId)),
    );
  }

  show(view: PanelView): void {
    const [before, now] = [this.view, view].map(({ figures }) => figures.at(0)?.source);
    const stays = now !== undefined && now.uri === before?.uri && now.line === before.line;
    // While the keys are here, the text's cursor only trails the word in hand.
    const leads = stays && !view.asked && document.hasFocus() && this.selectedId !== undefined;
    this.view = view;
    if (!stays || now.version !== before.version) this.replay = undefined;
    if (view.preview) remember({ preview: view.preview });
    this.redraw(leads ? undefined : view.active);
  }

  setDisplay(display: Display): void {
    this.display = display;
    remember({ display });
    const { topDown, features, enhanced, doubts } = display;
    void ask("look", { look: { topDown, features, enhanced, doubts } });
    this.redraw();
  }

  setReplay(replay: Replay | undefined): void {
    const isCurrent = JSON.stringify(replay?.source) === JSON.stringify(this.editable?.source);
    this.replay = isCurrent ? replay : undefined;
    this.dispatchEvent(new Event("change"));
  }

  /** An edit of the enhanced graph would otherwise change nothing on the page. */
  showEnhanced(): void {
    this.setDisplay({ ...this.display, enhanced: true });
  }

  /** Takes a word in hand, and moves the text's cursor to it. */
  select(word: Word, focus = false): void {
    this.selectedId = word.id;
    this.cursorLine = word.line;
    this.dispatchEvent(new Event("change"));
    const position = { line: this.editable!.source.line + word.line, character: 0 };
    const range: Range = { start: position, end: position };
    void ask("reveal", { range, focus });
  }

  private redraw(activeLine?: number): void {
    const [figure] = this.view.figures;
    this.diagram = figure && withLook(figure.diagram, this.display);
    if (activeLine !== undefined || !this.view.preview) {
      this.cursorLine = Math.max(activeLine ?? 0, 0);
      this.selectedId = this.diagram?.words.find(({ line }) => line === activeLine)?.id;
    }
    this.dispatchEvent(new Event("change"));
  }
}
