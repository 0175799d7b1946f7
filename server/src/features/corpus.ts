/** Going through several treebanks, for a search or their statistics. */
import { flawOf } from "../conllu/flaw";
import type { Sentence } from "../conllu/sentence";
import { Refusal } from "../edit/refusal";
import { counted } from "../lint/wording";
import type { TreebankFile } from "../protocol";
import { QueryError } from "../query/scanner";

type Visit = (sentence: Sentence, start: number) => void;

/** Visits each of a file's sentences. Gives the version that it read, if the file is open. */
export type Corpus = (file: TreebankFile, visit: Visit) => Promise<number | undefined>;

/** Leaves out the sentences that would make a count wrong, and can say which. */
export class Reader {
  private broken = 0;
  private first = "";

  constructor(private readonly corpus: Corpus) {}

  get warning(): string | undefined {
    if (this.broken === 0) return undefined;
    return `Left out ${counted(this.broken, "broken sentence")}. ${this.first}`;
  }

  /** A refusal of `visit` is given the sentence's place. */
  read(file: TreebankFile, visit: Visit): Promise<number | undefined> {
    const placed = (line: number, message: string): string =>
      `${file.name}, line ${line + 1}: ${message}`;
    return this.corpus(file, (sentence, start) => {
      const flaw = flawOf(sentence);
      if (flaw && this.broken++ === 0) this.first = placed(start + flaw.line, `${flaw.reason}.`);
      try {
        if (!flaw) visit(sentence, start);
      } catch (error) {
        const refuses = error instanceof Refusal || error instanceof QueryError;
        throw refuses ? new Refusal(placed(start, error.message)) : error;
      }
    });
  }
}
