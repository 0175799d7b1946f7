/** The page's requests to change its sentence, one at a time. */
import type {
  Change,
  Choice,
  Menu,
  Question,
  Refused,
  Source,
  Step,
} from "../../server/src/protocol";
import { ask } from "./host";
import type { Page } from "./page";
import { Picker } from "./picker";

const footer = document.querySelector("footer")!;

export function focusTree(): void {
  document.querySelector<HTMLElement>(".drawing[tabindex]")?.focus({ preventScroll: true });
}

export class Editing {
  picker?: Picker;
  /** An answer is awaited, so what is on the page is about to be out of date. */
  busy = false;
  /** Called when the page is ready for more, with whether the last request was granted. */
  onReady: (granted: boolean) => void = () => undefined;

  constructor(private readonly page: Page) {}

  change(source: Source, change: Change): void {
    if (change.kind === "addEmpty" || change.kind === "enhance") this.page.showEnhanced();
    this.run(() => ask("change", { source, change }));
  }

  step(step: Step): void {
    this.run(() => this.stepping(step));
  }

  checkAndGoOn(source: Source): void {
    const change = { kind: "check", checked: true } as const;
    this.run(async () => (await ask("change", { source, change })) ?? this.stepping("unchecked"));
  }

  question(source: Source, question: Question): void {
    this.run(async () => {
      const menu = await ask("menu", { source, question });
      return "refusal" in menu ? menu : this.offer(source, menu, question);
    });
  }

  /** Makes the change that is chosen, or asks the question that it leads to. */
  offer(source: Source, menu: Menu, asked?: Question): void {
    const onChoice = ({ change, question }: Choice): void => {
      if (change) this.change(source, change);
      if (question) this.question(source, question);
    };
    this.pick(menu, onChoice, asked);
  }

  pick(menu: Menu, onChoice: (choice: Choice) => void, question?: Question): void {
    const typed = (text: string): Choice => ({
      label: text || "_",
      detail: "as typed",
      change: question && { kind: "answer", question, text },
    });
    const onClose = (choice?: Choice): void => {
      this.picker = undefined;
      if (document.hasFocus()) focusTree();
      if (choice) onChoice(choice);
    };
    const near = document.querySelector(".word.active")?.getBoundingClientRect();
    this.picker = new Picker(menu, typed, onClose, near);
  }

  /** Shows the refusal, if the request ends in one. */
  run(request: () => Promise<Refused | void>): void {
    if (this.busy) return;
    this.busy = true;
    document.body.ariaBusy = "true";
    this.say("");
    void request().then((refused) => {
      this.busy = false;
      document.body.ariaBusy = "false";
      this.say(refused?.refusal ?? "");
      this.onReady(!refused);
    });
  }

  say(message: string): void {
    footer.textContent = message;
  }

  private stepping(step: Step): Promise<Refused | void> {
    const { editable, cursorLine } = this.page;
    const line = Math.min(editable!.source.line + cursorLine, editable!.figure.range.end.line);
    return ask("step", { step, from: { line, character: 0 } });
  }
}
