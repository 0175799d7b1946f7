/** The reviews and comparisons that are on: one at most for each open treebank. */
import { Treebank } from "../document/treebank";
import { Refusal } from "../edit/refusal";
import { Comparison } from "../features/comparison";
import { requireSuited, suitsParser } from "../features/reparse";
import { Review } from "../features/review";
import { Suggestions } from "../features/suggestions";
import { settingsFor } from "../lint/settings";
import type { OtherVersion } from "../protocol";
import { RULED_OUT } from "../review/disagreements";
import { UNIVERSAL } from "../ud/registry";
import type { Workspace } from "./workspace";

/** Enough for the parser to work at its pace, and little for a hover to wait behind. */
const JOB_CHARACTERS = 4000;
/** The parser is left alone, and nothing is counted, until the typing pauses for this long. */
const PAUSE_MILLISECONDS = 300;
/** A long review shows what has been found so far this often. */
const REPORT_MILLISECONDS = 2000;
const UNCHECKED = settingsFor(undefined, { level: 1 });

interface Session {
  readonly suggestions: Suggestions;
  readonly ending: AbortController;
  /** Under way while the parser has sentences to read. */
  reading?: Promise<void>;
}

export class SecondOpinions {
  private readonly sessions = new Map<string, Session>();
  private pause?: NodeJS.Timeout;

  constructor(private readonly workspace: Workspace) {}

  on(uri: string): Suggestions | undefined {
    return this.sessions.get(uri)?.suggestions;
  }

  /** Resolves once the parser has read the file. Throws a `Refusal` if it cannot. */
  async review(treebank: Treebank): Promise<void> {
    const { parserLanguage, validation } = this.workspace;
    requireSuited(treebank, parserLanguage);
    const running = this.sessions.get(treebank.uri);
    if (running?.suggestions.suggester instanceof Review) return this.catchUp(running);
    const review = new Review(treebank, validation.strictestFor(parserLanguage ?? UNIVERSAL));
    await this.catchUp(this.start(new Suggestions(treebank, review)));
  }

  compare(treebank: Treebank, other: OtherVersion): void {
    const { treebanks } = this.workspace;
    const { name } = other;
    const uri = "uri" in other ? other.uri : undefined;
    let known =
      "text" in other
        ? new Treebank("", 0, other.text, undefined, UNCHECKED)
        : treebanks.get(other.uri);
    for (const [side, called] of [[treebank, treebank.name] as const, [known, name] as const]) {
      if (!side?.blocks().some(({ hasWords }) => hasWords))
        throw new Refusal(`There is no CoNLL-U sentence in ${called}.`);
    }
    // The editor closes a document that no tab shows, and its last text then stands for it.
    const latest = (): Treebank => (known = treebanks.get(uri ?? "") ?? known)!;
    this.report(
      this.start(new Suggestions(treebank, new Comparison(treebank, { name, uri }, latest))),
    );
  }

  stop(uri: string): void {
    this.sessions.get(uri)?.ending.abort();
    if (!this.sessions.delete(uri)) return;
    this.workspace.treebanks.republish(uri);
    this.workspace.notify("albero/suggestions", { uri });
  }

  /** Another model has other opinions. */
  stopReviews(): void {
    for (const [uri, { suggestions }] of this.sessions)
      if (suggestions.suggester instanceof Review) this.stop(uri);
  }

  /** To be called when any treebank has changed, closed or got another language. */
  follow(): void {
    for (const [uri, { suggestions }] of this.sessions) {
      const { treebank, suggester } = suggestions;
      const isForeign =
        suggester instanceof Review && !suitsParser(treebank, this.workspace.parserLanguage);
      if (isForeign || this.workspace.treebanks.get(uri) !== treebank) this.stop(uri);
    }
    clearTimeout(this.pause);
    if (this.sessions.size === 0) return;
    this.pause = setTimeout(() => {
      for (const session of this.sessions.values()) {
        if (session.reading) continue;
        this.catchUp(session).catch(({ message }: Error) => this.workspace.warn(message));
      }
    }, PAUSE_MILLISECONDS).unref();
  }

  /** Tells the editor that one has been skipped. */
  noteSkip(uri: string): void {
    this.workspace.treebanks.republish(uri);
    this.report(this.sessions.get(uri)!);
  }

  private start(suggestions: Suggestions): Session {
    const session = { suggestions, ending: new AbortController() };
    this.stop(suggestions.treebank.uri);
    this.sessions.set(suggestions.treebank.uri, session);
    return session;
  }

  private catchUp(session: Session): Promise<void> {
    return (session.reading ??= this.read(session).finally(() => (session.reading = undefined)));
  }

  private async read(session: Session): Promise<void> {
    const { suggester: review, treebank } = session.suggestions;
    const { signal } = session.ending;
    if (!(review instanceof Review)) return this.report(session);
    let reported = 0;
    for (let unread = review.unread(); unread.length > 0; unread = review.unread()) {
      if (Date.now() - reported > REPORT_MILLISECONDS) {
        if (reported > 0) this.workspace.treebanks.republish(treebank.uri);
        this.report(session, unread.length);
        reported = Date.now();
      }
      let room = JOB_CHARACTERS;
      const job = unread.filter((forms, at) => (room -= forms.length) > 0 || at === 0);
      const sentences = job.map((forms) => forms.split("\t"));
      try {
        const opinions = await this.workspace.parser.opinions(sentences, signal, RULED_OUT);
        job.forEach((forms, at) => review.learn(forms, opinions[at]));
      } catch (error) {
        if (signal.aborted) return;
        this.stop(treebank.uri);
        throw new Refusal(`The review has stopped. ${(error as Error).message}`);
      }
      if (signal.aborted) return;
    }
    if (reported > 0) this.workspace.treebanks.republish(treebank.uri);
    this.report(session);
  }

  private report({ suggestions }: Session, unread = 0): void {
    const { treebank, suggester } = suggestions;
    const summary = { left: suggestions.all().length, unread, other: suggester.other };
    this.workspace.notify("albero/suggestions", { uri: treebank.uri, summary });
  }
}
