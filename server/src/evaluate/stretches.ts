/** Two annotations of one text, cut into stretches that can be scored one at a time. */
import type { Sentence } from "../conllu/sentence";
import { alignWords, type Alignment } from "./align";
import { Annotation } from "./annotation";

export interface Stretch {
  readonly gold: Annotation;
  readonly system: Annotation;
  readonly alignment: Alignment;
}

/** Few enough that their rows die before the garbage collector has to copy them. */
const LEAST_WORDS = 200;
/** Only two files whose sentences never end together come near this. */
const MOST_WORDS = 250_000;

/** After a word that both have at the end of a sentence, no arc or alignment reaches back. */
function endAlike(gold: Annotation, system: Annotation): boolean {
  const [ours, theirs] = [gold.words.at(-1), system.words.at(-1)];
  const { length } = gold;
  if (system.length !== length || ours?.end !== length || theirs?.end !== length) return false;
  return ours.start === theirs.start;
}

function aligned(gold: Annotation, system: Annotation): Stretch {
  return { gold, system, alignment: alignWords(gold.words, system.words) };
}

/** There is at least one. The two must spell the same characters, apart from spaces. */
export function* stretchesOf(
  goldSentences: Iterable<Sentence>,
  systemSentences: Iterable<Sentence>,
): Generator<Stretch> {
  const [golds, systems] = [goldSentences, systemSentences].map((all) => all[Symbol.iterator]());
  let [gold, system] = [new Annotation(), new Annotation()];
  for (;;) {
    const [behind, sentences] = gold.length <= system.length ? [gold, golds] : [system, systems];
    const next = sentences.next();
    if (next.done) break;
    behind.add(next.value);
    if (gold.words.length >= LEAST_WORDS && endAlike(gold, system)) {
      yield aligned(gold, system);
      [gold, system] = [new Annotation(), new Annotation()];
    } else if (behind.words.length > MOST_WORDS) {
      throw new Error(
        `the two annotations end no sentence alike in ${MOST_WORDS} words. Score them in parts.`,
      );
    }
  }
  yield aligned(gold, system);
}
