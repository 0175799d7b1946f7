/** Mistakes of the kind that annotators make, and that no validator sees. */
import * as fc from "fast-check";
import type { Sentence } from "../../server/src/conllu/sentence";
import { Tree } from "../../server/src/conllu/tree";
import { attach } from "../../server/src/edit/arcs";
import { revise, type Edit } from "../../server/src/edit/edit";
import { lintSentence, type Settings } from "../../server/src/lint/lint";

const CONFUSABLE = `obl/nmod obl/obj obl/iobj obl/obl:agent obl/advcl nsubj/obj nsubj/nsubj:pass
  obj/iobj obj/xcomp expl/obj expl/iobj expl/expl:impers xcomp/ccomp xcomp/advcl advcl/acl
  ccomp/csubj acl/amod acl/acl:relcl nmod/appos nmod/compound nmod/flat:name nmod/nummod conj/appos
  conj/parataxis aux/cop aux/aux:pass case/mark advmod/mark advmod/cc det/amod`
  .split(/\s+/)
  .map((pair) => pair.split("/"));

/** A word beside the head, the head's own head, or a sister. */
function wrongHeads(sentence: Sentence, position: number): Edit[] {
  const tree = new Tree(sentence);
  const head = tree.heads[position];
  if (head === 0) return [];
  return [...new Set([head - 1, head + 1, tree.heads[head], ...tree.dependents(head)])]
    .filter((other) => other > 0 && other < tree.heads.length && !tree.dominates(position, other))
    .map((other) => attach(sentence.words[position - 1], String(other)));
}

function wrongRelations({ words }: Sentence, position: number): Edit[] {
  const word = words[position - 1];
  return CONFUSABLE.filter((pair) => pair.includes(word.deprel)).map((pair) =>
    attach(word, word.head, pair[1 - pair.indexOf(word.deprel)]),
  );
}

/**
 * Spoils a share of the words, half in the head and half in the relation. No mistake adds a
 * diagnostic, not even a crossing arc. `planted` has "sentence:line" for each.
 */
export async function plant(
  gold: readonly Sentence[],
  share: number,
  seed: number,
  settings: Settings,
) {
  const sentences = [...gold];
  const places = gold.flatMap(({ words }, at) => words.map((word) => ({ at, word })));
  const wanted = Math.round(share * places.length);
  const draw = fc.noBias(fc.tuple(fc.nat(places.length - 1), fc.nat()));
  const planted = new Set<string>();
  for (const [place, choice] of await fc.sample(draw, { seed, numRuns: 20 * wanted })) {
    if (planted.size === wanted) break;
    const { at, word } = places[place];
    if (planted.has(`${at}:${word.index}`)) continue;
    const problems = lintSentence(sentences[at], settings).length;
    const spoilt = (planted.size % 2 ? wrongHeads : wrongRelations)(sentences[at], Number(word.id))
      .map((edit) => revise(sentences[at], edit))
      .filter((sentence) => lintSentence(sentence, settings).length <= problems);
    if (spoilt.length === 0) continue;
    sentences[at] = spoilt[choice % spoilt.length];
    planted.add(`${at}:${word.index}`);
  }
  return { sentences, planted };
}
