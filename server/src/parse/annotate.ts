import type { Cells } from "../conllu/sentence";
import type { ArcScores } from "../decode/arcs";
import { DECODERS, type DecoderName } from "../decode/decoders";
import { labeller } from "./label/labeller";
import { relationScorer } from "./label/relations";
import { best, type GivenWord } from "./label/word";
import type { HeadChoice } from "./parser";
import { arcLogProbabilities, scoreSentences, type Model, type ScoredWord } from "./score";

export type Annotation = Pick<Cells, "lemma" | "upos" | "xpos" | "feats" | "head" | "deprel">;

/** Words in, labels out: the part of the parser that runs beside the network. */
export interface Annotator {
  annotate(
    sentences: readonly (readonly GivenWord[])[],
    decoder: DecoderName,
    signal?: AbortSignal,
  ): Promise<Annotation[][]>;
  headChoices(forms: readonly string[]): Promise<HeadChoice[][]>;
}

/** Decoding is quadratic. The longest sentences in UD have about 1,000 words. */
export const MOST_WORDS = 6000;
const HEAD_CHOICES = 8;
const GIVEN_ARC = 1e5;

function favourGivenArcs({ words, scores }: ArcScores, sentence: readonly GivenWord[]): void {
  sentence.forEach((word, index) => {
    const head = Number(word.head ?? (word.deprel === "root" ? 0 : NaN));
    if (Number.isInteger(head) && head >= 0 && head <= words) {
      scores[(index + 1) * (words + 1) + head] += GIVEN_ARC;
    }
  });
}

export function annotator(model: Model): Annotator {
  const label = labeller(model);
  const scoreRelations = relationScorer(model.labels);

  function relation(words: readonly ScoredWord[], index: number, head: number): string {
    const choices = scoreRelations(words[index].scores, words[head - 1]?.scores);
    return best(choices, ({ score }) => score).relation.deprel;
  }

  function annotateSentence(
    sentence: readonly GivenWord[],
    words: readonly ScoredWord[],
    decoder: DecoderName,
  ): Annotation[] {
    const arcs = arcLogProbabilities(words);
    favourGivenArcs(arcs, sentence);
    // The other decoders are there to be compared, so their trees stay as they made them.
    const mayMove = decoder === "mst" && sentence.every(({ head, deprel }) => !head && !deprel);
    const labelled = label(sentence, words, DECODERS[decoder](arcs), mayMove ? arcs : undefined);
    return labelled.map(
      ({ reading: { lemma, upos, xpos, feats }, head, relation: { deprel } }) => ({
        lemma,
        upos,
        xpos,
        feats,
        head: String(head?.position ?? 0),
        deprel,
      }),
    );
  }

  function likeliestHeads(words: readonly ScoredWord[]): HeadChoice[][] {
    const { scores } = arcLogProbabilities(words);
    const size = words.length + 1;
    return words.map((_, index) => {
      const row = scores.subarray((index + 1) * size, (index + 2) * size);
      return [...row.keys()]
        .filter((head) => head !== index + 1)
        .sort((a, b) => row[b] - row[a])
        .slice(0, HEAD_CHOICES)
        .map((head) => ({
          head,
          relation: relation(words, index, head),
          probability: Math.exp(row[head]),
        }));
    });
  }

  return {
    async annotate(sentences, decoder, signal) {
      const annotations = sentences.map((): Annotation[] => []);
      const forms = sentences.map((sentence) => sentence.map((word) => word.form));
      for await (const [index, words] of scoreSentences(model, forms)) {
        signal?.throwIfAborted();
        annotations[index] = annotateSentence(sentences[index], words, decoder);
      }
      return annotations;
    },

    async headChoices(forms) {
      if (forms.length > MOST_WORDS)
        throw new Error(`A sentence has more than ${MOST_WORDS} words.`);
      for await (const [, words] of scoreSentences(model, [forms])) return likeliestHeads(words);
      return [];
    },
  };
}
