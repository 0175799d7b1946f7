import { attributesOf } from "../../conllu/attributes";
import type { ArcScores } from "../../decode/arcs";
import { sortedFeatures } from "../../edit/cells";
import { SHIPPED_REGISTRY } from "../../ud/registry";
import { externalTags, takesTag } from "../../ud/syntax";
import type { Model, ScoredWord } from "../score";
import { isRivalled, mendBreaches } from "./breaches";
import { reattachPunctuation } from "./punctuation";
import { reader } from "./readings";
import { bestBelow, leadOf, relationScorer, ROOT } from "./relations";
import type { GivenWord, Reading, Word } from "./word";

/** Labels a decoded tree. With `arcs` it may also move a word whose head breaks a guideline. */
export type Labeller = (
  sentence: readonly GivenWord[],
  scored: readonly ScoredWord[],
  heads: readonly number[],
  arcs?: ArcScores,
) => Word[];

/** Each round mends every breach that it finds, which may bring out another. */
const MOST_ROUNDS = 12;
const UNREAD: Reading = { lemma: "_", upos: "_", xpos: "_", feats: "_", score: 0 };

function goTogether(relation: string, upos: string): boolean {
  if (upos === "PUNCT") return relation === "punct" || relation === "root";
  return takesTag(relation, upos);
}

/** The first word of each fixed expression. */
function openersOf(words: readonly Word[]): Set<Word | undefined> {
  return new Set(
    words.filter(({ relation }) => relation.universal === "fixed").map(({ head }) => head),
  );
}

/** Chooses the likeliest labels among those that UD's guidelines allow. */
export function labeller(model: Model): Labeller {
  const language = SHIPPED_REGISTRY.language(model.language);
  const read = reader(model.labels, model.lemmas, language);
  const scoreRelations = relationScorer(model.labels);

  /** The `ExtPos` of a fixed expression with this relation, if its first word may carry one. */
  function externalTag(relation: string, upos: string): string | undefined {
    const permitted = language?.features.get("ExtPos")?.valuesByTag.get(upos);
    return externalTags(relation).find((tag) => permitted?.includes(tag));
  }

  function fits(relation: string, upos: string, opensExpression: boolean): boolean {
    if (goTogether(relation, upos)) return true;
    return opensExpression && relation !== "punct" && !!externalTag(relation, upos);
  }

  /** Chooses a word's relation and reading together, since each limits the other. */
  function label(word: Word, opensExpression: boolean): void {
    const free = read(word.given, word.scored)!;
    const { relations, scores } = scoreRelations(word.scored, word.head?.scored, word.barred);
    let top = -Infinity;
    word.reading = free;
    for (let at = bestBelow(scores, Infinity); at >= 0; at = bestBelow(scores, scores[at])) {
      const score = scores[at];
      if (score + free.score <= top) break;
      const { universal } = relations[at];
      const reading = fits(universal, free.upos, opensExpression)
        ? free
        : read(word.given, word.scored, (upos) => fits(universal, upos, opensExpression));
      if (!reading || score + reading.score <= top) continue;
      if (universal === "cop" && language && !language.copulas.includes(reading.lemma)) continue;
      top = score + reading.score;
      word.relation = relations[at];
      word.reading = reading;
      word.lead = isRivalled(universal) ? leadOf(at, relations, scores) : 0;
      if (reading === free) break;
    }
  }

  function addExternalTag(word: Word): void {
    const { reading } = word;
    const tag = externalTag(word.relation.universal, reading.upos);
    if (!tag || reading.feats.includes("ExtPos=")) return;
    const feats = sortedFeatures([...attributesOf(reading.feats), { text: `ExtPos=${tag}` }]);
    word.reading = { ...reading, feats };
  }

  return (sentence, scored, heads, arcs) => {
    const words = sentence.map((given, index): Word => {
      return {
        position: index + 1,
        given,
        scored: scored[index],
        head: undefined,
        dependents: [],
        relation: ROOT,
        lead: 0,
        reading: UNREAD,
        barred: [],
      };
    });
    words.forEach((word, index) => (word.head = words[heads[index] - 1]));

    let openers = new Set<Word | undefined>();
    let unsettled: readonly Word[] = words;
    for (let round = 1; unsettled.length > 0; round++) {
      for (const word of unsettled) label(word, openers.has(word));
      const before = openers;
      openers = openersOf(words);
      if (round === MOST_ROUNDS) break;
      // Opening a fixed expression changes a word's labels, so that is settled before the rest.
      const mayDiffer = before.size + openers.size > 0;
      unsettled = mayDiffer ? words.filter((word) => before.has(word) !== openers.has(word)) : [];
      if (unsettled.length === 0) unsettled = mendBreaches(words, arcs !== undefined);
    }
    for (const word of openers) if (word) addExternalTag(word);
    if (arcs) reattachPunctuation(words, arcs);
    return words;
  };
}
