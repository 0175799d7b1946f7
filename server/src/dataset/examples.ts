import { universalRelation } from "../conllu/attributes";
import type { Cells } from "../conllu/sentence";
import { lemmaChoices, lemmaRuleFor } from "../parse/lemma";
import type { Labels } from "../parse/model";
import { ruleKey } from "./labels";

/** A label that training skips. */
const MASKED = -1;

/** A sentence's labels as numbers. A head is a word's position from 0, and the root heads itself. */
export interface Example {
  readonly heads: number[];
  readonly relations: number[];
  readonly upos: number[];
  readonly xpos: number[];
  readonly feats: number[];
  readonly lemmas: number[];
  readonly lemmaChoices: number[][];
}

/**
 * Returns the function that encodes a sentence. An `extra` sentence comes from a treebank with
 * other conventions: it teaches heads, UPOS and the relations on which the treebanks agree.
 */
export function exampleEncoder(
  labels: Labels,
): (words: readonly Cells[], extra: boolean) => Example {
  const choicesFor = lemmaChoices(labels.lemmaRules);
  const ruleIndex = new Map(labels.lemmaRules.map((rule, index) => [ruleKey(rule), index]));

  function relation({ deprel, head }: Cells, extra: boolean): number {
    if (head === "0" || (extra && /^(expl|flat|compound|dep$)/.test(deprel))) return MASKED;
    const known = labels.relations.includes(deprel) ? deprel : universalRelation(deprel);
    return labels.relations.indexOf(known);
  }

  function lemma(word: Cells): number {
    return ruleIndex.get(ruleKey(lemmaRuleFor(word.form, word.lemma))) ?? MASKED;
  }

  return (words, extra) => {
    const own = (label: (word: Cells) => number): number[] =>
      words.map((word) => (extra ? MASKED : label(word)));
    return {
      heads: words.map((word, index) => (word.head === "0" ? index : Number(word.head) - 1)),
      relations: words.map((word) => relation(word, extra)),
      upos: words.map((word) => labels.upos.indexOf(word.upos)),
      xpos: own((word) => labels.xpos.indexOf(word.xpos)),
      feats: own((word) => labels.feats.indexOf(word.feats)),
      lemmas: own(lemma),
      lemmaChoices: words.map((word) => (extra ? [] : choicesFor(word.form))),
    };
  };
}
