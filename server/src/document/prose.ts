import { TextDocument } from "vscode-languageserver-textdocument";
import type { TextDocumentContentChangeEvent } from "vscode-languageserver-textdocument";
import { readSentences } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { lintSentence } from "../lint/lint";
import type { Problem } from "../lint/problem";
import { settingsFor } from "../lint/settings";
import { paragraphSpans } from "../parse/paragraphs";
import type { Parser, Span } from "../parse/parser";

export interface ProseSentence {
  readonly sentence: Sentence;
  /** Where each word stands in its paragraph. */
  readonly spans: readonly Span[];
  /** Its crossing arcs. Any other problem would be the parser's, and none of the writer's business. */
  readonly problems: readonly Problem[];
}

export interface Paragraph extends Span {
  readonly text: string;
}

interface Analysis {
  readonly sentences: Promise<ProseSentence[]>;
  readonly cancellation: AbortController;
}

const CROSSINGS_ONLY = settingsFor(undefined, { reports: (code) => code === "non-projective" });

async function analyse(
  parser: Parser,
  text: string,
  signal: AbortSignal,
): Promise<ProseSentence[]> {
  const sentences: ProseSentence[] = [];
  for await (const { conllu, spans } of parser.parseText([text], { signal })) {
    const [sentence] = readSentences(conllu);
    sentences.push({ sentence, spans, problems: lintSentence(sentence, CROSSINGS_ONLY) });
  }
  return sentences;
}

/** An open Italian text. A paragraph's parse depends on its text alone, so that is the cache's key. */
export class Prose {
  private readonly analyses = new Map<string, Analysis>();
  private known?: Paragraph[];

  constructor(
    readonly document: TextDocument,
    private readonly parser: () => Parser,
  ) {}

  change(changes: TextDocumentContentChangeEvent[], version: number): void {
    TextDocument.update(this.document, changes, version);
    this.known = undefined;
  }

  get paragraphs(): readonly Paragraph[] {
    if (this.known) return this.known;
    const whole = this.document.getText();
    this.known = paragraphSpans(whole).map((span) => ({
      ...span,
      text: whole.slice(span.start, span.end),
    }));
    this.forget(new Set(this.known.map(({ text }) => text)));
    return this.known;
  }

  sentencesOf({ text }: Paragraph): Promise<ProseSentence[]> {
    let analysis = this.analyses.get(text);
    if (!analysis) {
      const cancellation = new AbortController();
      const sentences = analyse(this.parser(), text, cancellation.signal);
      this.analyses.set(text, (analysis = { sentences, cancellation }));
      // A failure is not remembered: the model may load next time.
      sentences.catch(() => cancellation.signal.aborted || this.analyses.delete(text));
    }
    return analysis.sentences;
  }

  /** Drops the parses of all paragraphs but those kept, and stops any that is under way. */
  forget(kept: ReadonlySet<string> = new Set()): void {
    for (const [text, { cancellation }] of this.analyses) {
      if (kept.has(text)) continue;
      cancellation.abort();
      this.analyses.delete(text);
    }
  }
}
