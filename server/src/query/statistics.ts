/** A treebank's statistics, each figure with the request that finds what it counts. */
import { attributesOf } from "../conllu/attributes";
import { ARC_BANDS, SENTENCE_BANDS, type Band } from "../conllu/bands";
import { addCount, commonestFirst, type Counts } from "../conllu/counts";
import { stringLiteral } from "./scanner";
import { mergeTallies, REACH, type Tally, type Total } from "./tally";

export interface Bar {
  readonly label: string;
  readonly count: number;
  /** Of the sentences, words or arcs, as fits. */
  readonly percent?: number;
  readonly pattern: string;
}

export interface Size {
  readonly sentences: number;
  readonly tokens: number;
  readonly words: number;
}

export interface SharedSentence {
  readonly text: string;
  readonly files: readonly string[];
  readonly pattern: string;
}

export const CHART_TITLES = {
  size: "Size",
  trees: "Trees",
  upos: "Universal tags",
  xpos: "Language-specific tags",
  features: "Features",
  relations: "Relations",
  sentenceLengths: "Sentence length in words",
  arcLengths: "Arc length in words",
} as const;

export interface Statistics extends Size {
  readonly files: readonly (Size & { readonly file: string })[];
  readonly charts: Readonly<Record<keyof typeof CHART_TITLES, readonly Bar[]>>;
  /** The sentences whose text stands in more than one file. */
  readonly shared: readonly SharedSentence[];
}

const ANCHOR = 'A [form="__0__"]';
/** Every word has a `textform`, and the anchor has none. */
const ARC = "H [textform]; H -> D";

function pattern(clauses: string): string {
  return `pattern { ${clauses} }`;
}

function literal(value: string): string {
  return /^[A-Za-z]\w*$/.test(value) ? value : stringLiteral(value);
}

function within(term: string, { least, most }: Band): string {
  if (least === most) return `${term} = ${least}`;
  return `${term} >= ${least}${most === Infinity ? "" : `; ${term} <= ${most}`}`;
}

function bar(label: string, count: number, request: string, whole?: number): Bar {
  const percent = whole ? Number(((100 * count) / whole).toFixed(2)) : undefined;
  return { label, count, percent, pattern: request };
}

function totalOf(tally: Tally, total: Total): number {
  return tally.totals.get(total) ?? 0;
}

function sizeOf(tally: Tally): Size {
  return {
    sentences: totalOf(tally, "sentences"),
    tokens: totalOf(tally, "tokens"),
    words: totalOf(tally, "words"),
  };
}

function featureCounts(cells: Counts): Counts {
  const counts: Counts = new Map();
  for (const [cell, count] of cells) {
    for (const { text } of attributesOf(cell)) {
      if (/^\w+(?:\[[a-z0-9]+\])?=/.test(text)) addCount(counts, text, count);
    }
  }
  return counts;
}

function featureClause(feature: string): string {
  const [{ name, value }] = attributesOf(feature);
  return `W [${name.replace(/\[(.*)\]/, "__$1")}=${literal(value!)}]`;
}

function chartsOf(tally: Tally): Statistics["charts"] {
  const { sentences, words } = sizeOf(tally);
  const arcs = totalOf(tally, "headFirst") + totalOf(tally, "headLast");
  const total = (label: string, name: Total, request: string, whole?: number): Bar =>
    bar(label, totalOf(tally, name), request, whole);
  const ranked = (counts: Counts, clause: (label: string) => string): Bar[] =>
    commonestFirst(counts).map(([label, count]) =>
      bar(label, count, pattern(clause(label)), words),
    );
  const tags = (column: "upos" | "xpos"): Bar[] =>
    ranked(tally[column], (tag) =>
      tag === "_" ? `W [textform, !${column}]` : `W [${column}=${literal(tag)}]`,
    );
  return {
    size: [
      total("sentences", "sentences", pattern(ANCHOR)),
      total("tokens", "tokens", pattern('T [textform<>"_"]')),
      total("words", "words", pattern("W [textform]")),
      total(
        "multiword tokens",
        "multiwordTokens",
        pattern('T [textform<>"_"]; W [textform="_", form<>"_"]; T < W'),
      ),
      total("empty nodes", "emptyNodes", pattern("N [wordform=__EMPTY__]")),
    ],
    trees: [
      total("head before dependent", "headFirst", pattern(`${ARC}; H << D`), arcs),
      total("head after dependent", "headLast", pattern(`${ARC}; D << H`), arcs),
      total(
        `head within ${REACH} words`,
        "headsWithinReach",
        pattern(`${ARC}; length(H,D) <= ${REACH}`),
        arcs,
      ),
      total(
        "non-projective arcs",
        "nonProjectiveArcs",
        `${pattern("e: H -> D; Gap []; Gap << e")} without { H ->> Gap }`,
        arcs,
      ),
      total(
        "non-projective sentences",
        "nonProjectiveSentences",
        "global { is_not_projective }",
        sentences,
      ),
    ],
    upos: tags("upos"),
    xpos: tags("xpos"),
    features: ranked(featureCounts(tally.feats), featureClause),
    relations: ranked(tally.relations, (relation) => {
      const label = /^[a-z]+(?::[a-z]+)*$/.test(relation) ? relation : literal(relation);
      return `H -[${label}]-> D`;
    }),
    sentenceLengths: SENTENCE_BANDS.map((band) => {
      const last = pattern(`${ANCHOR}; Last []; ${within("delta(A,Last)", band)}`);
      const count = tally.sentenceLengths.get(band.label) ?? 0;
      return bar(band.label, count, `${last} without { Last < W }`, sentences);
    }),
    arcLengths: ARC_BANDS.map((band) => {
      const count = tally.arcLengths.get(band.label) ?? 0;
      return bar(band.label, count, pattern(`${ARC}; ${within("length(H,D)", band)}`), arcs);
    }),
  };
}

function sharedSentences(files: ReadonlyMap<string, Tally>): SharedSentence[] {
  const places = new Map<string, string[]>();
  for (const [file, { texts }] of files) {
    for (const text of texts.keys()) if (!places.get(text)?.push(file)) places.set(text, [file]);
  }
  return [...places]
    .filter(([, files]) => files.length > 1)
    .map(([text, files]) => ({ text, files, pattern: `global { text = ${stringLiteral(text)} }` }));
}

/** Takes each file's tally by its name. */
export function statisticsOf(files: ReadonlyMap<string, Tally>): Statistics {
  const whole = mergeTallies([...files.values()]);
  return {
    ...sizeOf(whole),
    files: [...files].map(([file, tally]) => ({ file, ...sizeOf(tally) })),
    charts: chartsOf(whole),
    shared: sharedSentences(files),
  };
}
