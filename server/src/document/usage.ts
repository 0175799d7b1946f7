import { enhancedArcsOf } from "../conllu/attributes";
import { commonestFirst } from "../conllu/counts";
import { tokensOf, type Row, type Sentence } from "../conllu/sentence";
import type { Treebank } from "./treebank";
import type { StoredBlock } from "./treebank-block";

/** The cells that make up a word's reading, in the order in which `Usage` joins them with tabs. */
export const READING = ["lemma", "upos", "xpos", "feats"] as const;
const PART = ["form", ...READING, "deprel"] as const;

type Counts = Map<string, number>;
type Tally = Map<string, Counts>;
const NONE: ReadonlyMap<string, number> = new Map();

export function readingOf({ lemma, upos, xpos, feats }: Row): string {
  return `${lemma}\t${upos}\t${xpos}\t${feats}`;
}

/** The cells that were joined with tabs, by name. */
export function cellsIn<Name extends string>(
  joined: string,
  names: readonly Name[],
): Record<Name, string> {
  const cells = joined.split("\t");
  return Object.fromEntries(names.map((name, at) => [name, cells[at]])) as Record<Name, string>;
}

/** What says most about an arc's relation: the tags at its ends, and its direction. */
function arcKey(word: Row, head: Row | undefined): string {
  return head ? `${word.upos}${word.index < head.index ? "<" : ">"}${head.upos}` : word.upos;
}

/** How often a treebank has used each label, and where. */
export class Usage {
  private readonly counted = new Set<StoredBlock>();
  private readonly byForm: Tally = new Map();
  private readonly byTag: Tally = new Map();
  private readonly byArc: Tally = new Map();
  private readonly byToken: Tally = new Map();
  private readonly byRelation: Tally = new Map();

  /** Counts what has changed, but no more than `most` new blocks. Returns whether that was all. */
  follow(blocks: readonly StoredBlock[], most = Infinity): boolean {
    const fresh = blocks.filter((block) => !this.counted.has(block));
    if (this.counted.size > blocks.length - fresh.length) {
      const present = new Set(blocks);
      for (const block of this.counted) {
        if (!present.has(block) && this.counted.delete(block)) this.count(block.sentence, -1);
      }
    }
    for (const block of fresh.slice(0, most)) {
      this.counted.add(block);
      this.count(block.sentence, 1);
    }
    return fresh.length <= most;
  }

  /** Each `READING` of a form in either case, followed by its relation. */
  ofForm(form: string): ReadonlyMap<string, number> {
    return this.byForm.get(form.toLowerCase()) ?? NONE;
  }

  /** Each XPOS of a tag, followed by its FEATS. */
  ofTag(upos: string): ReadonlyMap<string, number> {
    return this.byTag.get(upos) ?? NONE;
  }

  /** The relations between words with these tags, in this order. */
  ofArc(word: Row, head: Row | undefined): ReadonlyMap<string, number> {
    return this.byArc.get(arcKey(word, head)) ?? NONE;
  }

  /** The enhanced relations of words with this basic one. */
  ofRelation(deprel: string): ReadonlyMap<string, number> {
    return this.byRelation.get(deprel) ?? NONE;
  }

  /** The ways in which a form is a multiword token, commonest first. */
  partsOf(form: string): Record<(typeof PART)[number], string>[][] {
    return commonestFirst(this.byToken.get(form.toLowerCase()) ?? NONE).map(([parts]) =>
      parts.split("\n").map((part) => cellsIn(part, PART)),
    );
  }

  private count(sentence: Sentence, step: 1 | -1): void {
    const add = (tally: Tally, key: string, value: string): void => {
      let counts = tally.get(key);
      if (!counts) tally.set(key, (counts = new Map<string, number>()));
      const count = (counts.get(value) ?? 0) + step;
      if (count > 0) counts.set(value, count);
      else if (counts.delete(value) && counts.size === 0) tally.delete(key);
    };
    const { words } = sentence;
    for (const word of words) {
      const { form, upos, xpos, feats, head, deprel, deps } = word;
      add(this.byForm, form.toLowerCase(), `${readingOf(word)}\t${deprel}`);
      add(this.byTag, upos, `${xpos}\t${feats}`);
      add(this.byArc, arcKey(word, words[Number(head) - 1]), deprel);
      for (const { relation = "" } of enhancedArcsOf(deps)) add(this.byRelation, deprel, relation);
    }
    for (const { row, words } of tokensOf(sentence)) {
      if (words.length < 2) continue;
      const parts = words.map((word) => PART.map((field) => word[field]).join("\t"));
      add(this.byToken, row.form.toLowerCase(), parts.join("\n"));
    }
  }
}

const usages = new WeakMap<Treebank, { usage: Usage; columns: unknown }>();

/** Counted on first use, and from then on only where the text has changed. */
function storedUsage(treebank: Treebank): Usage {
  const { columns } = treebank;
  // An old block would be read by the new columns, and so be taken away wrongly.
  if (!usages.has(treebank) || usages.get(treebank)!.columns !== columns) {
    usages.set(treebank, { usage: new Usage(), columns });
  }
  return usages.get(treebank)!.usage;
}

/** So many sentences rank labels well enough while the rest of a long file is being counted. */
const MOST_AT_ONCE = 500;

export function usageOf(treebank: Treebank): Usage {
  const usage = storedUsage(treebank);
  usage.follow(treebank.blocks(), MOST_AT_ONCE);
  return usage;
}

/** Counts a few more sentences ahead of need. Returns whether all are counted. */
export function countAhead(treebank: Treebank, sentences: number): boolean {
  return storedUsage(treebank).follow(treebank.blocks(), sentences);
}
