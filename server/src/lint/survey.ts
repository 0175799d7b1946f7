import type { Facts } from "./facts";

/** `corpus/sentence/alt2part1`, taken apart. */
export interface ParallelId {
  readonly sentence: string;
  readonly alt?: number;
  readonly part?: number;
}

export function readParallelId(id: string): ParallelId {
  const [corpus, sentence, suffix = ""] = id.split("/");
  const [alt, part] = [/alt(\d+)/, /part(\d+)/].map((shape) => {
    const digits = shape.exec(suffix)?.[1];
    return digits === undefined ? undefined : Number(digits);
  });
  return { sentence: `${corpus}/${sentence}`, alt, part };
}

export function writeParallelId({ sentence, alt, part }: ParallelId): string {
  const suffix = (alt ? `alt${alt}` : "") + (part ? `part${part}` : "");
  return suffix === "" ? sentence : `${sentence}/${suffix}`;
}

/** What the sentences of a treebank have shown so far, across its files. */
export class Survey {
  /** The name of the file in hand. */
  file = "";
  hasFeatures = false;
  enhances = false;
  hasDeps = false;
  hasEmptyNode = false;
  hasOrphan = false;
  endsWithSpace = true;
  /** The file in which each id was first used. */
  readonly sentIds = new Map<string, string>();
  readonly parallelIds = new Map<string, string>();
  readonly lastParallel = new Map<string, ParallelId>();
  /** The facts of the first sentence with an enhanced graph, and of the first without. */
  firstEnhanced?: Facts;
  firstBasic?: Facts;

  /** Takes in what holds whatever the order of the files, as of a file that comes later. */
  foresee({ sentId, hasFeatures, enhances }: Facts): void {
    if (sentId !== undefined && !this.sentIds.has(sentId)) this.sentIds.set(sentId, this.file);
    this.hasFeatures ||= hasFeatures;
    this.enhances ||= enhances;
  }

  record(facts: Facts): void {
    this.foresee(facts);
    this.hasDeps ||= facts.hasDeps;
    if (facts.hasGraph === undefined) return;
    if (facts.hasGraph) this.firstEnhanced ??= facts;
    else this.firstBasic ??= facts;
    if (facts.hasEmptyNode) this.hasEmptyNode = true;
    if (facts.hasOrphan) this.hasOrphan = true;
    this.endsWithSpace = facts.endsWithSpace ?? this.endsWithSpace;
    if (facts.parallelId !== undefined && !this.parallelIds.has(facts.parallelId)) {
      this.parallelIds.set(facts.parallelId, this.file);
      const id = readParallelId(facts.parallelId);
      this.lastParallel.set(id.sentence, id);
    }
  }
}
