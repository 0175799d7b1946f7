import { universalRelation } from "../conllu/attributes";
import type { Opinion } from "../parse/parser";
import { RULED_OUT } from "./disagreements";
import { PLAUSIBLE } from "./remedies";

/** All of an opinion that a review of any annotation can need: about a tenth of it. */
export function gistOf({ heads, upos, feats, lemma }: Opinion): Opinion {
  return {
    heads: heads
      .filter(({ probability }) => probability >= RULED_OUT * heads[0].probability)
      .map(({ relations, ...head }) => ({
        ...head,
        relations: relations.filter(
          ({ value, probability }, at) =>
            at === 0 || probability >= PLAUSIBLE || universalRelation(value) === relations[0].value,
        ),
      })),
    upos: upos.slice(0, 1),
    feats: feats.slice(0, 1),
    lemma: lemma.slice(0, 1),
  };
}
