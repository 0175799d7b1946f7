import { universalRelation } from "../conllu/attributes";
import type { Span } from "../conllu/cells";
import type { Alignment } from "./align";
import type { ScoredWord } from "./annotation";
import type { Stretch } from "./stretches";

export interface Counts {
  readonly correct: number;
  readonly gold: number;
  readonly system: number;
  /** For a metric of words: how many of them have a counterpart at all. */
  readonly aligned?: number;
}

export type Metrics = Record<string, Counts>;

type Agreement = (gold: ScoredWord, system: ScoredWord) => boolean;

// The shared task fixed these three lists, so they stay as they are when UD's own lists grow.
const FUNCTION_RELATIONS = new Set("aux case cc clf cop det mark".split(" "));
const CONTENT_RELATIONS = new Set(
  `acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed flat
  goeswith iobj list nmod nsubj nummod obj obl orphan parataxis reparandum root vocative xcomp`.split(
    /\s+/,
  ),
);
const SCORED_FEATURES = new Set(
  `Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood Number NumType Person
  Polarity Polite Poss PronType Reflex Tense VerbForm Voice`.split(/\s+/),
);

export function relation({ row }: ScoredWord): string {
  return universalRelation(row.deprel);
}

function features({ row }: ScoredWord): string {
  const scored = row.feats
    .split("|")
    .filter((feature) => SCORED_FEATURES.has(feature.split("=", 1)[0]));
  return scored.sort().join("|");
}

export function sameHead(alignment: Alignment, gold: ScoredWord, system: ScoredWord): boolean {
  const head = typeof system.head === "object" ? alignment.get(system.head) : system.head;
  return gold.head !== undefined && gold.head === head;
}

/** By the gold tag, where there is one. Symbols count too. */
export function isPunctuation(alignment: Alignment, word: ScoredWord): boolean {
  return ["PUNCT", "SYM"].includes((alignment.get(word) ?? word).row.upos);
}

function all(...agreements: Agreement[]): Agreement {
  return (gold, system) => agreements.every((agrees) => agrees(gold, system));
}

function countSpans(gold: readonly Span[], system: readonly Span[]): Counts {
  const ends = new Map(gold.map(({ start, end }) => [start, end]));
  const correct = system.filter(({ start, end }) => ends.get(start) === end).length;
  return { correct, gold: gold.length, system: system.length };
}

function countsIn({ gold, system, alignment }: Stretch, ignorePunctuation: boolean): Metrics {
  const pairs = [...alignment];

  const upos: Agreement = (g, s) => g.row.upos === s.row.upos;
  const xpos: Agreement = (g, s) => g.row.xpos === s.row.xpos;
  const feats: Agreement = (g, s) => g.row.feats === s.row.feats || features(g) === features(s);
  const lemma: Agreement = (g, s) => g.row.lemma === "_" || g.row.lemma === s.row.lemma;
  const label: Agreement = (g, s) => relation(g) === relation(s);
  const counterpart: Agreement = (g, s) => alignment.get(s) === g;
  const head: Agreement = (g, s) => sameHead(alignment, g, s);
  const functionWords: Agreement = (g, s) => {
    const [golds, systems] = [g, s].map((word) =>
      word.dependents.filter((dependent) => FUNCTION_RELATIONS.has(relation(dependent))),
    );
    const same = all(counterpart, label, upos, feats);
    return (
      golds.length === systems.length && golds.every((word, index) => same(word, systems[index]))
    );
  };

  function count(agrees: Agreement, counted: (word: ScoredWord) => boolean = () => true): Counts {
    const aligned = pairs.filter(([, g]) => counted(g));
    return {
      correct: aligned.filter(([s, g]) => agrees(g, s)).length,
      gold: gold.words.filter(counted).length,
      system: system.words.filter(counted).length,
      aligned: aligned.length,
    };
  }

  const hasScoredArc = (word: ScoredWord): boolean =>
    !ignorePunctuation || !isPunctuation(alignment, word);
  const isContent = (word: ScoredWord): boolean =>
    CONTENT_RELATIONS.has(relation(word)) && hasScoredArc(word);

  return {
    Tokens: countSpans(gold.tokens, system.tokens),
    Sentences: countSpans(gold.sentences, system.sentences),
    Words: { correct: pairs.length, gold: gold.words.length, system: system.words.length },
    UPOS: count(upos),
    XPOS: count(xpos),
    UFeats: count(feats),
    AllTags: count(all(upos, xpos, feats)),
    Lemmas: count(lemma),
    UAS: count(head, hasScoredArc),
    LAS: count(all(head, label), hasScoredArc),
    LA: count(label, hasScoredArc),
    CLAS: count(all(head, label), isContent),
    MLAS: count(all(head, label, upos, feats, functionWords), isContent),
    BLEX: count(all(head, label, lemma), isContent),
  };
}

function sum(a: Counts, b: Counts): Counts {
  return {
    correct: a.correct + b.correct,
    gold: a.gold + b.gold,
    system: a.system + b.system,
    aligned: a.aligned === undefined ? undefined : a.aligned + b.aligned!,
  };
}

/**
 * Scores by the official metrics, and by LA. With `ignorePunctuation`, the metrics of arcs leave out
 * what the gold file tags PUNCT or SYM.
 */
export function evaluate(stretches: Iterable<Stretch>, ignorePunctuation = false): Metrics {
  const totals: Metrics = {};
  for (const stretch of stretches) {
    for (const [name, counts] of Object.entries(countsIn(stretch, ignorePunctuation)))
      totals[name] = name in totals ? sum(totals[name], counts) : counts;
  }
  return totals;
}
