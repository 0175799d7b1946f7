/** Whether a sample is made of words, repeats itself, or recites its training text. */
export interface Quality {
  readonly words: number;
  /** The share of them that are in the lexicon. */
  readonly known: number;
  /** The share of its runs of four words that came before in it. */
  readonly repeated: number;
  /** The most words in a row that it shares with the training text. */
  readonly longestCopy: number;
}

const RUN = 4;

/** In lower case. An elided word keeps its apostrophe. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+'?/gu) ?? [];
}

function longestSharedRun(words: readonly string[], source: readonly string[]): number {
  const places = new Map(words.map((word): [string, number[]] => [word, []]));
  words.forEach((word, at) => places.get(word)!.push(at));
  // For each place in `words`, the run that last ended there, and where in the source it did.
  const [lengths, ends] = [new Int32Array(words.length), new Int32Array(words.length)];
  for (const own of places.values()) own.reverse();
  let longest = 0;
  source.forEach((word, index) => {
    for (const at of places.get(word) ?? []) {
      lengths[at] = 1 + (ends[at - 1] === index - 1 ? lengths[at - 1] : 0);
      ends[at] = index;
      longest = Math.max(longest, lengths[at]);
    }
  });
  return longest;
}

/** The forms of the `lexicon` are in lower case. */
export function qualityOf(sample: string, lexicon: ReadonlySet<string>, training: string): Quality {
  const words = wordsOf(sample);
  const known = words.filter((word) => lexicon.has(word) || lexicon.has(word.replace("'", "")));
  const runs = words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(" "));
  return {
    words: words.length,
    known: known.length / Math.max(1, words.length),
    repeated: (runs.length - new Set(runs).size) / Math.max(1, runs.length),
    longestCopy: longestSharedRun(words, wordsOf(training)),
  };
}
