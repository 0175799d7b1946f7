/** What the pages of a search and of statistics share. */
import type { ReportView, Scope } from "../../server/src/protocol";
import { element } from "./element";

export class ScopeChoice {
  readonly select = Object.assign(element("select", ""), { ariaLabel: "Files" });

  get scope(): Scope {
    return this.select.value as Scope;
  }

  show({ scopes, scope = this.scope }: ReportView): void {
    const { select } = this;
    const labels = scopes.map(({ label }) => label);
    // A list that is open would close.
    if (String(labels) !== String([...select.options].map(({ text }) => text))) {
      select.replaceChildren(...scopes.map(({ scope, label }) => new Option(label, scope)));
    }
    select.value = scopes.some((each) => each.scope === scope) ? scope : scopes[0].scope;
  }
}

export function drawWarning(warning: string | undefined): HTMLElement[] {
  return warning ? [element("p", "problem warning message", warning)] : [];
}

/** Gives the answer to the newest question only, and shows meanwhile that the page is at work. */
export function newestOnly(): <T>(question: Promise<T>) => Promise<T | undefined> {
  let asked = 0;
  return async (question) => {
    const turn = ++asked;
    document.body.ariaBusy = "true";
    const answer = await question;
    if (turn !== asked) return undefined;
    document.body.ariaBusy = "false";
    return answer;
  };
}

/** Tells whether an answer differs from the last, since drawing it again would lose the reader's place. */
export function changeDetector(): (answer: object) => boolean {
  let last = "";
  return (answer) => last !== (last = JSON.stringify(answer));
}
