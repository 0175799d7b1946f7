import { TextDocument } from "vscode-languageserver-textdocument";
import type { TextDocumentContentChangeEvent } from "vscode-languageserver-textdocument";
import type { Span } from "../conllu/cells";
import { readSentences } from "../conllu/read";
import type { Sentence } from "../conllu/sentence";
import { lintSentence } from "../lint/lint";
import type { Problem } from "../lint/problem";
import { settingsFor } from "../lint/settings";
import type { Parser } from "../parse/parser";
import { MarkdownReader } from "./markdown";
import { passageAt, passagesOf, type Passage } from "./passages";

export interface ProseSentence {
  readonly sentence: Sentence;
  /** Where each word stands in its passage. */
  readonly spans: readonly Span[];
  /** How likely each word's arc is to be right. */
  readonly confidence?: readonly number[];
  /** Its crossing arcs. Any other problem would be the parser's, and none of the writer's business. */
  readonly problems: readonly Problem[];
}

interface Analysis {
  readonly sentences: Promise<ProseSentence[]>;
  readonly cancellation: AbortController;
  known?: ProseSentence[];
}

const CROSSINGS_ONLY = settingsFor(undefined, { reports: (code) => code === "non-projective" });

async function analyse(
  parser: Parser,
  text: string,
  signal: AbortSignal,
): Promise<ProseSentence[]> {
  const sentences: ProseSentence[] = [];
  for await (const { conllu, ...parsed } of parser.parseText([text], {
    signal,
    confidence: true,
  })) {
    const [sentence] = readSentences(conllu);
    sentences.push({ ...parsed, sentence, problems: lintSentence(sentence, CROSSINGS_ONLY) });
  }
  return sentences;
}

/** An open Italian text. A passage's parse depends on its text alone, so that is the cache's key. */
export class Prose {
  private readonly analyses = new Map<string, Analysis>();
  private known?: Passage[];
  private readonly markdown?: MarkdownReader;

  constructor(
    readonly document: TextDocument,
    private readonly parser: () => Parser,
  ) {
    if (document.languageId === "markdown") this.markdown = new MarkdownReader();
  }

  change(changes: TextDocumentContentChangeEvent[], version: number): void {
    TextDocument.update(this.document, changes, version);
    this.known = undefined;
  }

  get passages(): readonly Passage[] {
    if (this.known) return this.known;
    this.known = passagesOf(this.document.getText(), this.markdown);
    this.forget(new Set(this.known.map(({ text }) => text)));
    return this.known;
  }

  passageAt(offset: number): Passage | undefined {
    return passageAt(this.document.getText(), offset, this.markdown);
  }

  /** Its sentences, if it has been parsed. */
  knownOf({ text }: Passage): ProseSentence[] | undefined {
    return this.analyses.get(text)?.known;
  }

  sentencesOf({ text }: Passage): Promise<ProseSentence[]> {
    const begun = this.analyses.get(text);
    if (begun) return begun.sentences;
    const cancellation = new AbortController();
    const sentences = analyse(this.parser(), text, cancellation.signal);
    const analysis: Analysis = { sentences, cancellation };
    this.analyses.set(text, analysis);
    sentences.then(
      (known) => (analysis.known = known),
      // A failure is not remembered: the model may load next time.
      () => cancellation.signal.aborted || this.analyses.delete(text),
    );
    return sentences;
  }

  /** Drops the parses of all passages but those kept, and stops any that is under way. */
  forget(kept: ReadonlySet<string> = new Set()): void {
    for (const [text, { cancellation }] of this.analyses) {
      if (kept.has(text)) continue;
      cancellation.abort();
      this.analyses.delete(text);
    }
  }
}
