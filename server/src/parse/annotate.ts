import type { ArcScores } from "../decode/arcs";
import { DECODERS } from "../decode/decoders";
import { free } from "../decode/free";
import type { AnnotatedSentence, AnnotationOptions, GivenSentence } from "./annotation";
import { labeller } from "./label/labeller";
import type { GivenWord, Word } from "./label/word";
import { judge, type Judge } from "./opinions";
import type { Opinion } from "./parser";
import { arcsOf, release, scoreSentences, type Model, type ScoredWord } from "./score";

/** Words in, labels out: the part of the parser that runs beside the network. */
export interface Annotator {
  annotate(
    sentences: readonly GivenSentence[],
    options: AnnotationOptions,
    signal?: AbortSignal,
  ): Promise<AnnotatedSentence[]>;
  opinions(
    sentences: readonly (readonly string[])[],
    signal?: AbortSignal,
    leastShare?: number,
  ): Promise<Opinion[][]>;
}

const GIVEN_ARC = 1e5;

function favourGivenArcs({ words, scores }: ArcScores, sentence: readonly GivenWord[]): void {
  sentence.forEach((word, index) => {
    const head = Number(word.head ?? (word.deprel === "root" ? 0 : NaN));
    if (Number.isInteger(head) && head >= 0 && head <= words) {
      scores[(index + 1) * (words + 1) + head] += GIVEN_ARC;
    }
  });
}

function cellsOf({ reading: { lemma, upos, xpos, feats }, head, relation }: Word): string {
  return `${lemma}\t${upos}\t${xpos}\t${feats}\t${head?.position ?? 0}\t${relation.deprel}`;
}

export function annotator(model: Model): Annotator {
  const label = labeller(model);
  let judged: Judge | undefined;
  const judging = (): Judge => (judged ??= judge(model));

  function annotateSentence(
    sentence: readonly GivenWord[],
    scored: readonly ScoredWord[],
    options: AnnotationOptions,
  ): AnnotatedSentence {
    const arcs = arcsOf(scored);
    const hasArcs = sentence.some(({ head, deprel }) => head || deprel);
    if (hasArcs) favourGivenArcs(arcs, sentence);
    // The other decoders are there to be compared, so their trees stay as they made them.
    const mayMove = options.decoder === "mst" && !hasArcs;
    const heads = DECODERS[options.decoder](arcs);
    const words = label(sentence, scored, heads, mayMove ? arcs : undefined);
    const cells = words.map(cellsOf).join("\n");
    const confidence = options.confidence ? judging().confidence(words, arcs) : undefined;
    free(arcs.scores);
    return confidence ? { cells, confidence } : { cells };
  }

  /** `results` starts with the answer for a sentence that has no words. */
  async function fill<Result>(
    results: Result[],
    sentences: readonly (readonly string[])[],
    answer: (scored: readonly ScoredWord[], index: number) => Result,
    signal?: AbortSignal,
    given?: readonly GivenSentence["cells"][],
  ): Promise<Result[]> {
    for await (const finished of scoreSentences(model, sentences, given)) {
      signal?.throwIfAborted();
      finished.forEach((scored, index) => (results[index] = answer(scored, index)));
      release(finished.values());
    }
    return results;
  }

  return {
    annotate(sentences, options, signal) {
      const forms = sentences.map(({ forms, cells }) =>
        cells?.length === 0 ? [] : forms.split("\t"),
      );
      const answer = (scored: readonly ScoredWord[], index: number): AnnotatedSentence => {
        const { cells } = sentences[index];
        const words = forms[index].map((form, at) => (cells ? { ...cells[at], form } : { form }));
        return annotateSentence(words, scored, options);
      };
      return fill(
        sentences.map(() => ({ cells: "" })),
        forms,
        answer,
        signal,
        sentences.map(({ cells }) => cells),
      );
    },

    opinions: (sentences, signal, leastShare) =>
      fill<Opinion[]>(
        sentences.map(() => []),
        sentences,
        (scored, index) => judging().opinions(sentences[index], scored, leastShare),
        signal,
      ),
  };
}
