import type { Row, Sentence } from "./sentence";

export const ROOT = 0;
/** The head of a word whose HEAD names no word of the sentence. */
export const NO_HEAD = -1;

/** An arc that passes over a word which its head does not dominate. Arcs go by their dependent. */
export interface Crossing {
  readonly dependent: number;
  /** An arc that it crosses, which may be the root's. */
  readonly crossed: number;
}

const NONE: readonly number[] = [];

/** A number in its one right spelling, or -1. */
function wholeNumber(text: string): number {
  if (text === "" || (text.length > 1 && text.charCodeAt(0) === 48)) return -1;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/**
 * The basic tree of a sentence that may be broken. A word goes by its position, from 1, so
 * `words[position - 1]` is its row; where the ids are in order, that is its id.
 */
export class Tree {
  readonly words: readonly Row[];
  /** By position: a position, `ROOT` or `NO_HEAD`. `heads[0]` is `NO_HEAD`. */
  readonly heads: readonly number[];
  /** The words whose head is 0. */
  readonly roots: readonly number[];
  /** Each cycle from its first word, going from dependent to head. A word that heads itself is one. */
  readonly cycles: (readonly number[])[] = [];
  /** Whether the ids are 1, 2, 3... */
  readonly numbered: boolean;
  /** Whether it is a tree indeed: one root, which every word reaches. */
  readonly sound: boolean;

  private readonly positions?: Map<string, number>;
  private readonly below: (readonly number[])[];
  /** A word dominates those whose `entered` lies from its own up to its `left`. */
  private readonly entered: number[];
  private readonly left: number[];
  private visited = 0;
  private knownCrossings?: Crossing[];

  constructor({ words }: Pick<Sentence, "words">) {
    this.words = words;
    this.numbered = words.every((word, index) => wholeNumber(word.id) === index + 1);
    if (!this.numbered) {
      this.positions = new Map(words.map((word, index) => [word.id, index + 1]));
    }
    const size = words.length + 1;
    const heads = (this.heads = new Array<number>(size).fill(NO_HEAD));
    const below = (this.below = new Array<readonly number[]>(size).fill(NONE));
    for (let word = 1; word < size; word++) {
      const head = (heads[word] = this.positionOf(words[word - 1].head));
      if (head === NO_HEAD) continue;
      if (below[head] === NONE) below[head] = [word];
      else (below[head] as number[]).push(word);
    }
    this.roots = below[ROOT];
    this.entered = new Array<number>(size).fill(-1);
    this.left = new Array<number>(size).fill(-1);
    this.walk(ROOT);
    this.sound = this.visited === size && this.roots.length === 1;
    if (this.visited < size) this.walkDetached();
  }

  /** The position of the word with this id, `ROOT` for "0", or else `NO_HEAD`. */
  positionOf(id: string): number {
    if (this.positions) return id === "0" ? ROOT : (this.positions.get(id) ?? NO_HEAD);
    const position = wholeNumber(id);
    return position <= this.words.length ? position : NO_HEAD;
  }

  /** In word order. */
  dependents(position: number): readonly number[] {
    return this.below[position];
  }

  /** Whether `word` is `ancestor` or lies below it. A cycle hangs from its first word. */
  dominates(ancestor: number, word: number): boolean {
    const entered = this.entered[word];
    return this.entered[ancestor] <= entered && entered < this.left[ancestor];
  }

  /** The non-projective arcs, in word order. */
  get crossings(): readonly Crossing[] {
    return (this.knownCrossings ??= this.findCrossings());
  }

  /** Depth first with a stack of its own, since a sentence can be deeper than the call stack. */
  private walk(top: number): void {
    const { entered, left, below } = this;
    const stack = [top];
    while (stack.length > 0) {
      const word = stack[stack.length - 1];
      if (entered[word] < 0) {
        entered[word] = this.visited++;
        for (const dependent of below[word]) if (entered[dependent] < 0) stack.push(dependent);
      } else {
        left[word] = this.visited;
        stack.pop();
      }
    }
  }

  /** Above a word that misses the root there is a word without a head, or a cycle. */
  private walkDetached(): void {
    const { heads, entered } = this;
    const climbed = new Set<number>();
    for (let word = 1; word < heads.length; word++) {
      if (entered[word] >= 0) continue;
      let top = word;
      for (; heads[top] !== NO_HEAD && !climbed.has(top); top = heads[top]) climbed.add(top);
      if (heads[top] !== NO_HEAD) {
        for (let other = heads[top], start = top; other !== start; other = heads[other]) {
          top = Math.min(top, other);
        }
        const cycle = [top];
        for (let other = heads[top]; other !== top; other = heads[other]) cycle.push(other);
        this.cycles.push(cycle);
      }
      this.walk(top);
    }
  }

  /** For each word, the nearest one in that direction which it does not dominate. */
  private nearestStrangers(step: 1 | -1): number[] {
    const size = this.heads.length;
    const strangers = new Array<number>(size).fill(0);
    for (let word = step > 0 ? size - 1 : 1; word > 0 && word < size; word -= step) {
      let other = word + step;
      // Whatever a dominated word dominates is dominated too, so its whole stretch is skipped.
      while (other > 0 && other < size && this.dominates(word, other)) other = strangers[other];
      strangers[word] = other;
    }
    return strangers;
  }

  private findCrossings(): Crossing[] {
    const { heads } = this;
    const before = this.nearestStrangers(-1);
    const after = this.nearestStrangers(1);
    const crossings: Crossing[] = [];
    for (let dependent = 1; dependent < heads.length; dependent++) {
      const head = heads[dependent];
      if (head <= ROOT) continue;
      const first = Math.min(head, dependent);
      const last = Math.max(head, dependent);
      let crossed = dependent < head ? before[head] : after[head];
      if (crossed <= first || crossed >= last) continue;
      const inside = (word: number): boolean => first < word && word < last;
      while (inside(heads[crossed]) && this.entered[heads[crossed]] < this.entered[crossed]) {
        crossed = heads[crossed];
      }
      const above = heads[crossed];
      if (above !== NO_HEAD && (above < first || above > last)) {
        crossings.push({ dependent, crossed });
      }
    }
    return crossings;
  }
}
