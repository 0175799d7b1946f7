import { setTimeout } from "node:timers/promises";
import type { Sentence } from "../conllu/sentence";
import type { Treebank } from "../document/treebank";
import type { StoredBlock } from "../document/treebank-block";
import type { Advisor } from "../features/code-actions";
import type { CorpusParser } from "../inference/parser";
import type { HeadChoice, Parser } from "../parse/parser";

/** How long a request for fixes gives an answer that is already on its way. */
const GRACE_MS = 20;
const MOST_KEPT = 200;
/** A longer sentence would keep the parser from the user's own requests. */
const MOST_LINES = 500;

interface Asked {
  readonly settled: Promise<unknown>;
  choices?: HeadChoice[][];
}

function keyOf({ words }: Sentence): string {
  return words.map(({ form }) => form).join("\t");
}

/** The parser's likeliest heads for broken sentences, asked for ahead of the fixes that they rank. */
export class HeadAdvice {
  private readonly byParser = new WeakMap<Parser, Map<string, Asked>>();

  constructor(private readonly parser: () => CorpusParser) {}

  /** Never loads a model: it asks only a parser that is ready. */
  prefetch({ language }: Treebank, block: StoredBlock): Promise<unknown> | undefined {
    const parser = this.parser();
    if (parser.status.state !== "ready" || language !== parser.description.language)
      return undefined;
    if (!block.hasWords || block.lineCount > MOST_LINES) return undefined;
    const { sentence } = block;
    const asked = this.byParser.get(parser) ?? new Map<string, Asked>();
    this.byParser.set(parser, asked);
    const key = keyOf(sentence);
    if (!asked.has(key)) {
      if (asked.size >= MOST_KEPT) asked.clear();
      const entry: Asked = {
        settled: parser.headChoices(sentence.words.map(({ form }) => form)).then(
          (choices) => (entry.choices = choices),
          // The parser's status says why it failed, and the fixes do without it.
          () => asked.delete(key),
        ),
      };
      asked.set(key, entry);
    }
    return asked.get(key)!.settled;
  }

  async prefetchBriefly(treebank: Treebank, blocks: readonly StoredBlock[]): Promise<void> {
    const pending = blocks.flatMap((block) => this.prefetch(treebank, block) ?? []);
    if (pending.length > 0) await Promise.race([Promise.all(pending), setTimeout(GRACE_MS)]);
  }

  /** Gives the answers that have come. */
  advisorFor({ language }: Treebank): Advisor {
    const parser = this.parser();
    const asked = this.byParser.get(parser);
    if (!asked || language !== parser.description.language) return () => undefined;
    return (sentence) => asked.get(keyOf(sentence))?.choices;
  }
}
