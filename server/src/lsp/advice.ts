import { setTimeout } from "node:timers/promises";
import type { Sentence } from "../conllu/sentence";
import type { HeadChoice, Parser } from "../parse/parser";

/** How long a request for fixes gives an answer that is already on its way. */
const GRACE_MS = 20;
const MOST_KEPT = 200;
/** A longer sentence would keep the parser from the user's own requests. */
const MOST_WORDS = 500;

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

  constructor(private readonly parser: () => Parser) {}

  /** Never loads a model: it asks only a parser that is ready. */
  prefetch(sentence: Sentence): Promise<unknown> | undefined {
    const parser = this.parser();
    const { words } = sentence;
    if (parser.status.state !== "ready" || words.length === 0 || words.length > MOST_WORDS) {
      return undefined;
    }
    const asked = this.byParser.get(parser) ?? new Map<string, Asked>();
    this.byParser.set(parser, asked);
    const key = keyOf(sentence);
    if (!asked.has(key)) {
      if (asked.size >= MOST_KEPT) asked.clear();
      const entry: Asked = {
        settled: parser.headChoices(words.map(({ form }) => form)).then(
          (choices) => (entry.choices = choices),
          // The parser's status says why it failed, and the fixes do without it.
          () => asked.delete(key),
        ),
      };
      asked.set(key, entry);
    }
    return asked.get(key)!.settled;
  }

  async prefetchBriefly(sentences: readonly Sentence[]): Promise<void> {
    const pending = sentences.flatMap((sentence) => this.prefetch(sentence) ?? []);
    if (pending.length > 0) await Promise.race([Promise.all(pending), setTimeout(GRACE_MS)]);
  }

  known(sentence: Sentence): HeadChoice[][] | undefined {
    return this.byParser.get(this.parser())?.get(keyOf(sentence))?.choices;
  }
}
