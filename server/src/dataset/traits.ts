import { TRAIT_KINDS, traitsOf, type TraitKind } from "../parse/traits";

/** How many of each kind's commonest values get a vector. Together they fill 12 MB. */
const KEPT: Record<TraitKind, number> = {
  form: 36_000,
  stem: 13_000,
  start: 2_000,
  end2: 600,
  end3: 2_400,
  end5: 8_000,
  shape: 200,
};

/** The contents of `traits.json` for a corpus, given how often each form occurs. */
export function collectTraits(formCounts: ReadonlyMap<string, number>): string[] {
  const words = [...formCounts].map(([form, count]) => ({ traits: traitsOf(form), count }));
  const kept = TRAIT_KINDS.flatMap((kind) => {
    const counts = new Map<string, number>();
    for (const { traits, count } of words) {
      counts.set(traits[kind], (counts.get(traits[kind]) ?? 0) + count);
    }
    counts.set("", Infinity);
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, KEPT[kind]);
    return commonest.map(([value]) => `${kind} ${value}`);
  });
  return ["", ...kept];
}
